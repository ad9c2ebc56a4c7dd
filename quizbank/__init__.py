"""What a question is: its model, its answer kinds, and the packs that hold it."""
