"""Games and positions as text. docs/formats.md lists the forms."""

from app.notation.reader import read_game

__all__ = ["read_game"]
