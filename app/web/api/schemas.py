"""Every request and reply of the API, with its conversion to or from the program's own types.

A route's annotations name its schemas. Their docstrings and descriptions go into /openapi.json,
and docs/api.md says what is promised of them.
"""

import datetime
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from app import coach, content, rules
from app.coach import teaching
from app.rules.drawn_boards import DRAWN_ID, LATTICES
from app.web.language import gettext as _
from app.web.language import pgettext
from app.web.limits import MAX_LINK, MAX_TEXT


def _documented(**schema: object) -> Meta:
    """Put a constraint in the OpenAPI file only. The rules enforce it, with a clearer message."""
    return Meta(extra_json_schema=schema)


Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Hole = Annotated[str, _documented(pattern="^[a-z][0-9]{1,2}$", examples=["d4"])]
Jump = Annotated[str, _documented(pattern="^[a-z][0-9]{1,2}-[a-z][0-9]{1,2}$", examples=["d2-d4"])]
BoardId = Annotated[
    Text,
    _documented(
        pattern=f"^({'|'.join(rules.BOARDS)}|{DRAWN_ID})$",
        examples=["english", "square-5x5-1ffffff"],
    ),
]
Pegs = Annotated[list[Hole], _documented(minItems=1, uniqueItems=True)]
Count = Annotated[int, Meta(ge=1)]
Best = Annotated[Count, Meta(description="Pegs left by the best line found.")]
AtLeast = Annotated[Count, Meta(description="It is proved that no line leaves fewer pegs.")]
Index = Annotated[int, Meta(ge=0)]
Date = Annotated[datetime.date, Meta(examples=["2027-01-31"])]
Line = Annotated[
    list[Jump], Meta(description="Jumps that keep the outlook. They may stop before the end.")
]
Winnable = Annotated[
    bool | None, Meta(description="True if a win is known, false if none is possible, else null.")
]
Notice = Annotated[str, Meta(description="Present when one of the coach's tables cannot be read.")]


def names(jumps: Iterable[rules.Jump]) -> list[str]:
    return [jump.name for jump in jumps]


# Requests.


class Setup(Struct, kw_only=True):
    board: BoardId | None = None
    start: Pegs | None = None

    def read_board(self) -> rules.Board | None:
        return None if self.board is None else rules.board_named(self.board)

    def read_start(self, board: rules.Board | None = None) -> rules.Position:
        """Pass `board` if it has been read already, so that all of a game is on the same object."""
        board = board or self.read_board() or rules.ENGLISH
        if self.start is None:
            return rules.Position.usual(board)
        return rules.Position.of(board, self.start)


class SetupWithGoal(Setup, kw_only=True):
    goal: Annotated[Pegs, Meta(description="The pegs to end with.")] | UnsetType | None = UNSET

    def read_goal(self, board: rules.Board) -> rules.Goal:
        if self.goal is None or self.goal is UNSET:
            return rules.ONE_PEG
        return rules.Goal.of(board, self.goal)


class Game(SetupWithGoal, kw_only=True):
    """`start` lists the holes that hold a peg; null is the board's usual start.

    With no `goal`, one peg anywhere wins.
    """

    jumps: list[Jump] | None = None

    @staticmethod
    def of(game: rules.Game) -> "Game":
        start = None if game.start.bits == game.board.usual_start else game.start.pegs
        goal = game.goal.exactly.pegs if game.goal.exactly else UNSET
        return Game(board=game.board.id, start=start, goal=goal, jumps=names(game.jumps))

    def read(self) -> rules.Game:
        start = self.read_start()
        return rules.Game.at(start, self.read_goal(start.board)).replay(self.jumps or ())


class Move(Game, kw_only=True):
    jump: Annotated[Jump, Meta(max_length=MAX_TEXT)]


class Explain(Game, kw_only=True):
    """`then` lists the jumps that came after, if the game went on."""

    then: list[Jump] | None = None

    def read_later(self, game: rules.Game) -> list[rules.Position]:
        """Return the position after each jump of `then`, which goes on from `game`."""
        played = self.jumps or []
        whole = rules.Game.at(game.start, game.goal).replay(played + (self.then or []))
        return whole.history[len(played) + 1 :]


class Import(SetupWithGoal, kw_only=True):
    text: Annotated[str, _documented(maxLength=MAX_TEXT, examples=["1. 46-44 2. 65-45"])]

    def __post_init__(self) -> None:
        # A player can paste too much, so this message is ours, and is translated.
        if len(self.text) > MAX_TEXT:
            raise ValueError(_("The text is over {n} characters long.").format(n=MAX_TEXT))


