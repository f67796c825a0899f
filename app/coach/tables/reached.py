"""Finds every position that some starts can reach, with one bit for each position of their class.

Once the class is known, the pegs on four holes of a square board are decided by those on all the
others. Only the other holes, the deciding ones, then need a place in a position's index. That makes
64 MB on the English board, and 1 GB on the French. Only the builders use this.
"""

from collections.abc import Iterator, Sequence

import click
import numpy as np
from numpy.typing import NDArray

from app.coach.classes import class_of
from app.coach.search.levels import Bits, WeightedSum
from app.coach.tables.finishes import DECIDED
from app.rules import Board, Jump, Position

# A set of positions, with one bit for each. The pegs on the first six deciding holes select a bit
# within a word, and each other deciding hole is an axis of the array.
Words = NDArray[np.uint64]
# For each of those six holes, the bits of a word that have a peg there.
IN_WORD_PEGS = [np.uint64(sum(1 << bit for bit in range(64) if bit >> n & 1)) for n in range(6)]
JUMPS_BETWEEN_COUNTS = 12


class Reached:
    """Records which positions have been reached from some starts of one class."""

    def __init__(self, starts: Sequence[Position]) -> None:
        self._board = board = starts[0].board
        self._deciding = [hole for hole in board.holes if hole not in DECIDED]
        self._in_word, self._on_axes = self._deciding[:6], self._deciding[:5:-1]
        self.words: Words = np.zeros((2,) * len(self._on_axes), np.uint64)
        # For each decided hole, the positions of the class that have a peg there.
        self.decided = {hole: self._with_peg_on(hole, starts[0]) for hole in DECIDED}
        weights = [0 if h in DECIDED else 1 << self._deciding.index(h) for h in board.holes]
        self._index_of = WeightedSum(np.array(weights, np.uint64))
        for index in self._index_of(np.array([s.bits for s in starts], np.uint64)).tolist():
            self.words.reshape(-1)[index >> 6] |= np.uint64(1 << (index & 63))

    def __len__(self) -> int:
        return int(np.bitwise_count(self.words).sum())

    def spread(self) -> Iterator[int]:
        """Play every jump until nothing changes. Yields how many positions have just been added."""
        jumps, count, before_round = self._board.jumps, 0, -1
        while count > before_round:
            before_round = count
            for first in range(0, len(jumps), JUMPS_BETWEEN_COUNTS):
                for jump in jumps[first : first + JUMPS_BETWEEN_COUNTS]:
                    self.play(jump)
                gained = len(self) - count
                count += gained
                yield gained

    def holds_negatives_of(self, positions: Bits) -> NDArray[np.bool_]:
        """Whether each position's negative, which must be of the starts' class, is reached."""
        index = self._index_of(~positions)
        words = self.words.reshape(-1)[index >> np.uint64(6)]
        return np.asarray(words >> (index & np.uint64(63)) & np.uint64(1), np.bool_)

    def play(self, jump: Jump) -> None:
        """Play a jump in every position reached so far where it is legal."""
        before = {jump.origin: 1, jump.over: 1, jump.landing: 0}
        source = tuple(before.get(hole, slice(None)) for hole in self._on_axes)
        target = tuple(1 - before[h] if h in before else slice(None) for h in self._on_axes)
        words = self.words[source].copy()
        for hole in before.keys() - self._on_axes:
            is_decided = hole in DECIDED
            pegs = (
                self.decided[hole][source]
                if is_decided
                else IN_WORD_PEGS[self._in_word.index(hole)]
            )
            words &= pegs if before[hole] else ~pegs
        shift = sum((1 - 2 * before[h]) << n for n, h in enumerate(self._in_word) if h in before)
        if shift:
            (np.left_shift if shift > 0 else np.right_shift)(words, np.uint64(abs(shift)), words)
        self.words[target] |= words

    def _with_peg_on(self, decided: str, start: Position) -> Words:
        board = self._board
        fillings = ({h for n, h in enumerate(DECIDED) if number >> n & 1} for number in range(16))
        filling_of = {class_of(board, sum(board.bit[h] for h in f)): f for f in fillings}
        # A peg on a deciding hole changes the class, so some decided holes must flip to restore it.
        # `flips` marks the deciding holes whose peg flips this decided hole.
        flips = {h: decided in filling_of[class_of(board, board.bit[h])] for h in self._deciding}
        word = ~np.uint64(0) * (decided in filling_of[class_of(board, start.bits)])
        for hole, pegs in zip(self._in_word, IN_WORD_PEGS, strict=True):
            word ^= pegs * flips[hole]
        words = np.array([word], np.uint64)
        for hole in reversed(self._on_axes):
            words = np.concatenate([words, ~words if flips[hole] else words])
        return words.reshape(self.words.shape)


def negatives_that_finish(board: Board, holes: Sequence[str], known_total: int) -> Reached:
    """Find the negatives of all the positions that can end with one peg on one of these holes.

    A negative is a position with its pegs and empty holes swapped, and a game played backwards is a
    legal game of the negatives. So these are what the starts with one of the holes empty can reach.
    """
    negatives, names = Reached([Position.without(board, [hole]) for hole in holes]), " ".join(holes)
    with click.progressbar(length=known_total, label=f"Solving {names}") as bar:
        for gained in negatives.spread():
            bar.update(gained)
    if (total := len(negatives)) != known_total:
        raise click.ClickException(f"{total:,} positions finish on {names}, not {known_total:,}.")
    return negatives
