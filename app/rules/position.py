"""A position says which holes of a board hold a peg."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from app.rules.board import Board, Jump
from app.rules.errors import Cause, IllegalJump, Malformed


@dataclass(frozen=True, slots=True)
class Position:
    board: Board
    bits: int  # bit i is set if the board's hole i holds a peg

    @classmethod
    def usual(cls, board: Board) -> Self:
        return cls._checked(board, board.usual_start)

    @classmethod
    def of(cls, board: Board, pegs: Iterable[str]) -> Self:
        """The position with pegs in these holes only."""
        return cls._checked(board, _bits(board, pegs))

    @classmethod
    def without(cls, board: Board, empty: Iterable[str]) -> Self:
        """The position with a peg in every hole but these."""
        return cls._checked(board, (1 << len(board.holes)) - 1 - _bits(board, empty))

    @classmethod
    def from_picture(cls, board: Board, picture: str) -> Self:
        """Read one character for each hole, row by row. `X` is a peg, and spaces are ignored."""
        marks = zip(board.holes, "".join(picture.split()), strict=True)
        return cls.of(board, (hole for hole, mark in marks if mark == "X"))

    @classmethod
    def _checked(cls, board: Board, bits: int) -> Self:
        if not bits:
            raise Malformed(Cause.NO_PEGS)
        return cls(board, bits)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, hole: str) -> bool:
        return bool(self.bits & self.board.bit[hole])

    @property
    def pegs(self) -> list[str]:
        return [hole for hole, bit in self.board.bit.items() if self.bits & bit]

    @property
    def negative(self) -> "Position":
        """The position with pegs and empty holes swapped."""
        return Position(self.board, (1 << len(self.board.holes)) - 1 ^ self.bits)

    @property
    def legal_jumps(self) -> list[Jump]:
        return self.board.legal_jumps(self.bits)

    def after(self, jump: Jump) -> "Position":
        if self.bits & jump.flips != jump.needs:
            raise self.objection_to(jump)
        return Position(self.board, self.bits ^ jump.flips)

    def objection_to(self, illegal: Jump) -> IllegalJump:
        """The error that says why this jump cannot be played here."""
        if illegal.origin not in self:
            return IllegalJump(Cause.NO_PEG_AT, illegal.origin)
        if illegal.over not in self:
            return IllegalJump(Cause.NOTHING_TO_JUMP_OVER_AT, illegal.over)
        return IllegalJump(Cause.NOT_EMPTY, illegal.landing)

    def image(self, symmetry: dict[str, str]) -> "Position":
        """The position turned or mirrored by one of `board.symmetries`."""
        return Position.of(self.board, (symmetry[hole] for hole in self.pegs))


def _bits(board: Board, holes: Iterable[str]) -> int:
    bits = 0
    for hole in holes:
        if hole not in board.bit:
            raise Malformed(Cause.NO_SUCH_HOLE, hole)
        if bits & board.bit[hole]:
            raise Malformed(Cause.LISTED_TWICE, hole)
        bits |= board.bit[hole]
    return bits
