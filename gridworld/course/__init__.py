"""What an exercise is, and the rules that make an answer right."""
