"""A teacher's own exercise: loading its file, trying it out, and handing it out."""
