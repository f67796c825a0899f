"""The classic game's table: `best` for every position that its start reaches.

docs/coach.md gives the format. Reading needs no NumPy, and unpacks a piece only when it
is first needed, so that a first hint does not wait.
"""

import io
import logging
import lzma
import struct
import sys
import zipfile
import zlib
from array import array
from bisect import bisect_left
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from app.coach.answer import Answer, Outlook
from app.rules import ENGLISH, Position

TABLE_PATH = Path(__file__).with_name("classic.table")

# A 33-bit key is a piece (9 bits), a bucket in that piece (8) and a tail (16).
PIECES = 512
BUCKETS = 256

# All that zipfile and lzma raise on bytes that are not what was written.
_DAMAGE = (
    *(OSError, EOFError, KeyError, ValueError, RuntimeError),
    *(zipfile.BadZipFile, lzma.LZMAError, zlib.error),
)

log = logging.getLogger(__name__)


class TableError(Exception):
    """The table is missing or damaged."""


class Piece(NamedTuple):
    starts: "array[int]"  # where each bucket begins in the two lists below
    tails: "array[int]"
    bests: bytes


def _images_by_11_bits(first: int) -> list[int]:
    """For each filling of 11 holes, its 8 mirror images side by side in one long number."""
    table = [0]
    for hole in ENGLISH.holes[first : first + 11]:
        images = sum(ENGLISH.bit[turn[hole]] << 64 * i for i, turn in enumerate(ENGLISH.symmetries))
        table += [entry | images for entry in table]
    return table


_LOW, _MIDDLE, _HIGH = map(_images_by_11_bits, (0, 11, 22))
_split = struct.Struct("<8Q").unpack


class Table:
    def __init__(self, path: Path = TABLE_PATH) -> None:
        self.path = path
        self.damaged = False
        self._pieces: list[Piece | None] = [None] * PIECES

    def answer(self, position: Position) -> Answer | None:
        if position.board is not ENGLISH or self.damaged:
            return None
        best = self.best(position.bits)
        return None if best is None else Answer(Outlook(best, best), self.best, complete=True)

    def best(self, bits: int) -> int | None:
        """The fewest pegs that can be left, or None if the classic start never gets here."""
        images = _LOW[bits & 2047] | _MIDDLE[bits >> 11 & 2047] | _HIGH[bits >> 22]
        key: int = min(_split(images.to_bytes(64, "little")))
        starts, tails, bests = self._pieces[key >> 24] or self._unpack(key >> 24)
        bucket, tail = key >> 16 & 255, key & 65535
        end = starts[bucket + 1]
        at = bisect_left(tails, tail, starts[bucket], end)
        return bests[at] if at < end and tails[at] == tail else None

    def unpack_all(self) -> None:
        """Get ahead of the lookups. Damage is logged, and left for them to meet."""
        with suppress(TableError):
            for number in range(PIECES):
                if self._pieces[number] is None:
                    self._unpack(number)

    @cached_property
    def _archive(self) -> zipfile.ZipFile:
        # Read whole: forked workers must not share an open file's position.
        return zipfile.ZipFile(io.BytesIO(self.path.read_bytes()))

    def _unpack(self, number: int) -> Piece:
        try:
            # The archive checks the piece's name and CRC-32, and xz its own CRC-64.
            piece = read_piece(lzma.decompress(self._archive.read(str(number))))
        except _DAMAGE as cause:
            if not self.damaged:
                log.error(
                    "The coach's table is missing or damaged (%s), so hints fall back on search."
                    " Reinstall, or run: python -m app.coach.tables.build %s",
                    cause,
                    self.path,
                )
            self.damaged = True
            raise TableError from cause
        self._pieces[number] = piece
        return piece


def read_piece(data: bytes) -> Piece:
    head = 4 * (BUCKETS + 1)
    count = (len(data) - head) // 3
    starts, tails = array("I", data[:head]), array("H", data[head : head + 2 * count])
    if sys.byteorder == "big":
        starts.byteswap()
        tails.byteswap()
    if len(data) < head or starts[-1] != count:
        raise ValueError("a piece has the wrong length")
    return Piece(starts, tails, data[head + 2 * count :])
