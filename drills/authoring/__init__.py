"""What instructors need the engine for."""
