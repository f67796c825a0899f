"""Judges which holes and numbers of a text belong to a remark, and which to a faulty jump."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from app.notation.jumps.moves import Move, moves_in
from app.notation.jumps.notations import Notation, join_pairs
from app.notation.jumps.phrases import DIRECTION_WORD, INTO, LETTER, pattern
from app.notation.jumps.written_jump import ONE_LETTER
from app.notation.lines import Line
from app.notation.words import LANGUAGES, any_word, words_for

_KEYWORD = any_word(*(f"headers.{kind}" for kind in ("board", "empty", "start", "pegs", "goal")))
HEADER = pattern(rf"\W*+ (?: {_KEYWORD} | {any_word('headers.hole')} ) \W? [:=,;] [^\w:]*+ [^:]+")
_LIST_OF_NUMBERS = pattern(r"[\d ,]+")
GOAL_IN_THE_CENTRE = pattern(
    rf"""
    \b {any_word("headers.goal_caption")} \W++  # Goal:
    (?: {LETTER}++ [ ] ){{0,3}}?                # the
    {any_word("jumps.centre")} \b               # centre
    """
)

_WORD = pattern(rf"{LETTER}+")
_SIGN = pattern("[-=>→*×]")
_TO = any_word("links.to")
_THEN = any_word("links.and", "links.then", "links.after_a_jump")
_JUMP_WORD = rf"(?: {INTO} | {any_word('jumps.surely', 'jumps.over')} )"
_SURELY_A_JUMP = pattern(rf"\b {_JUMP_WORD} \b | \d [ ] {any_word('jumps.jumps')} [ ] \d")
# "31 left", or the English "3 links".
_COUNT = pattern(rf"\d+ [ ] {any_word('directions.also_counted', 'directions.look_alikes')}")
# What follows the number in "31 jumps" or "33-hole".
_COUNTED_THING = pattern(
    rf"""
    [ -] (?: {any_word("directions.also_counted")}
           | (?! (?: {_JUMP_WORD} | {_THEN} | {DIRECTION_WORD} ) \b ) {LETTER}{{3}} )
    """
)

# What comes before a hole where a jump is expected.
_BEGINS_A_CLAUSE = pattern(
    rf"""
      (?: \W | {_THEN} (?: [ ]{INTO} )? \b )*+  # nothing but signs, or "and then"
    | {LETTER}{{1,3}} [,;]                      # the cell before it, in "NaN,17"
    | \W*+ (?: \w++ [ ] )? {_TO} [ ]            # a mistyped hole, in "1f to 10"
    """
)
# After a jump on the same line, a remark is set off by a sign and has words: " (leaving ".
_BEGINS_A_REMARK = pattern(rf"[\w ,]*+ .+ {LETTER} :? [ ]")
_ONE_MORE_WORD = pattern(rf"[ ] (?P<to> {_TO} [ ] )? (?P<word> \w++ ) \W*")
_DIRECTIONS = words_for("typos.directions")
_MIN_SIMILARITY = 0.7  # enough for "dwon" and "down", but not for "days" and "down"

_PART_OF_ANY_JUMP = pattern(
    rf"""
      \d (?! \d* {LETTER}{{1,3}} (?: [ ]{LETTER}{{3}} | : ) )           # "4f", but not "1st move"
    | \b {any_word("jumps.to_the")} [ ] {any_word("jumps.centre")} \b  # to the centre
    | ^ ,? [ ] {any_word("links.then")} [ ]? \S+ (?: [,;.] | $ )       # d6 up, then r'ght
    | ^ ,? [ ] (?: {_THEN} [ ] )? {INTO} [ ] \S{{1,3}} (?!\S)          # d6 to d4 to f
    """
)
_WORD_OR_ARROW = pattern(rf"(?<!\w') \b {LETTER}+ | [←↑↓→↖↗↙↘]")
_INITIALS = {
    letter for each in LANGUAGES for one in each.initials for way in one for letter in one[way]
}
_BETWEEN_MOVES = {
    word for word in words_for("jumps.jump", "links.and", "links.then") if len(word) > 2
}


def is_unread_header(line: Line, notation: Notation) -> bool:
    """Whether a line like "Goal: centre" or "Goal: (3, 3)" has no jump after its keyword."""
    return HEADER.fullmatch(line.text) is not None and not any(
        move.jumps and not _LIST_OF_NUMBERS.fullmatch(move.text)
        for move in moves_in(line._replace(text=join_pairs(line.text)), notation)
    )


def counts_something(move: Move) -> bool:
    return move.is_number and _COUNTED_THING.match(move.after) is not None


def doubtful_moves(moves: Sequence[Move], *, holes_have_letters: bool) -> list[Move]:
    """The moves whose numbers are probably no holes, as in "Solved in 18 moves on 3 May"."""
    numbered = [move for move in moves if move.is_number and not _SIGN.search(move.text)]
    # A wording that recurs with other numbers is how this text writes its jumps.
    wordings = Counter(words_of(move.before or move.text) for move in numbered)
    has_directions = any(m.jumps[0].direction and not _COUNT.fullmatch(m.text) for m in numbered)

    def is_doubtful(move: Move) -> bool:
        if move.jumps[0].direction:
            return _COUNT.fullmatch(move.text) is not None and not has_directions
        if wordings[words_of(move.before or move.text)] > 1 and not holes_have_letters:
            return False
        if _SURELY_A_JUMP.search(move.text):
            both_count = counts_something(move._replace(after=move.text.removeprefix(move.name)))
            return both_count and counts_something(move)
        return counts_something(move) or bool(words_of(move.before) and words_of(move.text))

    return list(filter(is_doubtful, numbered))


def is_half_a_jump(lone: Move, last: Move | None, openings: set[tuple[str, ...]]) -> bool:
    """Whether a lone hole is a jump with a typo. `last` is the latest move that has jumps.

    The `openings` are the words that the text's jumps begin with, such as "move the peg at".
    """
    if rest := _ONE_MORE_WORD.fullmatch(lone.after.lower()):
        word = rest["word"]
        if (_is_like_a_direction(word) and word not in _DIRECTIONS) or (
            rest["to"] and len(word) < 4
        ):
            return True  # "b3 riht", "f3 to dd"
    if words_of(lone.before) in openings - {()}:
        return True
    is_a_year = lone.is_number and len(lone.name) == 4 and words_of(lone.after)  # 1912: Bergholt
    if is_a_year or counts_something(lone):
        return False
    if _BEGINS_A_CLAUSE.fullmatch(lone.before):
        return True
    if last and last.line == lone.line and not _BEGINS_A_REMARK.fullmatch(lone.before):
        return True
    return bool(last) and not lone.is_number and lone.before.endswith(": ")  # Next: f3


def scraps_of_jumps(gaps: Sequence[Line], moves: Sequence[Move], notation: Notation) -> list[Line]:
    """The gaps between the moves that hold something of which this text makes its jumps.

    A typo can leave a jump without a hole, as in "xd2 down", but it cannot spoil all its parts.
    """
    has_directions = any(jump.direction for move in moves for jump in move.jumps)
    has_letter_moves = any(move.name.startswith(ONE_LETTER) for move in moves)

    def is_part_of_a_jump(word: str) -> bool:
        if has_letter_moves:
            return word.isalpha() and word not in _BETWEEN_MOVES
        is_initial = bool(notation.languages) and word in _INITIALS
        return has_directions and (
            is_initial or word in notation.steps or _is_like_a_direction(word)
        )

    return [
        gap
        for gap in gaps
        if _PART_OF_ANY_JUMP.search(gap.text)
        or any(map(is_part_of_a_jump, _WORD_OR_ARROW.findall(gap.text.lower())))
    ]


def _is_like_a_direction(word: str) -> bool:
    return bool(get_close_matches(word, _DIRECTIONS, 1, _MIN_SIMILARITY))


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.lower()))
