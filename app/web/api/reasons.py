"""Puts the coach's reason for a loss into words that a child can follow."""

from collections.abc import Sequence

from app.coach.classes import counts_by_colour
from app.coach.questions.explain import Reason, Searched, Stranded, WrongClass
from app.rules import Game, Position
from app.web.api import schemas
from app.web.language import gettext as _
from app.web.language import ngettext


def reason_reply(reason: Reason, game: Game) -> schemas.Reason:
    reply = _reply(reason, game)
    # Where no jump is left, that is the reason which the player can see on the board.
    is_blocked = not game.legal_jumps and len(game.position) > game.goal.pegs
    if is_blocked and not isinstance(reason, WrongClass):
        reply.text, reply.stuck = _blocked(game.position)
    return reply


def _blocked(position: Position) -> tuple[str, list[str]]:
    """Say why no peg can jump, and return the holes to look at."""
    board = position.board
    pairs = [(jump.origin, jump.over) for jump in board.jumps]
    touching = {hole for pair in pairs if all(h in position for h in pair) for hole in pair}
    alone = [hole for hole in position.pegs if hole not in touching]
    if not touching:
        return _("No jump is left: every peg is stranded, with no neighbour to jump over."), alone
    if not alone:
        empty = [hole for hole in board.holes if hole not in position]
        return _("No jump is left: no empty hole has two pegs in a row next to it."), empty
    text = ngettext(
        "No jump is left: the peg on {holes} is stranded, and the others have nowhere to land.",
        "No jump is left: the pegs on {holes} are stranded, and the others have nowhere to land.",
        len(alone),
    )
    return text.format(holes=_all_of(alone)), alone


def _reply(reason: Reason, game: Game) -> schemas.Reason:
    match reason:
        case WrongClass(colours):
            return schemas.Reason(kind="class", text=_colour_counts(colours, game), colours=colours)
        case Stranded(holes):
            return schemas.Reason(kind="stranded", text=_stranded(holes, game), holes=holes)
        case Searched(endings, later=later):
            pegs, text = [ending.pegs for ending in endings], _searched(reason, game)
            return schemas.Reason(kind="searched", text=text, endings=pegs, later=later)


def _colour_counts(colours: list[list[str]], game: Game) -> str:
    yellow, blue, red = counts_by_colour(game.position, colours)
    counts = _(
        "Count the pegs: yellow {yellow}, blue {blue}, red {red}."
        " Every jump touches all three colours, and turns odd counts even and even counts odd."
    ).format(yellow=yellow, blue=blue, red=red)
    if not game.goal.exactly:
        return counts + " " + _("So they can never be 1, 0 and 0, as with one last peg.")
    wanted = _all_of(counts_by_colour(game.goal.exactly, colours))
    return counts + " " + _("So they can never be {wanted}, as in the goal.").format(wanted=wanted)


def _stranded(holes: list[str], game: Game) -> str:
    named = _any_of(holes)
    if len(game.position) == game.goal.pegs:
        sentence = _("It ends with a peg on {holes}.")
    elif all(hole in game.position for hole in holes):
        sentence = _("Whatever you do now, a peg stays on {holes}.")
    else:
        sentence = _("Whatever you do now, a peg ends up on {holes}.")
        if not game.goal.exactly:
            sentence += " " + _("At least one other peg is left too.")
    in_the_goal = " " + _("The goal has no peg there.") if game.goal.exactly else ""
    return sentence.format(holes=named) + in_the_goal


def _searched(reason: Searched, game: Game) -> str:
    if not reason.endings:
        return _("Too few pegs are left for the goal.")
    pegs = reason.endings[0].pegs
    if game.goal.exactly:
        ending = _("The nearest one found ends on {holes}.")
    elif reason.are_best:
        ending = ngettext(
            "The best ones leave {n} peg, such as on {holes}.",
            "The best ones leave {n} pegs, such as on {holes}.",
            len(pegs),
        )
    else:
        ending = ngettext(
            "The best one found leaves {n} peg, on {holes}.",
            "The best one found leaves {n} pegs, on {holes}.",
            len(pegs),
        )
    sentences = [
        _("No short reason is known here: every way to go on was ruled out."),
        ending.format(n=len(pegs), holes=_all_of(pegs)),
    ]
    if reason.later:
        sentences.append(_("After jump {n} the reason is plain.").format(n=reason.later))
    return " ".join(sentences)


def _all_of(items: Sequence[object]) -> str:
    return _listed(items, _("{first} and {last}"))


def _any_of(items: Sequence[object]) -> str:
    return _listed(items, _("{first} or {last}"))


def _listed(items: Sequence[object], last_two: str) -> str:
    *first, last = map(str, items)
    return last_two.format(first=", ".join(first), last=last) if first else last
