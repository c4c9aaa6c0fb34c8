"""The small changes that might mend a Python file, one family to a module."""
