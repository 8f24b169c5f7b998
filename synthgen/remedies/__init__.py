"""What to add to a dataset where a detector fails."""
