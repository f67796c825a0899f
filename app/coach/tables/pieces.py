"""Reads the pieces of the classic and French tables, which are sorted lists of 33-bit keys.

A key is split into a piece number, a bucket within that piece, and a tail of 16 bits. Only the
tails are stored. A piece holds little-endian numbers: a 32-bit offset for each bucket and one for
the end, then the sorted tails, and then any values.
"""

import sys
from array import array
from typing import NamedTuple


class Piece(NamedTuple):
    starts: "array[int]"  # where each bucket begins in the two lists below
    tails: "array[int]"
    values: bytes  # one for each key, or none at all


def read_piece(data: bytes, buckets: int, *, has_values: bool) -> Piece:
    head = 4 * (buckets + 1)
    count = (len(data) - head) // (2 + has_values)
    # A new array keeps room to grow, and a slice of it does not.
    starts, tails = array("I", data[:head]), array("H", data[head : head + 2 * count])[:]
    if sys.byteorder == "big":
        starts.byteswap()
        tails.byteswap()
    if len(data) < head or starts[-1] != count:
        raise ValueError("a piece has the wrong length")
    return Piece(starts, tails, data[head + 2 * count :])