class Link(Struct):
    link: Annotated[str, Meta(max_length=MAX_LINK, pattern="^[!-~]+$")]


class OneBoard(Struct):
    id: BoardId


class Day(Struct):
    date: Date


class DatedSetup(Setup, kw_only=True):
    date: Date


# Replies.


class Health(Struct):
    status: str


class Board(Struct):
    id: BoardId
    lattice: Annotated[str, _documented(enum=list(LATTICES))]
    holes: list[Hole]
    lines: list[Annotated[list[Hole], _documented(minItems=3, maxItems=3)]]
    start: list[Hole]
    points: dict[str, Annotated[list[float], _documented(minItems=2, maxItems=2)]]
    lost_starts: list[Hole]
    winnable_starts: list[Hole]

    @staticmethod
    @rules.cached_by_board
    def of(board: rules.Board) -> "Board":
        lost = coach.lost_starts(board)
        # On a named board, a test finds a win from every other start.
        unproved = board.holes if board.is_drawn else {*lost, *board.unwinnable_starts}
        return Board(
            id=board.id,
            lattice=board.lattice.name,
            holes=list(board.holes),
            lines=[[jump.origin, jump.over, jump.landing] for jump in board.jumps],
            start=rules.Position(board, board.usual_start).pegs,
            points={h: [round(p.real, 3), round(p.imag, 3)] for h, p in board.points.items()},
            lost_starts=lost,
            winnable_starts=[hole for hole in board.distinct_holes if hole not in unproved],
        )


class Boards(Struct):
    boards: list[Board]


class State(Struct):
    game: Game
    pegs: list[Hole]
    legal: list[Jump]
    status: rules.Status
    moves: Annotated[Index, Meta(description="Consecutive jumps by one peg are one move.")]

    @staticmethod
    def of(game: rules.Game) -> "State":
        legal = names(game.legal_jumps)
        return State(Game.of(game), game.position.pegs, legal, game.status, game.moves)


class Reading(State):
    reading: Annotated[str, Meta(description="How the text was understood, for a person.")]


class Imported(Reading):
    others: Annotated[list[Reading], Meta(description="Less likely readings that are legal too.")]


class Outlook(Struct, kw_only=True):
    """What can still be reached. If the game has a goal, only `winnable` is given."""

    winnable: Winnable
    best: Best | UnsetType = UNSET
    at_least: AtLeast | UnsetType = UNSET
    exact: bool | UnsetType = UNSET


def outlook(of: coach.Outlook, goal: rules.Goal) -> dict[str, Any]:
    """Return the fields of an Outlook, for the replies that extend it."""
    winnable = of.is_winnable(goal)
    if goal.exactly:
        return {"winnable": winnable}
    return {"winnable": winnable, "best": of.best, "at_least": of.at_least, "exact": of.exact}


class Package(Struct):
    """A package clears `block`. It is the `count` jumps of a line from `index` on.

    `helper` is the hole that the helper starts and ends on, then the one that it waits on.
    """

    kind: teaching.Kind
    block: list[Hole]
    helper: tuple[Hole, Hole] | None
    index: Index
    count: Count

    @staticmethod
    def among(stretches: Iterable[teaching.Stretch]) -> "list[Package]":
        found, index = [], 0
        for jumps, package in stretches:
            if package:
                found.append(
                    Package(package.kind, package.block, package.helper, index, len(jumps))
                )
            index += len(jumps)
        return found


class Hint(Outlook, kw_only=True):
    jump: Jump | None
    packages: Annotated[list[Package], Meta(description="On a stored plan, that of `jump`.")]
    line: Line
    notice: Notice | UnsetType = UNSET


class Solution(Outlook, kw_only=True):
    jumps: list[Jump]
    packages: list[Package]
    notice: Notice | UnsetType = UNSET


class JumpOutlook(Outlook, kw_only=True):
    jump: Jump


class Analysis(Outlook, kw_only=True):
    jumps: list[JumpOutlook]
    line: Line
    notice: Notice | UnsetType = UNSET


class Review(Struct, kw_only=True):
    """Each list has the start, then the position after each jump."""

    winnable: list[Winnable]
    best: list[Count] | UnsetType = UNSET
    at_least: list[Count] | UnsetType = UNSET
    exact: bool | UnsetType = UNSET
    mistake: Index | None
    notice: Notice | UnsetType = UNSET


class Reason(Struct, kw_only=True):
    """Why a position is lost.

    The kind `class` comes with `colours`, `stranded` with `holes`, and `searched` with `endings`
    and `later`. If no jump is left, the last two kinds also have `stuck`: the holes to look at.
    """

    kind: Literal["class", "stranded", "searched"]
    text: str
    colours: list[list[Hole]] | UnsetType = UNSET
    holes: list[Hole] | UnsetType = UNSET
    endings: list[list[Hole]] | UnsetType = UNSET
    later: Count | UnsetType | None = UNSET
    stuck: list[Hole] | UnsetType = UNSET


