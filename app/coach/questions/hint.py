"""What to play next: a hint, a solution, or the outlook of every jump."""

from collections.abc import Iterable
from typing import NamedTuple

from app.coach.answer import ALWAYS_EXACT, BEAMS, EXHAUSTIVE, NARROW, Outlook, Study
from app.coach.questions.line import best_line
from app.coach.sources import Inquiry
from app.rules import Game, Jump


class Advice(NamedTuple):
    outlook: Outlook
    line: list[Jump]  # jumps that keep that outlook


class Analysis(NamedTuple):
    advice: Advice
    after: dict[Jump, Outlook]


def hint(inquiry: Inquiry, game: Game) -> Advice:
    """One jump from the table. A search gives its whole line, which it may not find again."""
    if study := inquiry.look_up(game.position):
        jump = next(best_line(game, study), None)
        return Advice(study.outlook, [jump] if jump else [])
    return solution(inquiry, game)


def solution(inquiry: Inquiry, game: Game) -> Advice:
    if study := inquiry.look_up(game.position):
        return _advise(game, study)
    return _opening_line(inquiry, game) or _advise(game, _search(inquiry, game))


def analysis(inquiry: Inquiry, game: Game) -> Analysis:
    if study := inquiry.look_up(game.position):
        return Analysis(Advice(study.outlook, []), _read_off(game, study))
    study = _search(inquiry, game)
    if study.complete:
        return Analysis(_advise(game, study), _read_off(game, study))

    found = {jump: inquiry.study(game.position.after(jump), NARROW) for jump in game.legal_jumps}
    proved = all(after.outlook.exact for after in found.values())
    if not proved and (complete := inquiry.search.exhaust(game.position)):
        return Analysis(_advise(game, complete), _read_off(game, complete))
    return _combine(game, found, filter(None, [_opening_line(inquiry, game), _advise(game, study)]))


def _search(inquiry: Inquiry, game: Game) -> Study:
    return inquiry.search.study(game.position, BEAMS + EXHAUSTIVE)


def _advise(game: Game, study: Study) -> Advice:
    return Advice(study.outlook, list(best_line(game, study)))


def _opening_line(inquiry: Inquiry, game: Game) -> Advice | None:
    """The rest of the start's own best line, if the game has followed it so far.

    A beam may not find again, one jump later, the line that it found from the start.
    Going back to that line means that following the hints never loses it.
    """
    played = len(game.jumps)
    if not played or len(game.position) <= ALWAYS_EXACT:
        return None
    opening = _advise(Game.at(game.start, game.goal), inquiry.study(game.start, BEAMS))
    if opening.outlook.exact and tuple(opening.line[:played]) == game.jumps:
        return Advice(opening.outlook, opening.line[played:])
    return None


def _read_off(game: Game, complete: Study) -> dict[Jump, Outlook]:
    return {jump: complete.after(game.position.bits ^ jump.flips) for jump in game.legal_jumps}


def _combine(game: Game, found: dict[Jump, Study], lines: Iterable[Advice]) -> Analysis:
    """Make one consistent answer of partial searches, from here and from each jump."""
    after = {jump: study.outlook for jump, study in found.items()}
    advice = min(lines, key=lambda advice: advice.outlook.best)
    finest = min(after, key=lambda jump: after[jump].best)
    if after[finest].best < advice.outlook.best:
        line = [finest, *best_line(game.play(str(finest)), found[finest])]
    else:
        line = advice.line
        after[line[0]] = after[line[0]]._replace(best=advice.outlook.best)
    at_least = min(outlook.at_least for outlook in after.values())
    return Analysis(Advice(Outlook(after[line[0]].best, at_least), line), after)
