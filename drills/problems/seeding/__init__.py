"""k-means++ by hand."""