class Explanation(Struct):
    winnable: Winnable
    reason: Reason | None
    notice: Notice | UnsetType = UNSET


class SecondChance(Struct):
    """A position near the game's that can be won. If none is found, all three fields are null.

    From `start`, `jumps` lead to the game's position, and `solution` meets the goal.
    """

    start: Pegs | None
    jumps: list[Jump] | None
    solution: list[Jump] | None
    notice: Notice | UnsetType = UNSET


class Shortest(Struct):
    """A win from the game's position, in the fewest moves found. It is null if none is known."""

    jumps: list[Jump] | None
    moves: Index | None
    proved: Annotated[bool, Meta(description="No win has fewer moves, or there is no win at all.")]
    notice: Notice | UnsetType = UNSET


class Suspects(Struct):
    """Whether a game from the usual start can reach a position. It is null off the English board.

    If none can, `holes` lists each hole where one peg more or fewer would mend that.
    """

    reachable: bool | None
    holes: list[Hole]
    notice: Notice | UnsetType = UNSET


class Finish(Struct):
    hole: Hole
    winnable: Winnable


class Finishes(Struct):
    finishes: list[Finish]
    notice: Notice | UnsetType = UNSET


class Puzzle(Struct):
    id: str
    game: Game

    @staticmethod
    def of(puzzle: content.Puzzle) -> "Puzzle":
        return Puzzle(puzzle.id, Game.of(puzzle.game))


class Puzzles(Struct):
    puzzles: list[Puzzle]


class SolvedPuzzle(Puzzle):
    solution: list[Jump]

    @staticmethod
    def of(puzzle: content.Puzzle) -> "SolvedPuzzle":
        return SolvedPuzzle(puzzle.id, Game.of(puzzle.game), names(puzzle.solution))


class GradedPuzzle(SolvedPuzzle):
    grade: Count
    par: Annotated[Count, Meta(description="The moves that its solution takes.")]
    proved: Annotated[bool, Meta(description="No solution takes fewer.")]
    star_moves: Annotated[Count, Meta(description="The moves that earn the third star.")]

    @staticmethod
    def graded(graded: content.Graded) -> "GradedPuzzle":
        puzzle = graded.puzzle
        game, solution = Game.of(puzzle.game), names(puzzle.solution)
        return GradedPuzzle(
            puzzle.id, game, solution, graded.grade, graded.fewest, graded.proved, graded.par
        )


class QrCode(Struct):
    svg: Annotated[str, Meta(description="Black on white, with the margin that a reader needs.")]
    modules: Annotated[Count, Meta(description="The little squares across, with that margin.")]

    @staticmethod
    def of(link: str) -> "QrCode":
        import segno  # imported late, so that the server starts sooner

        code = segno.make_qr(link)
        width, _height = code.symbol_size()
        return QrCode(code.svg_inline(omitsize=True, light="#fff"), int(width))


class Collection(Struct):
    id: str
    title: str
    puzzles: list[GradedPuzzle]


class Library(Struct):
    collections: list[Collection]


class Lesson(Struct):
    id: str
    title: str
    steps: list[SolvedPuzzle]

    @staticmethod
    def of(lesson: content.Lesson) -> "Lesson":
        steps = [SolvedPuzzle.of(step.puzzle) for step in lesson.played]
        return Lesson(lesson.id, pgettext("lesson", lesson.title), steps)


class Lessons(Struct):
    lessons: list[Lesson]


class Daily(Struct):
    date: Date
    game: Game
    par: Annotated[Count, Meta(description="The fewest moves that win, as `solution` does.")]
    solution: list[Jump]

    @staticmethod
    def on(day: datetime.date) -> "Daily":
        puzzle = content.daily(day)
        solution = names(puzzle.solution)
        return Daily(day, Game.of(puzzle.game), puzzle.game.replay(solution).moves, solution)


class Identity(Struct):
    """The figure, or the date of the daily puzzle, that has a start."""

    figure: str | None
    daily: Annotated[str, _documented(format="date")] | None


class Fault(Struct):
    code: str
    message: str
    index: Index | UnsetType = UNSET
    line: Annotated[Count, Meta(description="The line of an imported text.")] | UnsetType = UNSET
    readings: (
        Annotated[list[Reading], Meta(description="The readings of an ambiguous text.")] | UnsetType
    ) = UNSET


class Error(Struct):
    error: Fault
