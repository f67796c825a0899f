"""Helpers for the reader's tests: read a text, and save it as various programs would."""

import pytest

from app.notation import read
from app.rules import RulesError


def read_game(text, *context):
    """The game of a text that can be read in only one way."""
    reading = read(text, *context)
    if reading.error:
        raise reading.error
    return reading.game


def jumps(text, *context):
    return [str(jump) for jump in read_game(text, *context).jumps]


def refusal(text, *context):
    with pytest.raises(RulesError) as caught:
        read_game(text, *context)
    return caught.value


def _spreadsheet(text, separator):
    """Save each line in a cell of its own, beside an empty column, as CSV."""
    cells = (f'"{line}"' if separator in line else line for line in text.split("\n"))
    return "".join(f"{cell}{separator}\r\n" for cell in cells) + separator


def _word_processor(text):
    for typed, made in [("...", "…"), (" - ", " – "), ("-->", "→"), ("'", "’"), ("  ", "\u00a0 ")]:
        text = text.replace(typed, made)
    return "\n\n".join(line[:1].upper() + line[1:] for line in text.split("\n"))


SAVED_BY = {
    "as it is": lambda text: text,
    "Windows": lambda text: "\ufeff" + text.replace("\n", " \r\n") + "\r\n",
    "a spreadsheet": lambda text: _spreadsheet(text, ","),
    "a French spreadsheet": lambda text: _spreadsheet(text, ";"),
    "a word processor": _word_processor,
}
