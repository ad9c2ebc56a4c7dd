"""K-Means by hand."""
