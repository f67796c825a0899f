"""What should I play? One jump, or all of them."""

from itertools import islice

from app.coach.questions.line import Advice, advise, best_line
from app.coach.search.effort import ALWAYS_EXACT, BEAMS, EXHAUSTIVE
from app.coach.sources import Sources
from app.rules import Game


def hint(sources: Sources, game: Game) -> Advice:
    """One jump from the table. A search gives its whole line, which it may not find again."""
    if answer := sources.table.answer(game.position):
        return Advice(answer.outlook, list(islice(best_line(game, answer), 1)))
    return solution(sources, game)


def solution(sources: Sources, game: Game) -> Advice:
    if answer := sources.table.answer(game.position):
        return advise(game, answer)
    return opening_line(sources, game) or advise(
        game, sources.search.answer(game.position, BEAMS + EXHAUSTIVE)
    )


def opening_line(sources: Sources, game: Game) -> Advice | None:
    """The rest of the start's own best line, if the game has followed it so far.

    A beam may not find again, one jump later, the line that it found from the start.
    Going back to that line means that following the hints never loses it.
    """
    played = len(game.jumps)
    if not played or len(game.position) <= ALWAYS_EXACT:
        return None
    opening = advise(Game.at(game.start, game.goal), sources.answer(game.start, BEAMS))
    if opening.outlook.exact and tuple(opening.line[:played]) == game.jumps:
        return Advice(opening.outlook, opening.line[played:])
    return None
