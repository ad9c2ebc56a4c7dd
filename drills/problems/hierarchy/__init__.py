"""Linkage, dendrograms and divisive splits by hand."""
