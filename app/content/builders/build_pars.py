"""Search harder for short solutions: `python -m app.content.builders.build_pars`.

This keeps the library's puzzles as they are, and replaces a solution only by a shorter one. It also
solves the daily puzzles. docs/puzzles.md explains par.
"""

import click

from app.coach.search import fewest_moves
from app.content.builders.workers import in_parallel
from app.content.daily import SOLUTIONS_PATH, calendar_starts
from app.content.library import COLUMNS, LIBRARY_PATH, PARS_PATH, all_graded, library, listed_pars
from app.content.shortest_lines import wins_along
from app.rules import Game

# The beam's width for a game from one empty hole to one peg, and for any other.
WIDE_BEAM, BEAM = 150_000, 30_000


def beams_solution(game: Game) -> Game | None:
    is_whole_game = len(game.start.negative) == game.goal.pegs == 1
    return fewest_moves.shortest_by_beam(game, WIDE_BEAM if is_whole_game else BEAM)


def shorten_library() -> None:
    listed = all_graded()
    unproved = [graded.puzzle.game for graded in listed if not graded.proved]
    found = filter(None, in_parallel(beams_solution, unproved, "Library"))
    solved = [*(graded.won for graded in listed), *found]

    header, *rows = (row.split("\t") for row in LIBRARY_PATH.read_text("ascii").splitlines())
    for row, graded in zip(rows, listed, strict=True):
        best = min([graded.won, *wins_along(solved, graded.puzzle.game)], key=lambda won: won.moves)
        row[COLUMNS.index("solution")] = " ".join(map(str, best.jumps))
        if best is not graded.won:
            click.echo(f"{graded.puzzle.id}: from {graded.fewest} moves to {best.moves}")
    LIBRARY_PATH.write_text("".join("\t".join(row) + "\n" for row in [header, *rows]), "ascii")


def list_new_pars() -> None:
    """Give each new puzzle the par of its solution. A par that is listed already stays."""
    library.cache_clear()
    pars = listed_pars() | {graded.puzzle.id: graded.par for graded in all_graded()}
    rows = [("id", "par"), *pars.items()]
    PARS_PATH.write_text("".join(f"{id}\t{moves}\n" for id, moves in rows), "ascii")


def solve_calendar() -> None:
    games = list(map(Game.at, calendar_starts()))
    wins = in_parallel(fewest_moves.proved_shortest, games, "Calendar")
    lines = (" ".join(map(str, won.jumps if won else ())) + "\n" for won in wins)
    SOLUTIONS_PATH.write_text("".join(lines), "ascii")


@click.command()
def main() -> None:
    """Solve the daily puzzles in the fewest moves, and shorten the library's solutions."""
    solve_calendar()
    shorten_library()
    list_new_pars()


if __name__ == "__main__":
    main()
