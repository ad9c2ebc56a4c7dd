"""The coding exercises on the screen."""
