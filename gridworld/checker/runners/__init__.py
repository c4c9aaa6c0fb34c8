"""Run a student's code and report what it did. They judge nothing."""
