"""Reads a game from pasted text.

The reader takes the pictures out of the text, then the headers, and scans what is left for jumps.
A text seldom says which notation, numbering, board or start it uses, so the reader tries the
likely ones and keeps the interpretation in which every jump is legal.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from app.notation.headers.header_lines import Headers, drawn_board_in_headers, take_headers
from app.notation.headers.titles import board_in_titles, take_start
from app.notation.jumps import legality
from app.notation.jumps.initials import Candidate, in_the_texts_language
from app.notation.jumps.interpretation import Interpretation, blame, play
from app.notation.jumps.notations import notations_for
from app.notation.jumps.numberings import Numbering, usual_numberings
from app.notation.jumps.preparing import prepared
from app.notation.jumps.remarks import HEADER
from app.notation.jumps.scanner import Scan, scans
from app.notation.jumps.written_jump import WrittenJump
from app.notation.lines import Line, lines_of
from app.notation.pictures.finder import (
    Picture,
    find_named_boards,
    take_numbering_chart,
    take_pictures,
)
from app.notation.pictures.roles import PictureRoles, checked_against, from_picture, only_on
from app.notation.pictures.shapes import find_any_shape, find_on, is_one_column
from app.rules import (
    ENGLISH,
    ONE_PEG,
    Ambiguous,
    Board,
    Cause,
    Game,
    Goal,
    Malformed,
    Position,
    RulesError,
)

# When no notation gives a legal game, the error comes from the one with the highest score.
_SCORE_PER_LEGAL_JUMP = 2
# A notation that leaves broken jumps must get two jumps further to be preferred.
_PENALTY_IF_UNTIDY = 3
_PENALTY_FOR_A_GUESS = 1  # this only breaks a tie

_TWO_LETTERS = re.compile(r"[^\W\d_]\W*[^\W\d_]")
_LONG_WORD = re.compile(r"[^\W\d_]{4}")


class _Context(NamedTuple):
    """What is known of a game before its jumps are read."""

    board: Board | None
    start: Position | None
    goal: Goal
    headers: Headers
    pictures: Sequence[Picture]
    board_in_title: Board | None
    text: str


def read(
    text: str, board: Board | None = None, start: Position | None = None, goal: Goal = ONE_PEG
) -> Interpretation:
    """The game that a text describes, and how the text was understood.

    `board`, `start` and `goal` are used only where the text itself does not give them.

    If the text could equally be several games, nothing is raised. The result is the first of
    them, with the others in `alternatives` and an `Ambiguous` in `error`, whose cause is
    SEVERAL_READINGS or SEVERAL_STARTS.

    Raises `Malformed` when the text is not understood. Its cause is about

    - the whole text: NO_JUMPS, TOO_LONG;
    - a header: NO_SUCH_BOARD, CONFLICTING_HEADERS, NO_SUCH_HOLE, NO_SUCH_GOAL_HOLE,
      LISTED_TWICE, NO_PEGS, NO_HOLES, HOLES_OUTSIDE;
    - a header or a picture: BOARD_TOO_LARGE;
    - a picture: NOT_A_BOARD, ROW_OF_WRONG_LENGTH, THIRD_SYMBOL, ANOTHER_BOARD, PICTURE_DIFFERS;
    - or a jump: NOT_A_JUMP, TWO_WAYS.

    Raises `IllegalJump` when a jump is understood but cannot be played, because

    - the board has no such jump: NO_SUCH_HOLE, NOT_IN_LINE, SAME_HOLE, SIDE_BY_SIDE, TOO_FAR,
      NO_HOLE_BETWEEN, NOT_OVER, NOT_THAT_WAY;
    - or the position does not allow it: NO_PEG_AT, NOTHING_TO_JUMP_OVER_AT, NOT_EMPTY,
      ALREADY_WON.

    An error has the `line` at fault, if there is one. For a jump, it also has the jump's `index`,
    and the `board_name` of the board on which it was tried.
    """
    board = start.board if start else goal.exactly.board if goal.exactly else board
    board_in_chart, lines = take_numbering_chart(lines_of(text))
    in_header = drawn_board_in_headers(lines)
    pictures, lines = take_pictures(lines, partial(_find_pictures, in_header, board))
    headers, lines = take_headers(lines, has_pictures=bool(pictures))
    headers = headers._replace(board=in_header or headers.board)
    if not pictures and headers.empty is None and headers.pegs is None:
        headers, lines = take_start(headers, lines)

    board_drawn = pictures[0].fits[0].board if pictures else board_in_chart
    if headers.board:
        pictures = only_on(headers.board, pictures)
        board, start, goal = headers.board, None, ONE_PEG
    elif board_drawn and board_drawn is not board:
        board, start, goal = board_drawn, None, ONE_PEG
    context = _Context(board, start, goal, headers, pictures, board_in_titles(lines), text)

    interpretation = _in_any_notation(prepared(lines), context)
    return interpretation if headers.board else _with_whole_picture(interpretation, text)


def _find_pictures(
    in_header: Board | None, given: Board | None, lines: list[Line]
) -> tuple[list[Picture], list[Line]]:
    """A picture is of a named board if it can be, unless the text or request has a drawn one."""
    if in_header:
        return find_on(in_header, lines)
    if given and given.is_drawn:
        with suppress(Malformed):
            pictures, rest = find_any_shape(lines, given)
            if pictures and pictures[0].fits[0].board is given:
                return pictures, rest
    if is_one_column(lines):
        return find_any_shape(lines)
    try:
        return find_named_boards(lines)
    except Malformed as error:
        if error.cause is Cause.NOT_A_BOARD and (found := find_any_shape(lines))[0]:
            return found
        raise


def _with_whole_picture(chosen: Interpretation, text: str) -> Interpretation:
    """Offer the whole picture as another reading, if the chosen one leaves some of its pegs out.

    For example, a full 8 by 8 is read as the 6 by 6, because its outer pegs look like a margin.
    """
    peg = chosen.peg_symbol
    if not peg or chosen.game.jumps or chosen.game.goal.exactly:
        return chosen
    with suppress(Malformed):
        for picture in find_any_shape(lines_of(text))[0][:1]:
            whole = picture.fits[0].position(peg)
            if len(whole) > len(chosen.game.start):
                other = chosen._replace(game=Game.at(whole), alternatives=())
                return chosen._replace(alternatives=[other, *chosen.alternatives])
    return chosen


def _in_any_notation(lines: list[Line], context: _Context) -> Interpretation:
    """Use the first notation that gives a legal game. With no jumps, the text is a position.

    The notations for initials are equally likely, so all of those are tried.
    """
    with_initials: list[Candidate] = []
    failures: list[tuple[int, RulesError]] = []
    without_jumps, has_jumps = Scan([], []), False
    for notation in notations_for([line.text for line in lines]):
        if with_initials and not notation.languages:
            break
        for scanned in scans(lines, notation):
            if not scanned.jumps:
                without_jumps = without_jumps if without_jumps.remarks else scanned
                continue
            tried = _interpret(scanned, context)
            if not tried.error or isinstance(tried.error, Ambiguous):
                legal = _with_goal_and_remarks(tried, scanned, context)
                if not notation.languages:
                    return legal
                with_initials.append((legal, notation.languages))
                break
            failures.append((_score(tried, scanned), tried.error))
            has_jumps |= not scanned.is_a_guess
    if with_initials:
        return in_the_texts_language(with_initials, context.text)
    if has_jumps or (failures and not context.headers.lines and not context.pictures):
        raise max(failures, key=lambda failure: failure[0])[1]

    _refuse_unknown_notation(lines, context)
    position = _interpret(without_jumps, context)
    if position.error and not isinstance(position.error, Ambiguous):
        raise position.error
    return _with_goal_and_remarks(position, without_jumps, context)


def _score(failed: Interpretation, scanned: Scan) -> int:
    return (
        _SCORE_PER_LEGAL_JUMP * failed.progress
        - _PENALTY_IF_UNTIDY * (not scanned.is_tidy)
        - _PENALTY_FOR_A_GUESS * scanned.is_a_guess
    )


def _refuse_unknown_notation(lines: list[Line], context: _Context) -> None:
    """Check a text in which no jumps were found, before it is taken for a position.

    The words under its headers or its picture could be jumps in a notation that the reader does
    not know. They are a remark only if the text gives its pegs, and they include a real word.
    """
    headers, pictures = context.headers, context.pictures
    if not (headers.lines or pictures):
        raise Malformed(Cause.NO_JUMPS)
    gives_pegs = pictures or headers.pegs or headers.empty
    top = min(headers.lines.values() or [pictures[0].line])
    for number, text in lines:
        is_remark = (gives_pegs and _LONG_WORD.search(text)) or HEADER.fullmatch(text)
        if number >= top and not is_remark and _TWO_LETTERS.search(text):
            raise Malformed(Cause.NOT_A_JUMP, text).on(number)


def _interpret(scanned: Scan, context: _Context) -> Interpretation:
    """Play the jumps from the headers' start, else the picture's, the given one, or a guess."""
    jumps, roles = scanned.jumps, PictureRoles.of(context.pictures, scanned.jumps)
    headers, later = context.headers, roles.along_the_way

    def on_the_board(read_on: legality.ReadOn) -> Interpretation:
        if context.board:
            return read_on(context.board)
        return legality.on_any_board(jumps, read_on, context.board_in_title)

    if headers.pegs is not None or headers.empty is not None:
        tried = on_the_board(lambda board: _from_headers(jumps, board, headers))
        return checked_against([roles.start, *later] if roles.start else later, tried, jumps)
    if roles.start:
        return from_picture(jumps, roles.start, later)
    if context.start or not jumps:
        start = context.start or Position.usual(context.board or ENGLISH)
        tried = legality.from_start(jumps, start)
    else:
        tried = on_the_board(lambda board: legality.on_board(jumps, board))
    tried = checked_against(later, tried, jumps)
    if tried.error and len(later) == 1:  # the start may be drawn under its jumps
        from_below = from_picture(jumps, later[0], [])
        return from_below if from_below.progress > tried.progress or not from_below.error else tried
    return tried


def _from_headers(jumps: Sequence[WrittenJump], board: Board, headers: Headers) -> Interpretation:
    """Start from the holes that a header lists. If it gives numbers, the jumps use the same."""
    names = (headers.empty if headers.pegs is None else headers.pegs) or []
    make_start = Position.without if headers.pegs is None else Position.of

    def start_in(numbering: Numbering) -> Position:
        return make_start(board, dict.fromkeys(numbering.find(name) or "" for name in names))

    own_names, *others = usual_numberings(board)
    fitting = [numbering for numbering in others if names and all(map(numbering.find, names))]
    if not fitting or all(map(own_names.find, names)):
        try:
            holes = [own_names.find(name) or name for name in names]
            return legality.from_start(jumps, make_start(board, holes))
        except RulesError as error:
            line = headers.lines.get("pegs") or headers.lines["empty"]
            return Interpretation(Game.on(board), own_names, error.on(line))
    tried = [play(jumps, start_in(numbering), numbering) for numbering in fitting]
    usual = [one for one in tried if jumps and one.game.start == Position.usual(board)]
    legal = legality.the_legal_one(usual) or legality.the_legal_one(tried)
    return legal or legality.furthest(tried, jumps)


def _with_goal_and_remarks(
    chosen: Interpretation, scanned: Scan, context: _Context
) -> Interpretation:
    """Complete an interpretation and its alternatives. Refuse jumps that go on after the goal."""
    game, listed = chosen.game, context.headers.goal
    roles = PictureRoles.of(context.pictures, scanned.jumps)
    given = ONE_PEG if roles.start else context.goal
    try:
        goal = Goal.of(game.board, listed) if listed else roles.goal_for(chosen) or given
    except RulesError as error:
        raise error.on(error.line or context.headers.lines.get("goal", 0)) from None
    try:
        game = Game.at(game.start, goal).replay(map(str, game.jumps))
    except RulesError as error:
        index = error.index or 0
        raise blame(error, index, scanned.jumps, game) if scanned.jumps else error from None
    # With pegs and holes swapped, a pictured goal would have more pegs than its start.
    alternatives = chosen.alternatives if chosen.error or not roles.goal else []
    legends = context.pictures[0].unread_legends if context.pictures else ()
    return chosen._replace(
        game=game,
        remarks=sorted([*legends, *scanned.remarks], key=lambda remark: remark.line),
        alternatives=[_with_goal_and_remarks(other, scanned, context) for other in alternatives],
    )
