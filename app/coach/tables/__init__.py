"""Precomputed answers for the English and French boards. Only building a table needs NumPy."""

from pathlib import Path

from app.coach.search_limit import release_free_memory
from app.coach.tables.classic import CLASSIC_PATH, Classic
from app.coach.tables.finishes import FINISHES_PATH, Finishes
from app.coach.tables.french import FRENCH_PATH, French


class Tables:
    def __init__(
        self,
        classic: Path = CLASSIC_PATH,
        finishes: Path = FINISHES_PATH,
        french: Path = FRENCH_PATH,
    ) -> None:
        self.classic = Classic(classic)
        self.finishes = Finishes(finishes)
        self.french = French(french)
        self._archives = self.classic.archive, self.finishes.archive, self.french.archive

    @property
    def damaged(self) -> bool:
        return any(archive.damaged for archive in self._archives)

    def unpack_all(self) -> None:
        for archive in self._archives:
            archive.unpack_all()
        release_free_memory()
