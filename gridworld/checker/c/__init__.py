"""The lab as it is set in C: how its exercises differ, its own mistakes, and its handout."""
