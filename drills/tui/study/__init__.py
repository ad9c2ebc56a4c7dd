"""The screens of self-study."""
