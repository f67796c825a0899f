"""Finds jumps that are written as phrases, such as `4 over 2 into 1` and `d2 down`.

Nearly every public function is a finder: it yields every match of one kind of phrase in a
line, together with the jumps that the match stands for. All patterns here are verbose, so a
space is written `[ ]`.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache

from app.notation.jumps.written_jump import CENTRE, PAIR, WrittenJump
from app.notation.words import after_word, any_word, one_of, words_for

Matches = Iterator[tuple[re.Match[str], list[WrittenJump]]]
Finder = Callable[[str], Matches]
Steps = dict[str, complex]  # the direction that each word means, as in `WrittenJump`


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.VERBOSE)


_HOLE = rf"\b[a-z{PAIR}]?\d{{1,2}}\b"
_ORIGIN = rf"(?P<origin> {_HOLE} )"
_OVER = rf"(?P<over> {_HOLE} )"
_LANDING = rf"(?P<landing> {_HOLE} )"

_THEN = any_word("links.then")
_AND_OR_THEN = any_word("links.and", "links.then")
_INTO = any_word("links.to", "links.into")
_TO_WORD = any_word("links.to", "links.into", "links.at")

# A few words and signs inside one jump's clause. "Then" would begin the next jump.
_GAP = rf"""(?: [ ,'"\#()] | (?! {_THEN}\b ) [^\W\d_]++ \b ){{0,14}}?"""
_TO = rf"(?: \b {_TO_WORD} \b | [-=]{{0,3}} [-=>→] )"
_AGAIN_WORD = any_word("links.and", "links.then", "links.again")
_AGAIN = rf"[ ,]*+ (?: {_AGAIN_WORD} [ ] ){{0,3}}"
# A jump ends its clause. That rules out "d4 right in the middle" and "31 jumps over 2 days".
_END_OF_CLAUSE = rf"""
    (?= [ ]? (?: [^\w '] | $ )                                              # a sign, or nothing
      | [ ] {any_word("links.and", "links.then", "links.after_a_jump")} \b  # a linking word
      | [ ] {_INTO} [ ] \w?\d+ \b                                           # the landing hole
      | [ ] \w{{0,4}} [ ]? \d )                                             # the next hole
"""

_TAKES_OR_OVER = rf"\b {any_word('jumps.over')}"
_JUMPS = rf"\b {any_word('jumps.jumps')}"
# What usually comes just before a hole, such as " the peg at " or " #".
_NOUNS = any_word("jumps.before_a_hole")
_USUAL_WORDS = rf"""(?: [ '"\#(] | (?:{_NOUNS})\b ){{1,9}}"""
# A word or two of any other kind may come there too, such as "empty space". The number after them
# must then end the clause or lead on to the landing hole, unlike that in "takes about 5 minutes".
_PART_OF_A_JUMP = any_word(
    "links.and", "links.then", "links.from", "jumps.jump", "jumps.jumps", "jumps.over"
)
_OTHER_WORD = rf"\b (?! {_TO} | {_PART_OF_A_JUMP}\b ) [^\W\d_]++ \b"
_OTHER_WORDS = rf"(?>{_USUAL_WORDS}) (?: {_OTHER_WORD} (?>{_USUAL_WORDS}) ){{1,2}}"
_LEADS_ON = rf"(?= {_HOLE} {_GAP} \b (?=\w) {_TO} )"
_BEFORE_HOLE = rf"""
    (?: {_USUAL_WORDS} | {_OTHER_WORDS} (?: {_LEADS_ON} | (?= {_HOLE} '? {_END_OF_CLAUSE} ) ) )
"""
# After "jumps", an unknown word may well mean "to", as in "d2 jumps towards d4". So may some of the
# usual words: "d2 salta a d4" names the landing hole, though "d2 salta a peça d3" does not.
_INTO_A_HOLE = rf"[ ] {_INTO} \b (?! [ ] {any_word('legend.peg')} \b )"
_JUMPS_OVER = rf"""
    (?: {_TAKES_OR_OVER} {_BEFORE_HOLE}
      | {_JUMPS} (?: (?! {_INTO_A_HOLE} ) {_USUAL_WORDS}
                   | (?: {_USUAL_WORDS} | {_OTHER_WORDS} ) {_LEADS_ON} ) )
"""
# Only a word is followed by other words: after a dash, they would begin the next jump.
_LANDS_IN = rf"{_GAP} {_TO} (?: {_USUAL_WORDS} | (?<=\w) {_BEFORE_HOLE} )?"

_REMOVED = rf"{any_word('jumps.removed')} \b (?! {_USUAL_WORDS} {_HOLE} )"
_PEG_TAKEN = _pattern(
    rf"""
    {_ORIGIN} {_LANDS_IN} {_LANDING}           # d2 to d4
    (?: {_GAP} {_JUMPS_OVER}                   # , removing
      | [ ] \( (?= [a-z]\d \) )                # or a bracket around
      | {_GAP} (?= {_HOLE} [ ] {_REMOVED} )    # or, in German, a verb after
    ) {_OVER} (?: [ ] {_REMOVED} (?= {_END_OF_CLAUSE} ) )?  # d3
    (?! {_LANDS_IN} {_HOLE} )                  # unless d3 begins the next jump
    """
)
_OVER_AND_LANDING = rf"""
    {_JUMPS_OVER} {_OVER}                                # over 2
    (?: {_LANDS_IN} {_LANDING} | '? {_END_OF_CLAUSE} )   # into 1, which may be left out
"""
_PEG_OVER = _pattern(_ORIGIN + _GAP + _OVER_AND_LANDING)
_PEG_OVER_AGAIN = _pattern(_AGAIN + _OVER_AND_LANDING)
_THREE_HOLES = _pattern(rf"{_ORIGIN} (?P<gap> [ ]?[-→>,;][ ]? | [ ] ) {_OVER} (?P=gap) {_LANDING}")
# "4 von 31" and "4 de 31" count the moves, so these words link two numbers only after a "to".
_OF = rf"""[ ,"']{{1,4}} {any_word("links.of")} [ :"']{{1,4}}"""
_LANDING_FIRST = _pattern(
    rf"""
    (?P<surely> \b {_INTO} [ ] (?=\d) | (?= [^\W\d]\d ) )?
    {_LANDING}
    (?: [ ]? [<‹]-+ [ ]?                                          # d4 <- d2
      | [ ,"']{{1,4}} {any_word("links.from")} [ :"']{{1,4}}      # d4 from d2
      | (?(surely) {_OF} | (?!) ) )                               # d4 von d2
    {_ORIGIN}
    """
)
_LETTERED = r"\b [^\W\d] \d{1,2} \b"
_NO_LINK = rf"(?: [ ] (?! {_TO} | {_AND_OR_THEN}\b ) [^\W\d_]++ )"
# In the middle of a clause, a word like "in" may say where the peg stands: "the peg in d2".
_AFTER_A_VERB = after_word("jumps.jump", "jumps.jumps", "links.then")
_LEADS_TO_A_HOLE = rf"""
    \b (?: {any_word("links.to")}
         | (?: (?<! [^\W\d][ ] ) | {_AFTER_A_VERB} | (?= {any_word("jumps.surely")} ) ) {_TO_WORD} )
    [ ] (?: (?! {any_word("legend.peg")} ) {_NOUNS} [ ] ){{0,2}}
"""
_BACKWARDS = _pattern(
    rf"""
    (?= \D*+ \d )                                                 # quickly, no line without a hole
    (?: \D*+ \b \d++ )? \D*?                                      # the move's number, any words
    (?P<clause>
        {_LEADS_TO_A_HOLE} {_LETTERED} [,:]? {_NO_LINK}{{0,6}} [ ] {_LETTERED}  # into d4 goes d2
      | (?<! \d[ ] ) {_LEADS_TO_A_HOLE} \d\d? (?= {_NO_LINK} )                  # into 17
        [ ] {any_word("directions.goes")} {_USUAL_WORDS} {_HOLE} {_END_OF_CLAUSE}  # goes 5
      | {_LETTERED} [ ] (?: {_OTHER_WORD} [ ] ){{0,3}}                           # d4 is reached
        {any_word("links.from", "links.of", "links.with")} \b {_USUAL_WORDS} {_LETTERED} )  # by d2
    (?! {_LANDS_IN} {_HOLE} )                                     # unless the landing hole follows
    """
)
_HOLE_BUT_NO_LABEL = _pattern(rf"{_HOLE} (?! [.):] )")
_TO_THE_CENTRE = _pattern(
    rf"(?P<origin> \b[a-z]\d ) [ ] {any_word('jumps.to_the')} [ ] {any_word('jumps.centre')} \b"
)
_ONWARD = _pattern(
    rf"""
    \b {_AND_OR_THEN} [ ] {_INTO} [ ] (?P<landing> [a-z]\d ) \b
    (?= [,;.] | [ ]?$ | [ ]{_THEN} )
    """
)

_STEPS = {"up": -1j, "down": 1j, "left": -1 + 0j, "right": 1 + 0j}
_STEPS |= {f"{a}_{b}": _STEPS[a] + _STEPS[b] for a in ("up", "down") for b in ("left", "right")}
_STEP_OF_WORD = {
    word: step for way, step in _STEPS.items() for word in words_for(f"directions.{way}")
}
_STEP_OF = _STEP_OF_WORD | dict(zip("↑↓←→↖↗↙↘", _STEPS.values(), strict=True))
# Before a hole, a word like "sur" leads to that hole, as in French, and is not the Spanish south.
_ALSO_LINKS = one_of(_STEP_OF_WORD.keys() & words_for("links.to", "links.into", "links.at"))
DIRECTION_WORD = rf"""
    (?: (?! {_ALSO_LINKS} \b [^\w,;.]*+ (?: \w++[ ] )? {_HOLE} (?! [.)][ ]\w ) )
        {one_of(_STEP_OF_WORD)} )
"""
_PART_OF_DIRECTION = re.compile("[^- ]+")  # "down" and "right" in "down-right"
_DIRECTION = rf"""
      \b {DIRECTION_WORD}
      (?: (?: [- ] | [ ]{any_word("directions.joined_by")}[ ] ) {DIRECTION_WORD} )?
      \b {_END_OF_CLAUSE}
    | [←↑↓↖↗↙↘]  # but not →, which usually links two holes
"""
# What may come between a hole and its direction, such as " jumps to the ".
TOWARD = rf"""(?: [ :,'"(-] | {any_word("directions.goes")}\b ){{0,9}}?"""
_DIRECTION_FIRST = _pattern(
    rf"""
    \b (?P<direction> {DIRECTION_WORD} ) [ ] {any_word("links.from", "links.with")}
    {_BEFORE_HOLE} {_ORIGIN} {_END_OF_CLAUSE}
    """
)
_NO_DIRECTION = any_word("directions.also_counted", "directions.look_alikes")
_HOLE_THEN_DIRECTION = _pattern(rf"(?! \d+[ ]{_NO_DIRECTION} ) {_HOLE} {TOWARD} (?:{_DIRECTION})")
# The number in "See 2 links" or "Figure 5 B" follows a word that has nothing to do with jumps.
_AFTER_A_USUAL_WORD = after_word(
    "jumps.before_a_hole", "jumps.jump", "links.with", "links.of", "links.and", "links.then"
)
_NUMBER_IN_PROSE = rf"(?= \d ) (?<= [^\W\d][ ] ) (?! {_AFTER_A_USUAL_WORD} ) \d+"
_LOOK_ALIKE = rf"{_NUMBER_IN_PROSE} [ ] {any_word('directions.look_alikes')} \b"


def peg_taken(line: str) -> Matches:
    """`from 4 to 1 over 2`, or `d2 to d4, remove d3`."""
    return map(_with_jump, _PEG_TAKEN.finditer(line))


def peg_over(line: str) -> Matches:
    """`4 over 2 into 1`, or `4 saute 2 et va en 1`."""
    return _chains(line, _PEG_OVER, _PEG_OVER_AGAIN)


def landing_first(line: str) -> Matches:
    """`d4 <- d2`, or `fill d4 from d2`.

    The whole line must be written this way. Otherwise "from" probably begins the next jump, as
    in `from d2 to d4 from f3 to d3`.
    """
    if _HOLE_BUT_NO_LABEL.search(_LANDING_FIRST.sub("", line)):
        return iter(())
    return map(_with_jump, _LANDING_FIRST.finditer(line))


def written_backwards(line: str) -> str | None:
    """The words of a first jump that seems to begin with its landing, in no known wording.

    Any word may link two holes, so it would be read backwards, and be legal from another start.
    """
    found = _BACKWARDS.match(line)
    return found["clause"] if found and not any(landing_first(line)) else None


def to_the_centre(line: str) -> Matches:
    """`d2 to the centre`, or `d2 au centre`."""
    for found, (jump,) in map(_with_jump, _TO_THE_CENTRE.finditer(line)):
        yield found, [jump._replace(landing=CENTRE)]


def onward(line: str) -> Matches:
    """`then to e3`: the peg that has just landed jumps again."""
    return map(_with_jump, _ONWARD.finditer(line))


def three_holes(line: str) -> Matches:
    """`4-2-1`, or `(4, 2, 1)`."""
    return map(_with_jump, _THREE_HOLES.finditer(line))


def direction_and_hole(line: str) -> Matches:
    """`left from f3`."""
    return map(_with_jump, _DIRECTION_FIRST.finditer(line))


def _hole_and(
    direction: str, steps: Steps = _STEP_OF, link: str = _AGAIN, unless: str = _LOOK_ALIKE
) -> Finder:
    """Make a finder of a hole, a direction that matches this pattern, and perhaps the landing."""
    rest = rf"{TOWARD} (?P<direction> {direction} ) (?: [ ]{_INTO}[ ] {_LANDING} )?"

    @cache  # most texts never need most of these finders, and compiling them takes time
    def patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
        return _pattern(rf"\b (?! {unless} ) {_ORIGIN} {rest}"), _pattern(link + rest)

    return lambda line: _chains(line, *patterns(), steps)


hole_and_direction = _hole_and(rf"{_DIRECTION} | → (?! [ ]? {_HOLE} )")  # `d2 down`, `d2 ↓`
hole_and_arrow = _hole_and(f"{_DIRECTION} | →")  # the same, but `b3 → c1 ↓` is two jumps


def steps_of(initials: dict[str, list[str]]) -> Steps:
    """Where each initial of a set goes. The points of the compass also make diagonals, like NE."""
    steps = {letter: _STEPS[way] for way, letters in initials.items() for letter in letters}
    sideways = [letter for letter, step in steps.items() if step.real]
    return steps | {a + b: steps[a] + steps[b] for a in "ns" if a in steps for b in sideways}


def hole_and_initial(steps: Steps, *, is_a_guess: bool) -> Finder:
    """Make a finder of `d2 D` or `d2 S`. Beside an initial, "E" is never skipped as an "and"."""
    initial = rf"""
        (?<![-o][ ]) (?<!-) \b {one_of(steps)} \b {_END_OF_CLAUSE}
        (?! [ ] [a-z] \b (?! [ ] (?: \w\w | \d ) ) )
    """
    link = rf"""
        (?! (?-i: (?<=[A-Z]) [ ][a-z][ ] ) {_HOLE} )  # but the small "e" of "d2 B e f3 E" is one
        [ ,]*+ (?: (?! \w[ ]\w\b ) {_AGAIN_WORD} [ ] ){{0,3}}
    """
    return _hole_and(initial, steps, link, _NUMBER_IN_PROSE if is_a_guess else _LOOK_ALIKE)


def begins_with_hole_and_direction(text: str) -> bool:
    """True of "12 up". It is false of "12 left", which probably counts the pegs."""
    return _HOLE_THEN_DIRECTION.match(text) is not None


def _chains(
    line: str, first: re.Pattern[str], again: re.Pattern[str], steps: Steps = _STEP_OF
) -> Matches:
    """Find `first`, and straight after it `again`, in which the same peg is not named again."""
    at = 0
    while found := (at and again.match(line, at)) or first.search(line, at):
        yield _with_jump(found, steps)
        at = found.end()


def _with_jump(
    found: re.Match[str], steps: Steps = _STEP_OF
) -> tuple[re.Match[str], list[WrittenJump]]:
    """A match, with the jump that its named groups describe."""
    groups = found.groupdict("")
    origin, landing, over, direction = (
        groups.get(name, "").lower() for name in ("origin", "landing", "over", "direction")
    )
    step = sum(steps.get(word, 0) for word in _PART_OF_DIRECTION.findall(direction))
    return found, [WrittenJump(origin, landing, over, step, quote=found[0].strip(" ,"))]
