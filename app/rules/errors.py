"""The errors of the rules and of the text reader. The web layer turns them into messages."""

from enum import Enum, auto
from typing import Self


class Cause(Enum):
    NO_PEG_AT = auto()
    NOTHING_TO_JUMP_OVER_AT = auto()
    NOT_EMPTY = auto()
    NOT_IN_LINE = auto()
    SAME_HOLE = auto()
    SIDE_BY_SIDE = auto()
    TOO_FAR = auto()
    NO_HOLE_BETWEEN = auto()
    NO_SUCH_HOLE = auto()
    NO_SUCH_BOARD = auto()
    BOARD_TOO_LARGE = auto()
    NO_HOLES = auto()
    HOLES_OUTSIDE = auto()
    NOT_A_JUMP = auto()
    LISTED_TWICE = auto()
    NO_PEGS = auto()
    EMPTY_GOAL = auto()
    NO_SUCH_GOAL_HOLE = auto()
    ALREADY_WON = auto()
    NO_JUMPS = auto()
    SEVERAL_READINGS = auto()
    SEVERAL_STARTS = auto()
    CONFLICTING_HEADERS = auto()
    TOO_LONG = auto()
    NOT_OVER = auto()
    NOT_THAT_WAY = auto()
    TWO_WAYS = auto()
    NOT_A_BOARD = auto()
    ROW_OF_WRONG_LENGTH = auto()
    THIRD_SYMBOL = auto()
    ANOTHER_BOARD = auto()
    PICTURE_DIFFERS = auto()


class RulesError(ValueError):
    """Something was refused. `cause` says why, and `subject` is the hole or the text at fault."""

    def __init__(self, cause: Cause, subject: str = "") -> None:
        super().__init__(f"{cause.name.lower().replace('_', ' ')} {subject}".strip())
        self.cause = cause
        self.subject = subject
        # When one jump of a list is at fault: its index, and how it was written.
        self.index: int | None = None
        self.written = ""
        # When pasted text is at fault: the line, from 1, and the text's own number for the move.
        self.line: int | None = None
        self.label = ""
        # When a pasted jump is at fault: the English name of the board that it was tried on.
        self.board_name = ""

    def on(self, line: int) -> Self:
        """Record which line of a text is at fault."""
        self.line = line
        return self

    def at(self, index: int, written: str) -> Self:
        """Record which jump of a list is at fault, and how it was written."""
        self.index, self.written = index, written
        return self


class Malformed(RulesError):
    """Input that cannot be understood as a board, a start, a goal, a jump or a game."""


class IllegalJump(RulesError):
    """A well-formed jump that cannot be played here."""


class Ambiguous(RulesError):
    """Text that could be more than one game."""
