"""Plays written jumps from one start, with one numbering, to see what game they would be."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from app.notation.jumps.numberings import Numbering
from app.notation.jumps.written_jump import Remark, WrittenJump, readable
from app.rules import Cause, Game, IllegalJump, Jump, Malformed, Position, RulesError

# How far a jump may point from the direction that was written. On a triangle, this lets both "up"
# and "up right" mean the line that slants up to the right, but not "right".
_MAX_ANGLE = math.radians(35)


class Interpretation(NamedTuple):
    """One game that a text could mean, and how the text was understood to get it."""

    game: Game  # up to the first jump that is not legal
    numbering: Numbering
    error: RulesError | None = None
    alternatives: Sequence["Interpretation"] = ()  # less likely games that the text could mean
    peg_symbol: str = ""  # set when the start is a picture
    remarks: Sequence[Remark] = ()

    @property
    def progress(self) -> int:
        """How many of the jumps were legal."""
        return len(self.game.jumps)


def play(jumps: Sequence[WrittenJump], start: Position, numbering: Numbering) -> Interpretation:
    """Stop at the first jump that fails. Its error names holes in the text's own numbering."""
    game = Game.at(start)
    for index, written in enumerate(jumps):
        try:
            game = game.play(jump_of(written, numbering, game).name)
        except RulesError as error:
            if error.cause not in (Cause.NO_SUCH_HOLE, Cause.NOT_A_JUMP):
                error.subject = numbering.name_of(error.subject)
            return Interpretation(game, numbering, blame(error, index, jumps, game))
    return Interpretation(game, numbering)


def blame(error: RulesError, index: int, jumps: Sequence[WrittenJump], game: Game) -> RulesError:
    """Add to an error which jump of the text is at fault, where it stands, and on which board."""
    written = jumps[index]
    error.label, error.board_name = written.label, game.board.name
    return error.at(index, str(written)).on(written.line)


def jump_of(written: WrittenJump, numbering: Numbering, game: Game) -> Jump:
    """The board's jump that was meant, which need not be legal.

    The game is needed to know which peg has just landed, and to choose between two jumps that
    go in about the same direction.
    """
    if written.is_broken or not (written.origin or game.jumps):
        raise Malformed(Cause.NOT_A_JUMP, readable(written.origin))
    origin, landing, over = (name and _hole(name, numbering) for name in written.holes)
    origin = origin or game.jumps[-1].landing
    board = game.board
    if landing:
        jumps = [board.jump(f"{origin}-{landing}")]
    else:
        jumps = [jump for jump in board.jumps if jump.origin == origin]
    if over and not (jumps := [jump for jump in jumps if jump.over == over]):
        raise IllegalJump(Cause.NOT_OVER, over)

    def goes_that_way(jump: Jump) -> bool:
        step = board.points[jump.over] - board.points[origin]
        return abs(cmath.phase(step / written.direction)) < _MAX_ANGLE

    if written.direction and not (jumps := list(filter(goes_that_way, jumps))):
        raise IllegalJump(Cause.NOT_THAT_WAY, origin)
    legal = [jump for jump in jumps if game.position.bits & jump.flips == jump.needs]
    if len(legal) > 1:
        raise Malformed(Cause.TWO_WAYS, origin)
    return (legal or jumps)[0]


def _hole(name: str, numbering: Numbering) -> str:
    if hole := numbering.find(name):
        return hole
    raise IllegalJump(Cause.NO_SUCH_HOLE, readable(name))
