"""How the data files were made. The server imports none of this."""
