"""Many students at once: their downloads, marks and reports."""
