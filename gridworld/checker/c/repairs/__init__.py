"""Small changes that might mend a student's C. This needs tree-sitter, which is the extra `c`."""
