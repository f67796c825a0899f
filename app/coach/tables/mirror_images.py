"""Computes the mirror images of a position with a few table lookups."""

import struct
from collections.abc import Iterator, Sequence

from app.rules import ENGLISH


def image_tables(turns: Sequence[Sequence[int]], holes: int) -> Iterator[list[int]]:
    """Yield a table for each group of this many holes.

    Each of `turns` lists the bit that a peg in each hole becomes. For each way to fill its holes, a
    table has all the images packed into one integer, 64 bits apart.
    """
    of_pegs = [sum(b << 64 * n for n, b in enumerate(bits)) for bits in zip(*turns, strict=True)]
    for first in range(0, len(of_pegs), holes):
        table = [0]
        for images in of_pegs[first : first + holes]:
            table += [entry | images for entry in table]
        yield table


_TURNS = [[ENGLISH.bit[turn[hole]] for hole in ENGLISH.holes] for turn in ENGLISH.symmetries]
_LOW, _MIDDLE, _HIGH = image_tables(_TURNS, 11)
_split = struct.Struct("<8Q").unpack


def images_of(bits: int) -> tuple[int, ...]:
    """The 8 images of an English position, in the order of the board's symmetries."""
    images = _LOW[bits & 2047] | _MIDDLE[bits >> 11 & 2047] | _HIGH[bits >> 22]
    return _split(images.to_bytes(64, "little"))
