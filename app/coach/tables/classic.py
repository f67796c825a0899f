"""The classic table, which holds `best` for every position that the classic start reaches.

A position's key is the smallest of its mirror images, and its value is `best`, in one byte.
pieces.py describes the format. Reading the table does not need NumPy.
"""

import re
from bisect import bisect_left
from pathlib import Path

from app.coach.answer import Answer, Outlook
from app.coach.tables.archive import Archive
from app.coach.tables.mirror_images import images_of
from app.coach.tables.pieces import Piece, read_piece
from app.rules import ENGLISH, Goal, Position

CLASSIC_PATH = Path(__file__).with_name("classic.table")

# A position's 33-bit key is split into a piece number (the top 9 bits), a bucket within that piece
# (8 bits) and a tail (16 bits).
PIECES = 512
BUCKETS = 256

_TO_HEX_DIGIT = b"0123456789abcdef".ljust(256, b"f")


class Classic:
    def __init__(self, path: Path = CLASSIC_PATH) -> None:
        self.archive = Archive(path, PIECES, _read_halved)
        self._pieces = self.archive.pieces

    def answer(self, position: Position, goal: Goal) -> Answer | None:
        if position.board is not ENGLISH or goal.exactly or self.archive.damaged:
            return None
        best = self.best(position.bits)
        return None if best is None else Answer(Outlook(best, best), self.best, complete=True)

    def best(self, bits: int) -> int | None:
        """The fewest pegs that can be left, or None if the classic start never gets here."""
        key = min(images_of(bits))
        (starts, tails, bests), large = self._pieces[key >> 24] or self.archive.unpack(key >> 24)
        bucket, tail = key >> 16 & 255, key & 65535
        end = starts[bucket + 1]
        at = bisect_left(tails, tail, starts[bucket], end)
        if at == end or tails[at] != tail:
            return None
        return large.get(at) or (bests[at >> 1] & 15 if at & 1 else bests[at >> 1] >> 4)


def _read_halved(data: bytes) -> tuple[Piece, dict[int, int]]:
    """Read a piece, and keep its values two to a byte, which saves 12 MB in all.

    The very few values that do not fit in four bits are returned apart, by their index.
    """
    piece = read_piece(data, BUCKETS, has_values=True)
    large = {found.start(): ord(found[0]) for found in re.finditer(rb"[\x10-\xff]", piece.values)}
    digits = piece.values.translate(_TO_HEX_DIGIT).decode()
    return piece._replace(values=bytes.fromhex(digits + "0" * (len(digits) % 2))), large
