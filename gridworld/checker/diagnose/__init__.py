"""Why an answer went wrong, and on which line."""
