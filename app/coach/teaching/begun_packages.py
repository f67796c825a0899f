"""Chooses the package to play next, in a game that is on no plan.

A package that the player has begun comes first, and then a new one.
"""

from collections.abc import Callable
from operator import itemgetter

from app.coach.teaching.packages import Package, packages_on
from app.coach.teaching.plan import Stretch
from app.rules import Board, Game, cached_by_board
from app.rules.matcher import Matcher


def package_to_play(game: Game, wins: Callable[[int], bool]) -> Package | None:
    """The package that a hint should name now, if there is one.

    `wins` says whether a position, given as bits, is known to keep the win.
    """
    bits = game.position.bits
    return next((package for package in _candidates(game) if wins(package.result(bits))), None)


def begun_packages(game: Game) -> list[Stretch]:
    """What is left of each package that the player's last jumps may be part of."""
    rests = (Stretch(p.rest(game.position.bits), p) for p in _candidates(game))
    return [rest for rest in rests if rest.jumps_played]


def _candidates(game: Game) -> list[Package]:
    """The packages that can be played: those furthest along first, and new ones last."""
    bits, history = game.position.bits, _since_last_package(game)
    fitting = (
        _fitting_now(game.board, history) if game.board.is_drawn else _fitting_on(game.board)(bits)
    )
    possible = [(played, p) for played, p in fitting if not played or _was_begun(p, history)]
    return [package for _, package in sorted(possible, key=itemgetter(0), reverse=True)]


def _was_begun(package: Package, history: list[int]) -> bool:
    """Whether the player has begun this package, whose pegs stand as they would part-way through.

    Jumps elsewhere on the board do not interrupt a package.
    """
    for bits in history:
        if bits & package.area == package.needs:
            return True
        if bits & package.area not in package.stages:
            break
    return False


def _since_last_package(game: Game) -> list[int]:
    """The positions since a package was last finished, as bits, with the latest first.

    Earlier ones are left out so that a finished package's jumps do not count as beginning another.
    """
    history, blocks = [game.start.bits], _blocks_on(game.board)
    for jump in game.jumps:
        bits = history[0] ^ jump.flips
        for before in history[2:6:3]:  # 3 or 6 jumps ago
            if bits ^ before in blocks:
                history.clear()
        history.insert(0, bits)
    return history


def _fitting_now(board: Board, history: list[int]) -> list[tuple[int, Package]]:
    """Like `_fitting_on`, whose table takes too long to build for a board that may be seen once."""
    bits, startable = history[0], _startable_on(board)
    return [
        (len(package.jumps) - len(package.rest(bits)), package)
        for package in dict.fromkeys(package for at in history for package in startable(at))
        if bits & package.area in package.stages
    ]


@cached_by_board
def _startable_on(board: Board) -> Matcher[Package]:
    return Matcher(len(board.holes), [(p.area, p.needs, p) for p in packages_on(board)])


@cached_by_board
def _fitting_on(board: Board) -> Matcher[tuple[int, Package]]:
    """Finds the packages that a position is at some stage of, with the jumps played so far."""
    stages = [
        (package.area, stage, (len(package.jumps) - len(rest), package))
        for package in packages_on(board)
        for stage, rest in package.stages.items()
    ]
    return Matcher(len(board.holes), stages)


@cached_by_board
def _blocks_on(board: Board) -> set[int]:
    return {package.flips for package in packages_on(board)}
