"""Cuts a line into moves. Each is a hole, and the phrases after it that say where its peg goes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.notation.jumps import phrases
from app.notation.jumps.notations import Notation
from app.notation.jumps.phrases import ANY_LINK, LETTER, NOUN, TO_WORD, pattern
from app.notation.jumps.written_jump import WrittenJump
from app.notation.lines import Line
from app.notation.words import any_word

_ANY_WORD = pattern(rf"{LETTER} \b")
_END_OF_LABEL = pattern(rf"[ ]? [.:()\]°] | [ ]-[ ]{LETTER}")  # what follows a move's number
_NEW_CLAUSE = pattern(rf"[,;.] [ ] {LETTER} | {LETTER} (?: [,;.][ ] | [ ]?: )")
_AND_THEN = pattern(rf"(?: ,? [ ] {any_word('links.and', 'links.then', 'links.again')} \b )*")
_PART_OF_DIRECTION = re.compile("[^- ]+")  # "down" and "right" in "down-right"
_USUAL_WORD = any_word("jumps.jump", "links.with", "links.of", "links.and", "links.then")
_ENDS_WITH_UNKNOWN_WORD = pattern(rf"\b (?! (?: {NOUN} | {_USUAL_WORD} ) [ ] ) {LETTER}++ [ ] $")

_FROM = pattern(rf"""[ ]? [<‹]-+ [ ]? | [ ,"']+ {any_word("links.from")} [ :"']+""")
_OF = pattern(rf"""[ ,"']+ {any_word("links.of")} [ :"']+""")
_HAS_TO = pattern(rf"\b {TO_WORD} \b")
_ENDS_WITH_FROM = pattern(
    rf"\b {any_word('links.from', 'links.of', 'links.with')} [ ] (?: {NOUN} [ ] ){{0,3}} $"
)
# In the middle of a clause, a word like "in" may say where the peg stands: "the peg in d2".
_ENDS_WITH_TO = pattern(
    rf"""
    (?: \b {any_word("links.to", "jumps.surely")}
      | (?: (?<!{LETTER}[ ]) | \b {any_word("jumps.jump", "jumps.jumps", "links.then")} [ ] )
        \b {TO_WORD} )
    [ ] (?: (?! {any_word("legend.peg")} ) {NOUN} [ ] ){{0,2}} $
    """
)


class Move(NamedTuple):
    name: str  # of its first hole, which may yet turn out to be some other number
    line: int
    jumps: tuple[WrittenJump, ...]  # none if that hole stands alone
    before: str  # the text since the previous move
    text: str
    after: str  # the text up to the next move

    @property
    def is_number(self) -> bool:
        return self.name.isdigit()


def moves_in(numbered: Line, notation: Notation) -> Iterator[Move]:
    number, line = numbered
    end, hole = 0, phrases.HOLE_OR_TYPO.search(line)
    while hole:
        before, name = line[end : hole.start()], hole[0].lower()
        phrase = _known_phrase(hole, before, notation) or _next_hole(hole, before, notation)
        chain = list(_chain_from(phrase))
        end = chain[-1].end() if chain else hole.end()
        text = line[hole.start() : end]
        jumps = _jumps_of(name, chain, before, notation)
        hole = phrases.HOLE_OR_TYPO.search(line, end)
        after = line[end : hole.start() if hole else None]
        if after in ("-", "->"):
            jumps.append(WrittenJump(text + after))
        elif " " in name:  # a jump in words that the reader does not play
            jumps = [WrittenJump(text)]
        yield Move(name, number, tuple(jumps), before, text, after)


def _phrase_at(line: str, at: int, notation: Notation) -> re.Match[str] | None:
    return next(filter(None, (phrase.match(line, at) for phrase in notation.patterns)), None)


def _known_phrase(hole: re.Match[str], before: str, notation: Notation) -> re.Match[str] | None:
    """The phrase that follows a hole, unless the hole is a move's number or part of a remark."""
    if not (found := _phrase_at(hole.string, hole.end(), notation)):
        return None
    parts, is_number = _parts_of(found), hole[0].isdigit()
    if direction := parts.get("direction"):  # "See 2 links" and "Figure 5 B" are no jumps
        looks_alike = is_number and direction in notation.look_alikes
        return None if looks_alike and _ENDS_WITH_UNKNOWN_WORD.search(before) else found
    if is_number == (parts["landing"] or parts["over"]).isdigit():
        return found
    # "3-d3" is a mistyped jump, but the number in "1 - d2 down" or "1-d2-d4" is a label.
    sign = parts.get("sign", "")
    is_label = is_number and (" " in sign or _phrase_at(hole.string, found.end(), notation))
    return found if sign and not is_label else None


def _next_hole(hole: re.Match[str], before: str, notation: Notation) -> re.Match[str] | None:
    """Any words or signs may link two holes of one clause, unless the second has its own phrase."""
    found, is_number = ANY_LINK.match(hole.string, hole.end()), hole[0].isdigit()
    if not found or is_number != found["landing"].isdigit():
        return None
    link = found["link"]
    if is_number and (_END_OF_LABEL.match(link) or max(len(hole[0]), len(found["landing"])) > 2):
        return None
    if _FROM.fullmatch(link) and _ENDS_WITH_TO.search(before):  # to d4 from d2, to d3 from f3
        return found
    are_fields = all(text.rstrip().endswith(":") for text in (before, link))  # Start: d2, Goal: d4
    if _NEW_CLAUSE.search(link) and not are_fields:
        return None
    return None if not found["over"] and _phrase_at(hole.string, found.end(), notation) else found


def _chain_from(found: re.Match[str] | None) -> Iterator[re.Match[str]]:
    """A peg jumps again if the same phrase follows, as in "e7-c7-c5" and "d6 up, then right"."""
    while last := found:
        yield last
        and_then = _AND_THEN.match(last.string, last.end()) or last
        again = (last.re.match(last.string, at) for at in (last.end(), and_then.end()))
        found = next((one for one in again if one and _repeats_the_link(one, last)), None)


def _repeats_the_link(found: re.Match[str], last: re.Match[str]) -> bool:
    """Only a sign or the words that began a move continue it: "to" does, and a comma does not."""
    has_no_words = found.re is ANY_LINK and not _ANY_WORD.search(found["link"])
    if has_no_words or found.re is phrases.THREE_HOLES:
        return False
    return _parts_of(found).get("link", "") in _parts_of(last).get("link", "")


def _jumps_of(
    origin: str, chain: list[re.Match[str]], before: str, notation: Notation
) -> list[WrittenJump]:
    jumps = []
    for found in chain:
        parts, quote = _parts_of(found), origin + found[0]
        landing, over = parts.get("landing", ""), parts.get("over", "")
        words = _PART_OF_DIRECTION.findall(parts.get("direction", ""))
        direction = sum(notation.steps.get(word, 0) for word in words)
        if _puts_landing_first(origin, before, parts.get("link", "")):
            jumps.append(WrittenJump(landing, origin, over, quote=quote))
        elif _seems_backwards(before, found):
            jumps.append(WrittenJump(quote))
        else:
            is_plain = "link" in parts and not over
            jumps.append(WrittenJump(origin, landing, over, direction, "" if is_plain else quote))
        origin = landing
    return jumps


def _puts_landing_first(name: str, before: str, link: str) -> bool:
    """True of "d4 <- d2", "d4 from d2" and "d4 von d2". But "4 von 31" counts something."""
    if _OF.fullmatch(link):
        return not name.isdigit() or _ENDS_WITH_TO.search(before) is not None
    return _FROM.fullmatch(link) is not None


def _seems_backwards(before: str, found: re.Match[str]) -> bool:
    """Whether a sentence like "Into d4 goes d2" begins with its landing, in no known wording.

    Any word may link two holes, so it would be read backwards, and be legal from another start.
    """
    if found.re not in (ANY_LINK, phrases.PEG_OVER) or not _ANY_WORD.search(found[0]):
        return False
    if found.re is ANY_LINK and _ENDS_WITH_FROM.search(found["link"]):
        return True
    return not _HAS_TO.search(found[0]) and _ENDS_WITH_TO.search(before) is not None


def _parts_of(found: re.Match[str]) -> dict[str, str]:
    return {name: text.lower() for name, text in found.groupdict("").items()}
