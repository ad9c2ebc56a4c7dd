"""Clustering algorithms that return immutable traces."""
