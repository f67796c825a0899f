"""The patterns for a hole, and for the phrases after it that make it a jump.

A phrase's groups `landing`, `over` and `direction` say where the peg goes. All patterns here are
verbose, so a space is written `[ ]`.
"""

import re

from app.notation.jumps.written_jump import CENTRE
from app.notation.words import any_word, one_of, words_for

Steps = dict[str, complex]  # the direction that each word means, as in `WrittenJump`


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.VERBOSE)


LETTER = r"[^\W\d_]"
HOLE = rf"\b {LETTER}? \d++ \b"
INTO = any_word("links.to", "links.into")
TO_WORD = any_word("links.to", "links.into", "links.at")
NOUN = any_word("jumps.before_a_hole")

_SIGN = r"[ ]? (?: [-=→]{1,3} >{0,2} | [>*×] | \bx\b ) [ ]?"
_SHORT_WORD = r"(?: \w\w? | \w\w\d ) \b"
_LETTERED = rf"\b {LETTER} \d++ \b"
_OVER = rf"(?P<over> {HOLE} )"
_LANDING = rf"(?P<landing> {HOLE} )"
_THEN = any_word("links.then")
# A few words and signs inside one jump's clause. "Then" would begin the next jump.
_GAP = rf"""(?: [ ,'"\#()] | (?! {_THEN}\b ) {LETTER}++ \b ){{0,14}}?"""
# A jump ends its clause. That rules out "d4 right in the middle" and "takes about 5 minutes".
_END_OF_CLAUSE = rf"""
    (?= [ ]? (?: [^\w '] | $ )                                              # a sign, or nothing
      | [ ] {any_word("links.and", "links.then", "links.after_a_jump")} \b  # a linking word
      | [ ] {INTO} [ ] {HOLE}                                               # the landing hole
      | [ ] \w{{0,4}} [ ]? \d )                                             # the next hole
"""

# What may come just before a hole: the usual " the peg at " or " #", or else any words that are
# no other part of a jump, such as " the empty space ".
_USUAL_WORDS = rf"""(?: [ '"\#(] | {NOUN}\b ){{1,9}}+"""
_PART_OF_A_JUMP = any_word("links.and", "links.then", "links.from", "jumps.jump", "jumps.over")
_OTHER_WORD = rf"(?! (?: {TO_WORD} | {_PART_OF_A_JUMP} ) \b ) {LETTER}++ \b"
_ANY_WORDS = rf"{_USUAL_WORDS} (?: {_OTHER_WORD} {_USUAL_WORDS} ){{0,2}}"
_LANDS_IN = rf"{_GAP} (?: \b {TO_WORD} {_ANY_WORDS} | [-=]{{0,3}} [-=>→] (?:{_USUAL_WORDS})? )"
# After "jumps" comes the hole that is jumped over, as in "d2 salta a peça d3", or the landing hole,
# as in "d2 salta a d4" and "d2 jumps towards d4". A third hole settles it.
_JUMPS = any_word("jumps.jumps")
_JUMPS_OVER = rf"""
    \b (?: {any_word("jumps.over")} {_ANY_WORDS}
         | {_JUMPS} (?! [ ]{INTO}\b (?! [ ]{any_word("legend.peg")}\b ) ) {_USUAL_WORDS}
         | {_JUMPS} {_ANY_WORDS} (?= {HOLE} {_GAP} \b {TO_WORD} \b ) )
"""
_REMOVED = rf"[ ] {any_word('jumps.removed')} \b (?! {_USUAL_WORDS} {HOLE} )"
_PEG_TAKEN = rf"""
    (?: {_GAP} {_JUMPS_OVER}                 # , removing
      | [ ] \( (?= {_LETTERED} \) )          # or a bracket around
      | {_GAP} (?= {HOLE} {_REMOVED} ) )     # or, in German, a verb after
    {_OVER} (?: {_REMOVED} )? {_END_OF_CLAUSE}  # d3
    (?! {_LANDS_IN} {HOLE} )                 # unless d3 begins the next jump
"""

_STEPS = {"up": -1j, "down": 1j, "left": -1 + 0j, "right": 1 + 0j}
_STEPS |= {f"{a}_{b}": _STEPS[a] + _STEPS[b] for a in ("up", "down") for b in ("left", "right")}
_STEP_OF_WORD = {
    word: step for way, step in _STEPS.items() for word in words_for(f"directions.{way}")
}
STEP_OF = _STEP_OF_WORD | dict(zip("↑↓←→↖↗↙↘", _STEPS.values(), strict=True))
# Before a hole, a word like "sur" leads to that hole, as in French, and is not the Spanish south.
_ALSO_LINKS = one_of(_STEP_OF_WORD.keys() & words_for("links.to", "links.into", "links.at"))
DIRECTION_WORD = rf"""
    (?! {_ALSO_LINKS} \b [^\w,;.]*+ (?: \w++[ ] )? {HOLE} (?! [.)][ ]\w ) ) {one_of(_STEP_OF_WORD)}
"""
# What may come between a hole and its direction, such as " jumps to the ".
TOWARD = rf"""(?: [ :,'"(-] | {any_word("directions.goes")}\b ){{0,9}}?"""


