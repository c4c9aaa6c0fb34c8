"""Keeps a student's code to its own files. docs/safety.md says what holds on each system.

A `Scratch` is a copy of those files, and starts each process that runs them. Its `Reach` says what
such a process may read and write. `linux.py` has the kernel enforce that. Python's child also
enforces it from inside, in `python/child/audit.py`, and C's in `c/runtime/guards.c`.
"""
