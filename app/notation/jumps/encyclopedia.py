"""The encyclopedia's notation, as in `ex, lj, ck`. Each hole is one letter, and case matters."""

import re
from itertools import pairwise

from app.notation.jumps.numberings import LETTERS
from app.notation.jumps.written_jump import ONE_LETTER
from app.notation.lines import single_spaced
from app.notation.words import words_for
from app.rules import FRENCH

_JUMPS = {(jump.origin, jump.landing) for jump in FRENCH.jumps}
_CHAIN = re.compile(r"(?<![^\W\d])[A-Za-z](?:(?: ?[-→] ?)?[A-Za-z]){0,12}\b(?!')")  # e-x, CKI
_ASIDE = re.compile(r"^.*:|\([^\W\d_]{4}[^()]{0,80}\)")  # a caption, or (words in brackets)
_START_AND_FINISH = re.compile(r"^[A-Za-z] ?: ?[A-Za-z] ?=")  # "x:x="
_FIRST_LETTER = re.compile(rf"^(\W*+\d*+\W*+{ONE_LETTER})(6[5-9]|[78]\d|90)\b")  # A to Z
_SHORT_WORDS = words_for("remarks.short_words")


def has_letter_moves(line: str) -> bool:
    """Among other words it takes two moves to count, because "ox" and "AI" are words as well."""
    words = [word for word in _CHAIN.findall(_ASIDE.sub("", line)) if len(word) > 1]
    moves = sum(map(_is_a_move, words))
    return moves > 1 or moves == len(words) == 1


def with_holes_for_letters(line: str) -> str:
    """Rewrite each move. A short word that stands by itself is one too, so a typo is refused."""

    def rewritten(word: re.Match[str]) -> str:
        letters = list(filter(str.isalpha, word[0]))
        beside = word.string[: word.start()].rstrip()[-1:] + word.string[word.end() :].lstrip()[:1]
        is_short = len(letters) <= 3 and word[0].lower() not in _SHORT_WORDS
        if _is_a_move(word[0]) or (is_short and not any(map(str.isalnum, beside))):
            return " " + "-".join(f"{ONE_LETTER}{ord(letter)}" for letter in letters)
        return word[0]

    return single_spaced(_CHAIN.sub(rewritten, _START_AND_FINISH.sub("", line)))


def uncapitalised(line: str) -> str:
    """In a rewritten line, undo what a word processor does when it turns `ex` into `Ex`."""
    return _FIRST_LETTER.sub(lambda found: f"{found[1]}{ord(chr(int(found[2])).lower())}", line)


def _is_a_move(word: str) -> bool:
    pairs = list(pairwise(map(LETTERS.get, filter(str.isalpha, word))))
    # No peg can jump straight back, as it would in "xoxo".
    goes_back = any(jump == then[::-1] for jump, then in pairwise(pairs))
    return bool(pairs) and not goes_back and _JUMPS.issuperset(pairs)
