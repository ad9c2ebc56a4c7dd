"""Point files and the lab's state."""
