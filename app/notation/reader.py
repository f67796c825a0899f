"""Read a game from text: work out its board, its start and how it numbers the holes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.notation.scan import Written, scan, tidy
from app.rules.board import SQUARE, Board
from app.rules.boards import BOARDS, ENGLISH, FRENCH, TRIANGLE, board_named
from app.rules.errors import Ambiguous, Cause, IllegalJump, Malformed, RulesError
from app.rules.game import Game
from app.rules.goal import ONE_PEG, Goal
from app.rules.position import Position

Numbering = dict[str, str]  # what is written, and the hole that it means

# A header ends with its line, or, if the lines were run together, at a jump or another header.
_VALUE = r"(?:(?!\w+ ?[-=>*×]|(?:empty|pegs|goal) ?:)(?:\w+|.))*"
_HEADER = re.compile(rf"^(board|empty|pegs) ?:({_VALUE})", re.MULTILINE)
# Only holes make a goal: "Goal: one peg in the centre" is a remark.
_GOAL = re.compile(
    r"^goal ?:((?:[ ,;]*+[a-z]\d++(?! ?[-=>*×]))++)[ ,;.]*+(?=$|\w+ ?[-=>*×]|\w+ ?:)", re.MULTILINE
)

_WELL_KNOWN = (ENGLISH, FRENCH, TRIANGLE)


class _Reading(NamedTuple):
    game: Game  # as far as it is legal
    error: RulesError | None


def read_game(
    text: str, board: Board | None = None, start: Position | None = None, goal: Goal = ONE_PEG
) -> Game:
    """The game that a text describes. Its own headers prevail over what else is given."""
    headers, rest = _take_headers(tidy(text))
    jumps = scan(rest)
    if not jumps and not headers:
        raise Malformed(Cause.NO_JUMPS)

    if "board" in headers:
        board, start, goal = board_named(headers["board"]), None, ONE_PEG
    board = goal.exactly.board if goal.exactly else board
    board = start.board if start else board
    for name, make in (("pegs", Position.of), ("empty", Position.without)):
        if name in headers:
            start = make(board or ENGLISH, re.findall(r"\w+", headers[name]))
            board = start.board

    likely = board or ENGLISH
    reading = _best_reading(jumps, likely, start, _numberings(likely))
    unlikely = [(other, _numberings(other)) for other in _WELL_KNOWN if board is None]
    if start and likely.lattice is SQUARE:
        unlikely.append((likely, [_rows_from_the_bottom(likely)]))
    for other, numberings in unlikely if reading.error else ():
        rival = _best_reading(jumps, other, start, numberings)
        if _convinces(rival, reading):
            reading = rival
    if reading.error and board is None:
        reading = _win_on_a_rarer_board(jumps) or reading
    if reading.error:
        raise reading.error
    game = reading.game
    if "goal" in headers:
        goal = Goal.of(game.board, re.findall(r"\w+", headers["goal"]))
    return Game.at(game.start, goal).replay(map(str, game.jumps))


def _win_on_a_rarer_board(jumps: list[Written]) -> _Reading | None:
    """Only a whole win will do: a larger board would make sense of too many typos."""
    rarer = (board for board in BOARDS.values() if board not in _WELL_KNOWN)
    fitting = (board for board in rarer if len(jumps) == board.usual_start.bit_count() - 1)
    readings = (_best_reading(jumps, board, None, _numberings(board)) for board in fitting)
    return next((reading for reading in readings if not reading.error), None)


def _convinces(unlikely: _Reading, likely: _Reading) -> bool:
    """It takes a clear lead, so that one typo is reported, not explained away by another board."""
    lead = len(unlikely.game.jumps) - len(likely.game.jumps)
    return lead >= (3 if unlikely.error and likely.game.jumps else 2)


def _take_headers(text: str) -> tuple[dict[str, str], str]:
    headers: dict[str, str] = {}
    while header := _HEADER.search(text) or _GOAL.search(text):
        name, value = header.groups() if header.re is _HEADER else ("goal", header[1])
        text = text[: header.start()] + text[header.end() :]
        if name in headers or {name, *headers} >= {"pegs", "empty"}:
            raise Malformed(Cause.CONFLICTING_HEADERS, name)
        headers[name] = value.strip()
    return headers, text


def _numberings(board: Board) -> list[Numbering]:
    return [
        {hole: hole for hole in board.holes},
        {str(index + 1): hole for index, hole in enumerate(board.holes)},
        {str(index): hole for index, hole in enumerate(board.holes)},
        {f"{row + 1}{column + 1}": hole for hole, (column, row) in board.cells.items()},
    ]


def _rows_from_the_bottom(board: Board) -> Numbering:
    rows = 1 + max(row for _, row in board.cells.values())
    return {f"{hole[0]}{rows - row}": hole for hole, (_, row) in board.cells.items()}


def _best_reading(
    jumps: list[Written], board: Board, start: Position | None, numberings: list[Numbering]
) -> _Reading:
    """The one legal reading; failing that, the one that gets furthest."""
    failed: list[_Reading] = []
    for readings in _readings(jumps, board, start, numberings):
        legal = [reading for reading in readings if reading.error is None]
        if any(not _mirrors(legal[0].game, other.game) for other in legal[1:]):
            firsts = ", ".join(str(reading.game.jumps[0]) for reading in legal)
            return _Reading(legal[0].game, Ambiguous(Cause.SEVERAL_READINGS, firsts))
        if legal:
            return legal[0]
        failed += readings
    # Among equals, a numbering that knows the holes has the more useful thing to say.
    return max(failed, key=lambda r: (len(r.game.jumps), _insight(r, jumps)))


def _readings(
    jumps: list[Written], board: Board, start: Position | None, numberings: list[Numbering]
) -> Iterator[list[_Reading]]:
    """Readings in order of preference: from the known start, then from the first landing."""
    known = start or Position.usual(board)
    yield [_read(jumps, known, holes) for holes in numberings]
    if start is None and jumps:
        yield [
            _read(jumps, Position.without(board, [holes[landing]]), holes)
            for holes in numberings
            if (landing := _unpadded(jumps[0].landing)) in holes
        ]


def _read(jumps: list[Written], start: Position, holes: Numbering) -> _Reading:
    game = Game.at(start)
    for index, jump in enumerate(jumps):
        try:
            game = game.play(_translate(jump, holes))
        except RulesError as error:
            return _Reading(game, error.at(index, str(jump)))
    return _Reading(game, None)


def _translate(jump: Written, holes: Numbering) -> str:
    if not jump.landing:
        raise Malformed(Cause.NOT_A_JUMP, jump.origin)
    for name in jump:
        if _unpadded(name) not in holes:
            raise IllegalJump(Cause.NO_SUCH_HOLE, name)
    return "-".join(holes[_unpadded(name)] for name in jump)


def _unpadded(name: str) -> str:
    return name.removeprefix("0") or name


def _insight(failed: _Reading, jumps: list[Written]) -> int:
    """How much sense a reading made of the jump that stopped it."""
    match failed.error:
        case RulesError(cause=Cause.NO_SUCH_HOLE, subject=hole):
            return hole != jumps[len(failed.game.jumps)].origin
        case RulesError(cause=Cause.NOT_IN_LINE):
            return 2
    return 3


def _mirrors(game: Game, other: Game) -> bool:
    return any(
        [position.image(turn) for position in game.history] == other.history
        for turn in game.board.symmetries
    )
