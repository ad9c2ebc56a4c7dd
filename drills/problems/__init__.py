"""Drill generators, their slips and worked solutions; coding exercises."""
