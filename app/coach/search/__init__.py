"""The source that searches, in NumPy, for what no table holds."""
