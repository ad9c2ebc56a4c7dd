"""Reads the wording of open answers and their rubrics, for `cues`."""
