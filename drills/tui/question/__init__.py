"""One widget that asks any question and shows its feedback."""
