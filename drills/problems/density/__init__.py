"""DBSCAN by hand."""
