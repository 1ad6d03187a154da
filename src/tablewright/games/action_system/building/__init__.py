"""Making a character with points, and improving one with experience."""
