"""Builds Wherefore's packages and their archives. It needs only Python's own library."""
