"""The record of a run, step by step, and the sources that feed it."""
