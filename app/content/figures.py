"""The traditional figures of the English board, read from figures.toml."""

from functools import cache
from pathlib import Path

from app.content.puzzle import Puzzle
from app.rules import ENGLISH, Game, Position

FIGURES_PATH = Path(__file__).with_name("figures.toml")


@cache
def figures() -> list[Puzzle]:
    import tomllib  # late: the first page does not wait for it

    return [
        Puzzle(id, Game.at(Position.from_picture(ENGLISH, figure["start"])), figure["title"])
        for id, figure in tomllib.loads(FIGURES_PATH.read_text("utf-8")).items()
    ]


def figure_at(start: Position) -> Puzzle | None:
    return next((figure for figure in figures() if figure.game.start == start), None)