def steps_of(initials: dict[str, list[str]]) -> Steps:
    """Where each initial of a set goes. The points of the compass also make diagonals, like NE."""
    steps = {letter: _STEPS[way] for way, letters in initials.items() for letter in letters}
    sideways = [letter for letter, step in steps.items() if step.real]
    return steps | {a + b: steps[a] + steps[b] for a in "ns" if a in steps for b in sideways}


def initial(steps: Steps) -> re.Pattern[str]:
    """The " S" of "d2 S". But "f3-d" and "f3 to d" are typos, and "S E" may be one jump or two."""
    return pattern(
        rf"""
        {TOWARD} (?<![-o][ ]) (?<!-)
        (?-i: (?! (?<=[ ][A-Z][ ]) [a-z] ) )  # the "e" of "d2 B e f3 E" is the Portuguese "and"
        \b (?P<direction> {one_of(steps)} ) \b {_END_OF_CLAUSE}
        (?! [ ] [a-z] \b (?! [ ] (?: \w\w | \d ) ) ) (?: [ ] {INTO} [ ] {_LANDING} )?
        """
    )


DIRECTION = pattern(
    rf"""
    {TOWARD} (?P<direction>
        \b {DIRECTION_WORD}                                                            # down
        (?: (?: [- ] | [ ]{any_word("directions.joined_by")}[ ] ) {DIRECTION_WORD} )?  # -right
        \b {_END_OF_CLAUSE}
      | [←↑↓↖↗↙↘] | → (?! [ ]? \w ) )
    (?: [ ] (?: {INTO} [ ] | (?= {HOLE} (?: [,;] | \.?$ ) | {_LETTERED} [ ] {_LETTERED} ) )
        {_LANDING} )?                                                                  # to d4
    """
)
RIGHT_ARROW = pattern("[ ]? (?P<direction> → )")  # which otherwise links two holes
PEG_OVER = pattern(rf"{_GAP} {_JUMPS_OVER} {_OVER} (?: {_LANDS_IN} {_LANDING} )?")  # over 2 into 1
THREE_HOLES = pattern(rf"(?P<gap> [ ]?[-→>,;][ ]? | [ ] ) {_OVER} (?P=gap) {_LANDING}")  # 4-2-1
KNOWN_LINK = pattern(
    rf"""
    (?P<link> (?P<sign> {_SIGN} ) | ,? [ ] {INTO} :? [ ] )
    (?P<landing> {HOLE} | (?(sign) (?: {CENTRE} | {_SHORT_WORD} ) | (?!) ) )  # d4, or the typo dd
    (?: {_PEG_TAKEN} )?
    """
)
ANY_LINK = pattern(rf"(?P<link> \D*? ) {_LANDING} (?: {_PEG_TAKEN} )?")

_LOST_ITS_DIGIT = rf"(?<!{LETTER}[ ]) [a-i][^\W\do]"
_NUMBER = any_word("typos.numbers")
# What begins a jump: a hole, or something that must be refused and not passed over as a remark.
HOLE_OR_TYPO = pattern(
    rf"""
      {HOLE}
    | \b (?: [a-i]\d (?: \w{{1,3}} | {LETTER}++ ) | [a-i]l? [a-i]\d          # f3d, fd3
           | {_SHORT_WORD} (?= {_SIGN} {HOLE} (?!{_SIGN}) )                  # fe-d3
           | {_LOST_ITS_DIGIT} (?= (?: {_SIGN} | [ ]{INTO}[ ] ) [a-i]\w? \b  # fe to de
                                   (?! [ ] {LETTER}{{2}} ) )
           | (?<!\w[ ]) {_LOST_ITS_DIGIT}? (?= [ ] (?: {any_word("links.to")} [ ] )?  # el down
                 (?: {any_word("typos.directions")} | [←↑↓] )
                 (?: {_END_OF_CLAUSE} | [ ]{any_word("directions.joined_by")}[ ] ) )
           | {any_word("jumps.jump", "links.of")} [ ] {_NUMBER}              # jump one
             [ ] (?: {INTO} | {any_word("jumps.surely")} ) [ ] {_NUMBER}     # to six
           | {any_word("typos.verbs")} [ ] [^.\d]{{0,20}} {_LETTERED}        # descendez le pion e1
           | {DIRECTION_WORD} [ ] {any_word("links.from", "links.with")}     # left from
             {_ANY_WORDS} {HOLE} {_END_OF_CLAUSE}                            # f3
      ) \b
    """
)
