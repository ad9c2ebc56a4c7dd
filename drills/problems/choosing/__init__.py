"""Choosing k: elbows and silhouettes."""
