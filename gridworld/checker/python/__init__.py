"""Runs a Python file, in a process of its own."""
