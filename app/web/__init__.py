"""The Flask application: the only layer that knows HTTP, or a human language."""
