"""The words that the reader knows, from one file for each language in this folder.

To add a language, copy `en.toml`, which explains every entry, and translate it. A text may mix
languages, so the reader's patterns ask for an entry's words in all of them at once.
"""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable
from itertools import chain, groupby, product
from pathlib import Path
from typing import NamedTuple

ENGLISH_CODE = "en"

_WITHOUT_THE_KEY = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}
_TELLING_WORD = re.compile(r"[^\W\d_]{3,}")  # shorter words are found in too many languages


class Language(NamedTuple):
    code: str
    words: dict[str, list[str]]  # by entry, such as "headers.goal"
    boards: dict[str, list[str]]  # the names for each board's id
    initials: list[dict[str, list[str]]]  # sets of letters, each by direction


def _load(path: Path) -> Language:
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    boards = {id: _listed(names) for id, names in tables.pop("boards").items()}
    initials = [{way: _listed(one[way]) for way in one} for one in tables.pop("initials")]
    words = {
        f"{table}.{key}": [spelling for word in _listed(text) for spelling in _spellings(word)]
        for table in tables
        for key, text in tables[table].items()
    }
    return Language(path.stem, words, boards, initials)


def _listed(text: str) -> list[str]:
    return [word.strip().lower() for word in text.split(",") if word]


def _spellings(word: str) -> list[str]:
    """With and without each accent. A lone letter keeps it, because "a" is not "à"."""
    if len(word) == 1 or word.isascii():
        return [word]
    letters = (
        dict.fromkeys(
            [char, unicodedata.normalize("NFD", char)[0], _WITHOUT_THE_KEY.get(char, char)]
        )
        for char in word
    )
    return ["".join(spelling) for spelling in product(*letters)]


LANGUAGES = sorted(
    map(_load, Path(__file__).parent.glob("*.toml")),
    key=lambda language: (language.code != ENGLISH_CODE, language.code),
)


def likeliest_languages(text: str, codes: Collection[str]) -> set[str]:
    """Those of these languages that have the most of the text's words."""
    words = set(_TELLING_WORD.findall(text.lower()))
    counts = {
        language.code: len(words.intersection(chain(*language.words.values())))
        for language in LANGUAGES
        if language.code in codes
    }
    return {code for code in codes if counts[code] == max(counts.values())}


def words_for(*entries: str) -> list[str]:
    """The words of these entries in every language, in lower case and in every spelling."""
    return [word for language in LANGUAGES for entry in entries for word in language.words[entry]]


def any_word(*entries: str) -> str:
    """A pattern for the words of these entries. It may be part of a verbose pattern."""
    return one_of(words_for(*entries))


def after_word(*entries: str) -> str:
    """A pattern for the place after such a word and a space. Python looks back by fixed widths."""
    by_length = groupby(sorted(words_for(*entries), key=len), key=len)
    return "(?:{})".format("|".join(rf"(?<=\b{one_of(words)}[ ])" for _, words in by_length))


def one_of(words: Iterable[str]) -> str:
    """Words share their first letters, as in `t(?:o|he)`, so more words take hardly more time."""
    branches = [
        re.escape(first) + one_of(word[1:] for word in group) if first else ""
        for first, group in groupby(sorted(set(words), reverse=True), key=lambda word: word[:1])
    ]
    if not branches:
        return "(?!)"
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"
