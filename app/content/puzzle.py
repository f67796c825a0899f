"""Something to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.rules import Game, Jump


@dataclass(frozen=True)
class Puzzle:
    id: str  # unique among its kind: "cross", "2027-01-31"
    game: Game  # its start and its goal, with no jumps yet
    title: Mapping[str, str] = field(default_factory=dict)  # by language, if it has one
    solution: tuple[Jump, ...] = ()  # if one is known
