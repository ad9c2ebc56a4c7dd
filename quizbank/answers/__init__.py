"""Answer kinds. Each reads typed text, judges it, and shows how it was read."""
