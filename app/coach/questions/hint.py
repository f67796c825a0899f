"""What should I play? One jump, or all of them."""

from itertools import islice

from app.coach.questions.line import Advice, advise, best_line
from app.coach.search.effort import BEAMS, EXHAUSTIVE, is_always_proved
from app.coach.sources import Sources
from app.rules import Game


def hint(sources: Sources, game: Game) -> Advice:
    """One jump from a table. A search gives its whole line, which it may not find again."""
    if answer := sources.look_up(game.position):
        return Advice(answer.outlook, list(islice(best_line(game, answer), 1)))
    return solution(sources, game)


def solution(sources: Sources, game: Game) -> Advice:
    advice = opening_line(sources, game) or advise(
        game, sources.answer(game.position, BEAMS + EXHAUSTIVE)
    )
    # The table of finishes stops in mid-game, where the search takes over.
    reached = game.replay(map(str, advice.line))
    rest = solution(sources, reached).line if reached.legal_jumps else []
    return Advice(advice.outlook, advice.line + rest)


def opening_line(sources: Sources, game: Game) -> Advice | None:
    """The rest of the start's own best line, if the game has followed it so far.

    A beam may not find again, one jump later, the line that it found from the start.
    Going back to that line means that following the hints never loses it.
    """
    played = len(game.jumps)
    if not played or is_always_proved(game.position, game.goal) or sources.look_up(game.position):
        return None
    opening = advise(Game.at(game.start, game.goal), sources.answer(game.start, BEAMS))
    if opening.outlook.exact and tuple(opening.line[:played]) == game.jumps:
        return Advice(opening.outlook, opening.line[played:])
    return None
