"""What the book's classes lean on. Read maze.py first: nothing here is part of the lesson."""
