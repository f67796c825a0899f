"""The notations for jumps. The reader tries them in order, until one gives a legal game.

To add a notation, write a phrase (see `phrases.py`) or a function that rewrites a line, and yield
it from `notations_for`.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from app.notation.jumps import phrases
from app.notation.jumps.encyclopedia import uncapitalised
from app.notation.jumps.phrases import Steps, pattern
from app.notation.jumps.written_jump import ONE_LETTER, PAIR
from app.notation.lines import single_spaced
from app.notation.words import ENGLISH_CODE, LANGUAGES, any_word, one_of, words_for

_TWO_DIGITS = r"(\d)[ ]?[,;][ ]?(\d)"
_PAIR = pattern(
    rf"""
      [(\[] {_TWO_DIGITS} [)\]]                   # (1,3)
    | \b {_TWO_DIGITS} \b                         # 1,3
    | \b {any_word("jumps.row")} [ ]?(\d) [ ,]*   # row 1,
      {any_word("jumps.column")} [ ]?(\d) \b      # column 3
    """
)
_FOUR_DIGITS = pattern(
    r"""
    ^ \W*+ (?: \d{1,2} \W+ )??               # perhaps the move's number
    (\d) \W+ (\d) \W+ (\d) \W+ (\d) \W* $    # 1 3 3 3
    """
)
_PLAIN_JUMP = pattern(r"[a-z]\d [-→ ]+ [a-z]\d | \d-\d")
_USUAL = (phrases.PEG_OVER, phrases.DIRECTION, phrases.KNOWN_LINK)


class Notation(NamedTuple):
    """A line is rewritten, and then each of its holes takes the first phrase that follows it."""

    patterns: Sequence[re.Pattern[str]] = _USUAL
    rewrite: Callable[[str], str] = str
    # A guess finds jumps in many texts that have none, so its errors count for less.
    is_a_guess: bool = False
    steps: Steps = phrases.STEP_OF
    look_alikes: Collection[str] = words_for("directions.look_alikes")  # of its directions
    languages: Sequence[str] = ()  # for initials, the codes of the languages that use them


def notations_for(lines: Sequence[str]) -> Iterator[Notation]:
    """The notations that these lines could be in."""
    text = "\n".join(lines)
    has_pairs = any(join_pairs(line) != line for line in lines)
    if has_pairs:
        yield Notation(rewrite=join_pairs)
    yield Notation()
    if "→" in text:  # "b3 → c1 ↓" is two jumps
        yield Notation((phrases.RIGHT_ARROW, *_USUAL), is_a_guess=True)
    if not _PLAIN_JUMP.search(text):  # among those, "f3 d" is a typo and does not mean "f3 down"
        yield from _with_initials(text)
    in_threes = Notation((phrases.THREE_HOLES, *_USUAL), is_a_guess=True)
    if phrases.THREE_HOLES.search(text):
        yield in_threes
    if has_pairs:
        yield in_threes._replace(rewrite=join_pairs)
    if ONE_LETTER in text:
        yield Notation(rewrite=uncapitalised, is_a_guess=True)


def join_pairs(line: str) -> str:
    """Make one word of each pair in `(1,3) to (3,3)`, `3,1-3,3` or `1 3 3 3`."""
    line = _FOUR_DIGITS.sub(r"\1,\2-\3,\4", line)
    return single_spaced(_PAIR.sub(lambda found: f" {PAIR}{''.join(found.groups(''))} ", line))


def _with_initials(text: str) -> Iterator[Notation]:
    """A notation for each set of initials that the text uses. All but the English are guesses."""
    sets = [(phrases.steps_of(one), each.code) for each in LANGUAGES for one in each.initials]
    for steps in {tuple(steps.items()): steps for steps, _ in sets}.values():
        if pattern(rf"[ :(,]{one_of(steps)}\b").search(text):
            codes = [code for other, code in sets if other == steps]
            is_a_guess = ENGLISH_CODE not in codes
            yield Notation(
                (*_USUAL, phrases.initial(steps)),
                is_a_guess=is_a_guess,
                steps=phrases.STEP_OF | steps,
                look_alikes=steps if is_a_guess else (),
                languages=codes,
            )
