"""Events in, first fault out. It starts no process, and knows no language."""
