"""The analysis: what each legal jump would lead to."""

from typing import NamedTuple

from app.coach.answer import Answer, Outlook, Proof
from app.coach.questions.best_line import Advice, advise
from app.coach.questions.hint import line_from_start
from app.coach.search.beam_widths import BOTH_BEAMS, NARROW_BEAM, is_large
from app.coach.search.greedy import pegs_left_by_greedy_play
from app.coach.solver import Solver
from app.rules import FRENCH, Game, Jump


class Analysis(NamedTuple):
    advice: Advice
    after: dict[Jump, Outlook]


def analysis(solver: Solver, game: Game) -> Analysis:
    position, goal = game.position, game.goal
    if answer := solver.complete_answer(position):
        # A line is worth sending only after a search, which may not find it again. A table gives
        # the same answer every time.
        line = [] if solver.is_classic(position) else advise(game, answer).line
        outlooks = {jump: answer.outlook_of(position.after(jump)) for jump in game.legal_jumps}
        return Analysis(Advice(answer.outlook, line), outlooks)

    known = solver.known_proof(position)
    if known and (outlooks_in_table := _from_french_table(game, known)):
        return Analysis(Advice(Outlook.won(goal), []), outlooks_in_table)
    # On a drawn board the position itself comes first, because its jumps may use up the budget.
    own = solver.answer(position, BOTH_BEAMS) if game.board.is_drawn else None
    # Many positions of a large board stay undecided, and then so would each of their jumps.
    if is_large(game.board) and not known:
        answer = own or solver.answer(position, BOTH_BEAMS)
        if answer.outlook.is_winnable(goal) is None:
            known = solver.search.prove(position)
            if not known and not line_from_start(solver, game):
                return _undecided(game, answer)
    return _by_searching_each_jump(solver, game, known, own)


def _by_searching_each_jump(
    solver: Solver, game: Game, known: Proof | None, own: Answer | None
) -> Analysis:
    # Try a narrow beam after each jump first. It finds most wins cheaply, and positions with many
    # wins are the costliest ones to prove. One proof then covers the undecided jumps.
    position, goal = game.position, game.goal
    following = {jump: position.after(jump) for jump in game.legal_jumps}
    after = {jump: solver.answer(then, NARROW_BEAM, known) for jump, then in following.items()}
    open_jumps = [jump for jump, then in after.items() if then.outlook.is_winnable(goal) is None]
    if game.board is FRENCH and solver.is_always_proved(position):
        # This proof may not give up, and each missed win would make it much larger.
        while open_jumps and (found := solver.search.some_wins(position, open_jumps)):
            after |= found
            open_jumps = [jump for jump in open_jumps if jump not in found]
    if open_jumps and (proof := solver.search.prove(position, open_jumps)):
        after |= {j: after[j].settled_by(proof, following[j], goal) for j in open_jumps}
        open_jumps = []
    # If every jump is now known to win or lose, find how few pegs the losing ones can leave.
    inexact = [jump for jump, then in after.items() if not then.outlook.exact]
    if inexact and not open_jumps and (count := solver.search.exhaust(position, inexact)):
        after |= {j: count._replace(outlook=count.outlook_of(following[j])) for j in inexact}
        inexact = []

    won = any(then.outlook.is_winnable(goal) for then in after.values())
    advice = (open_jumps and line_from_start(solver, game)) or advise(
        game, own or solver.answer(position, BOTH_BEAMS if inexact and not won else NARROW_BEAM)
    )
    return _reconcile(game, advice, after) if after else Analysis(advice, {})


def _from_french_table(game: Game, proof: Proof) -> dict[Jump, Outlook] | None:
    """The outlook after each jump of a winnable position, if the French table decides them all.

    A player who can still win needs to know only which jumps lose. So no search is spent on finding
    how few pegs those would leave.
    """
    if game.board is not FRENCH or game.goal.exactly:
        return None
    position, won = game.position, Outlook.won(game.goal)
    verdicts = {jump: proof(position.bits ^ jump.flips) for jump in game.legal_jumps}
    if None in verdicts.values() or not any(verdicts.values()):
        return None
    return {
        jump: won if wins else Outlook(pegs_left_by_greedy_play(position.after(jump)), won.best + 1)
        for jump, wins in verdicts.items()
    }


def _undecided(game: Game, answer: Answer) -> Analysis:
    """An analysis in which each jump is as undecided as the position, with no more searching."""
    advice = advise(game, answer)
    after = dict.fromkeys(game.legal_jumps, advice.outlook)
    if not game.goal.exactly:
        for jump in after.keys() - advice.line[:1]:
            left = pegs_left_by_greedy_play(game.position.after(jump))
            after[jump] = advice.outlook._replace(best=max(left, advice.outlook.best))
    return Analysis(advice, after)


def _reconcile(game: Game, advice: Advice, found: dict[Jump, Answer]) -> Analysis:
    """Make the search from this position agree with the searches after each jump.

    They are separate beams, so either may have found a better line than the other.
    """
    after = {jump: answer.outlook for jump, answer in found.items()}
    best_jump = min(after, key=lambda jump: after[jump].best)
    if after[best_jump].best < advice.outlook.best:
        line = [best_jump, *advise(game.play(str(best_jump)), found[best_jump]).line]
    else:
        line = advice.line
        after[line[0]] = after[line[0]]._replace(best=advice.outlook.best)
    at_least = min(outlook.at_least for outlook in after.values())
    return Analysis(Advice(Outlook(after[line[0]].best, at_least), line), after)
