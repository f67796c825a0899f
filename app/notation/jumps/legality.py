"""Chooses the board, the start and the numbering with which some written jumps are legal."""

from collections.abc import Callable, Sequence

from app.notation.jumps.interpretation import Interpretation, jump_of, play
from app.notation.jumps.numberings import Numbering, from_the_bottom, usual_numberings
from app.notation.jumps.written_jump import WrittenJump
from app.rules import BOARDS, Ambiguous, Board, Cause, Game, Position, RulesError
from app.rules.board import MAX_HOLES, SQUARE
from app.rules.boards import ENGLISH, FRENCH, TRIANGLE

_WELL_KNOWN = (ENGLISH, FRENCH, TRIANGLE)
_WRONG_PEGS = (Cause.NO_PEG_AT, Cause.NOTHING_TO_JUMP_OVER_AT, Cause.NOT_EMPTY)

# How many jumps further an unlikely interpretation must get to replace a likely one that fails.
# Without this margin, another board would explain away a typo that should be reported.
_LEAD_TO_CONVINCE = 2

ReadOn = Callable[[Board], Interpretation]


def on_any_board(
    jumps: Sequence[WrittenJump], read_on: ReadOn, board_in_title: Board | None
) -> Interpretation:
    """A title may only mention a board, so that board must suit the jumps as well as any other."""
    guessed = _on_guessed_board(jumps, read_on)
    if not board_in_title:
        return guessed

    def merit(one: Interpretation) -> tuple[int, int, bool]:
        return -_faults(one, jumps), one.progress, len(one.game.position) == 1

    return max(read_on(board_in_title), guessed, key=merit)


def on_board(jumps: Sequence[WrittenJump], board: Board) -> Interpretation:
    """Try the usual start, and then the start in which only the first landing hole is empty."""
    numberings = usual_numberings(board)
    usual = [play(jumps, Position.usual(board), numbering) for numbering in numberings]
    if legal := the_legal_one(usual):
        return legal
    inferred = [
        play(jumps, start, numbering)
        for numbering in numberings
        for start in _starts_for(jumps[0], board, numbering)
    ]
    return the_legal_one(inferred) or furthest(usual + inferred, jumps)


def from_start(
    jumps: Sequence[WrittenJump], start: Position, labels: Numbering | None = None
) -> Interpretation:
    """Try every numbering. The `labels` of a picture take the place of the game's own names."""
    names, *others = usual_numberings(start.board)
    tried = [play(jumps, start, numbering) for numbering in (labels or names, *others)]
    best = the_legal_one(tried) or furthest(tried, jumps)
    if best.error and start.board.lattice is SQUARE:
        unlikely = play(jumps, start, names if labels else from_the_bottom(start.board))
        return unlikely if _convinces(unlikely, best, jumps) else best
    return best


def the_legal_one(tried: Sequence[Interpretation]) -> Interpretation | None:
    """Return the first legal interpretation.

    If other legal ones are not its mirror images, the result carries an `Ambiguous` error, and
    lists them as its alternatives.
    """
    legal: list[Interpretation] = []
    for candidate in tried:
        if not candidate.error and not any(_mirrors(kept.game, candidate.game) for kept in legal):
            legal.append(candidate)
    if len(legal) < 2:
        return next(iter(legal), None)
    firsts = ", ".join(str(kept.game.jumps[0]) for kept in legal if kept.game.jumps)
    error = Ambiguous(Cause.SEVERAL_READINGS if firsts else Cause.SEVERAL_STARTS, firsts)
    return legal[0]._replace(error=error, alternatives=legal[1:])


def furthest(failed: Sequence[Interpretation], jumps: Sequence[WrittenJump]) -> Interpretation:
    """The one with the most useful error: most of the text suits it, and then it got furthest."""
    return max(
        failed, key=lambda one: (-_faults(one, jumps), one.progress, _understood(one, jumps))
    )


def _on_guessed_board(jumps: Sequence[WrittenJump], read_on: ReadOn) -> Interpretation:
    best = read_on(ENGLISH)
    for board in BOARDS.values() if jumps else ():
        # A rarer board needs a whole solution, because a large board makes sense of too many typos.
        could_win = len(jumps) == board.usual_start.bit_count() - 1
        if best.error and board is not ENGLISH and (board in _WELL_KNOWN or could_win):
            other = read_on(board)
            if jumps[0].over and not best.progress:  # three holes seldom fit a board by chance
                best = furthest([best, other], jumps)
            elif _convinces(other, best, jumps):
                best = other
    return best


def _faults(tried: Interpretation, jumps: Sequence[WrittenJump]) -> int:
    """Count the jump that failed, and each later one that no position of this board would allow."""

    def is_impossible(written: WrittenJump) -> bool:
        if not tried.numbering.find(written.origin):
            return bool(written.origin)
        try:
            jump_of(written, tried.numbering, tried.game)
        except RulesError as error:
            return error.cause is not Cause.TWO_WAYS
        return False

    rest = jumps[tried.progress : MAX_HOLES]
    return bool(rest) + sum(map(is_impossible, rest[1:]))


def _starts_for(first: WrittenJump, board: Board, numbering: Numbering) -> list[Position]:
    """The starts with one empty hole, in which this jump could land."""
    origin, landing = numbering.find(first.origin), numbering.find(first.landing)
    landings = [landing] if landing else [j.landing for j in board.jumps if j.origin == origin]
    return [Position.without(board, [hole]) for hole in landings]


def _convinces(other: Interpretation, likely: Interpretation, jumps: Sequence[WrittenJump]) -> bool:
    """A legal reading needs a lead. One that fails too must suit more of the text."""
    if other.progress < len(jumps):
        return _faults(other, jumps) < _faults(likely, jumps)
    return other.progress - likely.progress >= _LEAD_TO_CONVINCE


def _understood(failed: Interpretation, jumps: Sequence[WrittenJump]) -> tuple[bool, bool, int]:
    """How much sense the failed jump makes: all but the pegs, its two ends, or just some holes."""
    cause = failed.error.cause if failed.error else None
    names = (name for written in jumps[failed.progress :][:1] for name in written.holes)
    known = sum(failed.numbering.find(name) is not None for name in names)
    return cause in _WRONG_PEGS, cause is Cause.NOT_OVER, known


def _mirrors(game: Game, other: Game) -> bool:
    return any(
        [position.image(symmetry) for position in game.history] == other.history
        for symmetry in game.board.symmetries
    )
