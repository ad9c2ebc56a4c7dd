"""The terminal interface, one screen to a module."""
