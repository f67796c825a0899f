"""The source that looks positions up. Reading a table needs no NumPy; building one does."""
