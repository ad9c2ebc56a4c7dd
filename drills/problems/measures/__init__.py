"""Distances, scaling, and agreement with true classes."""
