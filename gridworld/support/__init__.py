"""Plumbing that knows nothing of mazes: errors, limits, files, the console, words, colours."""
