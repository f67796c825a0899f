"""Games and positions as text. docs/text.md lists the forms, and how one is chosen."""

from app.notation.numberings import Style
from app.notation.reader import read, read_game
from app.notation.reading import Reading

__all__ = ["Reading", "Style", "read", "read_game"]
