"""The library, read from the file that `app.content.builders.build_library` writes."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from app.content.figures import figures, patterns
from app.content.puzzle import Puzzle
from app.rules import ONE_PEG, Game, Goal, Position, board_named

LIBRARY_PATH = Path(__file__).with_name("library.tsv")
# The moves that earn each puzzle's third star. A released figure is never lowered, even if a
# shorter line is found, because players would lose stars that they have.
PARS_PATH = Path(__file__).with_name("pars.tsv")
COLUMNS = ["collection", "board", "start", "goal", "difficulty", "proved", "solution"]
DIFFICULTY_PER_GRADE = 3.5


@dataclass(frozen=True)
class Graded:
    puzzle: Puzzle
    difficulty: float
    par: int  # the moves that earn the third star
    won: Game  # by its solution
    proved: bool  # it is proved that no solution takes fewer

    @property
    def fewest(self) -> int:
        return self.won.moves

    @property
    def grade(self) -> int:
        return 1 + int(self.difficulty // DIFFICULTY_PER_GRADE)


def listed_pars() -> dict[str, int]:
    rows = (row.split("\t") for row in PARS_PATH.read_text("ascii").splitlines()[1:])
    return {id: int(par) for id, par in rows}


@cache
def library() -> dict[str, list[Graded]]:
    """Return the puzzles of each collection, from easy to hard."""
    named = {puzzle.game: puzzle for puzzle in (*figures(), *patterns())}
    pars = listed_pars()
    collections: dict[str, list[Graded]] = {}
    for row in LIBRARY_PATH.read_text("ascii").splitlines()[1:]:
        collection, id, start, goal, difficulty, proved, solution = row.split("\t")
        board = board_named(id)
        wanted = Goal(Position(board, int(goal, 16))) if goal else ONE_PEG
        game = Game.at(Position(board, int(start, 16)), wanted)
        won = game.replay(solution.split())
        # The id is made of the board, start and goal, so a rebuild cannot give it another puzzle.
        puzzle = named.get(game) or Puzzle("-".join(filter(None, [id, start, goal])), game)
        solved, par = replace(puzzle, solution=won.jumps), pars.get(puzzle.id, won.moves)
        graded = Graded(solved, float(difficulty), par, won, proved == "yes")
        collections.setdefault(collection, []).append(graded)
    return collections


def all_graded() -> list[Graded]:
    """The puzzles of every collection, in the order of the library's file."""
    return [graded for collection in library().values() for graded in collection]
