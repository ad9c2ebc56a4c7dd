"""What to ask, and what was answered. The clock and the seed are arguments."""
