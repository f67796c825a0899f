"""What would each of my jumps lead to?"""

from typing import NamedTuple

from app.coach.answer import Answer, Outlook
from app.coach.questions.hint import opening_line
from app.coach.questions.line import Advice, advise, best_line
from app.coach.search.effort import BEAMS, EXHAUSTIVE, NARROW
from app.coach.sources import Sources
from app.rules import Game, Jump


class Analysis(NamedTuple):
    advice: Advice
    after: dict[Jump, Outlook]


def analysis(sources: Sources, game: Game) -> Analysis:
    position = game.position
    following = {jump: position.after(jump) for jump in game.legal_jumps}

    def read_off(complete: Answer, advice: Advice) -> Analysis:
        return Analysis(advice, {j: complete.outlook_of(then) for j, then in following.items()})

    if answer := sources.table.answer(position):
        return read_off(answer, Advice(answer.outlook, []))  # the table never loses a line
    answer = sources.search.answer(position, BEAMS + EXHAUSTIVE)
    if answer.complete:
        return read_off(answer, advise(game, answer))

    after = {jump: sources.answer(then, NARROW) for jump, then in following.items()}
    proved = all(then.outlook.exact for then in after.values())
    if not proved and (complete := sources.search.exhaust(position)):
        return read_off(complete, advise(game, complete))
    return _piece_together(game, opening_line(sources, game) or advise(game, answer), after)


def _piece_together(game: Game, advice: Advice, found: dict[Jump, Answer]) -> Analysis:
    """Make partial searches agree: the one from here, and the one after each jump."""
    after = {jump: answer.outlook for jump, answer in found.items()}
    finest = min(after, key=lambda jump: after[jump].best)
    if after[finest].best < advice.outlook.best:
        line = [finest, *best_line(game.play(str(finest)), found[finest])]
    else:
        line = advice.line
        after[line[0]] = after[line[0]]._replace(best=advice.outlook.best)
    at_least = min(outlook.at_least for outlook in after.values())
    return Analysis(Advice(Outlook(after[line[0]].best, at_least), line), after)
