"""Chooses between the games that initials mean in different languages.

In `c4 O`, the peg may go east (Ost), up (oben) or west (ouest, oeste). Each language's initials
are a notation of their own, and legality nearly always leaves just one. This is for the rest.
"""

from collections.abc import Sequence

from app.notation.jumps.interpretation import Interpretation
from app.notation.words import ENGLISH_CODE, likeliest_languages
from app.rules import Ambiguous, Cause

# A legal game, and the codes of the languages whose initials give it.
Candidate = tuple[Interpretation, Sequence[str]]


def in_the_texts_language(candidates: Sequence[Candidate], text: str) -> Interpretation:
    """The text's other words decide. If they do not, English does, or else the text is ambiguous.

    English initials turn up in texts of any language, so their game is offered in every case.
    """
    # A game with fewer jumps has passed over some initials that it does not know.
    most = max(one.progress for one, _ in candidates)
    candidates = [(one, codes) for one, codes in candidates if one.progress == most]
    if len(candidates) == 1:
        return candidates[0][0]
    likeliest = likeliest_languages(text, {code for _, codes in candidates for code in codes})
    english = [one for one, codes in candidates if ENGLISH_CODE in codes]
    likely = [one for one, codes in candidates if likeliest.intersection(codes)]
    first, *rivals = _different(likely)
    others = [*first.alternatives, *_different([first, *rivals, *english])[1:]]
    if rivals and ENGLISH_CODE not in likeliest:
        jumps = ", ".join(str(one.game.jumps[0]) for one in (first, *others))
        first = first._replace(error=Ambiguous(Cause.SEVERAL_READINGS, jumps))
    return first._replace(alternatives=others)


def _different(tried: Sequence[Interpretation]) -> list[Interpretation]:
    """The first interpretation of each game."""
    by_game: dict[tuple[str, ...], Interpretation] = {}
    for one in tried:
        by_game.setdefault((one.game.board.id, *map(str, one.game.jumps)), one)
    return list(by_game.values())
