"""Gaussian mixtures by hand."""
