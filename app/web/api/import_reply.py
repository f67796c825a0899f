"""The reply of /api/import: the games that a pasted text could mean, each with an explanation."""

from msgspec.structs import asdict

from app.notation import Interpretation, Style, read
from app.rules import ENGLISH, Board
from app.web.api import schemas
from app.web.error_handlers import AmbiguousImport
from app.web.language import gettext as _
from app.web.language import isolated, ngettext

MAX_REMARKS = 12
MAX_REMARK_LENGTH = 60  # enough to recognise a legend that was not understood


def imported(sent: schemas.Import) -> schemas.Imported:
    board = sent.read_board()
    start = None if sent.start is None else sent.read_start(board)
    best = read(sent.text, board, start, sent.read_goal(board or ENGLISH))
    first, *others = map(_reading, (best, *best.alternatives))
    if best.error:
        raise AmbiguousImport(best.error, [first, *others])
    return schemas.Imported(**asdict(first), others=others)


def _reading(interpretation: Interpretation) -> schemas.Reading:
    state = schemas.State.of(interpretation.game)
    return schemas.Reading(**asdict(state), reading=" ".join(_sentences(interpretation)))


def _sentences(interpretation: Interpretation) -> list[str]:
    """Tell the player how the text was understood, so that they can notice a misreading."""
    game = interpretation.game
    board, start, goal = game.board, game.start, game.goal.exactly
    name = _name_of(board)
    empty = [hole for hole in board.holes if hole not in start]
    if len(empty) == 1:
        sentences = [_("{board}, starting with {hole} empty.").format(board=name, hole=empty[0])]
    else:
        pegs = ngettext(
            "{board}, starting with {n} peg.", "{board}, starting with {n} pegs.", len(start)
        )
        sentences = [pegs.format(board=name, n=len(start))]
    if symbol := interpretation.peg_symbol:
        sentences.append(_("In the picture, “{symbol}” is a peg.").format(symbol=symbol))
    if goal:
        aim = ngettext("Goal: one peg, on {holes}.", "Goal: {n} pegs, on {holes}.", len(goal))
        sentences.append(aim.format(n=len(goal), holes=", ".join(goal.pegs)))
    if jumps := game.jumps:
        played = ngettext("{n} jump: {first}.", "{n} jumps, beginning with {first}.", len(jumps))
        sentences.append(played.format(n=len(jumps), first=jumps[0]))
    sentences.append(_styles().get(interpretation.numbering.style, ""))
    if remarks := interpretation.remarks:
        listed = [
            _("“{word}” (line {line})").format(word=isolated(word[:MAX_REMARK_LENGTH]), line=line)
            for word, line in remarks[:MAX_REMARKS]
        ]
        more = ["…"] * (len(remarks) > MAX_REMARKS)
        sentences.append(_("Passed over: {remarks}.").format(remarks=", ".join(listed + more)))
    return list(filter(None, sentences))


def _name_of(board: Board) -> str:
    if not board.is_drawn:
        return _(board.name)
    names = {
        "square": _("{size}-hole board"),
        "diagonal": _("{size}-hole diagonal board"),
        "triangular": _("{size}-hole triangular board"),
    }
    return names[board.lattice.name].format(size=len(board.holes))


def _styles() -> dict[Style, str]:
    """A sentence for each way to name holes, except the game's own, which needs none."""
    return {
        Style.FROM_1: _("Holes are numbered row by row, from 1."),
        Style.FROM_0: _("Holes are numbered row by row, from 0."),
        Style.DIGITS: _("A hole is two digits: its row, then its column."),
        Style.LETTERS: _("A hole is one letter, with x in the centre."),
        Style.ROW_FIRST_FROM_0: _("Pairs are row, then column, from 0."),
        Style.ROW_FIRST_FROM_1: _("Pairs are row, then column, from 1."),
        Style.COLUMN_FIRST_FROM_0: _("Pairs are column, then row, from 0."),
        Style.COLUMN_FIRST_FROM_1: _("Pairs are column, then row, from 1."),
        Style.FROM_THE_BOTTOM: _("Rows are counted from the bottom."),
        Style.LABELS: _("Holes are named by the picture’s labels."),
    }
