"""Reads games and positions from pasted text. docs/text.md lists the forms that it accepts."""

from app.notation.jumps.interpretation import Interpretation
from app.notation.jumps.numberings import Style
from app.notation.reader import read

__all__ = ["Interpretation", "Style", "read"]
