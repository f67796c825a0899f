"""Finds the packages that a player is part of the way through, so that a plan can finish one."""

from app.coach.teaching.packages import Package, packages_on
from app.coach.teaching.plan import Stretch
from app.rules import Board, Game, cached_by_board
from app.rules.matcher import Matcher


def begun_packages(game: Game) -> list[Stretch]:
    """What is left of each package that the player's last jumps may be part of.

    Those furthest along come first. Jumps elsewhere on the board do not interrupt a package.
    """
    history = _since_last_package(game)
    begun = dict.fromkeys(
        package
        for first, bits in enumerate(history)
        for package in _startable_on(game.board)(bits)
        if all(later & package.area in package.stages for later in history[first:])
    )
    rests = (Stretch(package.rest(game.position.bits), package) for package in begun)
    return sorted((r for r in rests if r.jumps_played), key=lambda rest: -rest.jumps_played)


def _since_last_package(game: Game) -> list[int]:
    """The positions since a package was last finished, as bits.

    Earlier ones are left out so that a finished package's jumps do not count as beginning another.
    """
    history, blocks = [game.start.bits], {package.flips for package in packages_on(game.board)}
    for jump in game.jumps:
        bits = history[-1] ^ jump.flips
        if any(bits ^ before in blocks for before in history[-3:-7:-3]):  # 3 or 6 jumps ago
            history.clear()
        history.append(bits)
    return history


@cached_by_board
def _startable_on(board: Board) -> Matcher[Package]:
    return Matcher(len(board.holes), [(p.area, p.needs, p) for p in packages_on(board)])
