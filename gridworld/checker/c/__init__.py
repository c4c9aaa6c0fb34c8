"""Runs a student's C: marks its lines, compiles it with our runtime, and reads what it records."""
