"""A table's file: an uncompressed zip of numbered pieces, each packed with xz.

A piece is unpacked only when it is first needed, so that a first hint does not wait.
"""

import io
import logging
import lzma
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

Piece = TypeVar("Piece")

# All that zipfile and lzma raise on bytes that are not what was written.
_DAMAGE = (
    *(OSError, EOFError, KeyError, ValueError, RuntimeError),
    *(zipfile.BadZipFile, lzma.LZMAError, zlib.error),
)

log = logging.getLogger(__name__)


class TableError(Exception):
    """A table is missing or damaged."""


class Archive(Generic[Piece]):
    def __init__(self, path: Path, count: int, read: Callable[[bytes], Piece]) -> None:
        self.path = path
        self.damaged = False
        self.pieces: list[Piece | None] = [None] * count
        self._read = read
        self._zip: zipfile.ZipFile | None = None

    def unpack(self, number: int) -> Piece:
        try:
            # Read whole: forked workers must not share an open file's position.
            self._zip = archive = self._zip or zipfile.ZipFile(io.BytesIO(self.path.read_bytes()))
            # The archive checks the piece's name and CRC-32, and xz its own CRC-64.
            piece = self._read(lzma.decompress(archive.read(str(number))))
        except _DAMAGE as cause:
            if not self.damaged:
                log.error(
                    "The coach's table is missing or damaged (%s), so hints fall back on search."
                    " Reinstall, or run: python -m app.coach.tables.build_%s %s",
                    cause,
                    self.path.stem,
                    self.path,
                )
            self.damaged = True
            raise TableError from cause
        self.pieces[number] = piece
        return piece

    def unpack_all(self) -> None:
        """Get ahead of the lookups. Damage is logged, and left for them to meet."""
        with suppress(TableError):
            for number, piece in enumerate(self.pieces):
                if piece is None:
                    self.unpack(number)
        self._zip = None
