"""Figures as pure functions from data and size to styled text or SVG."""
