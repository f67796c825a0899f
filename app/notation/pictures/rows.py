"""Decides which lines look like rows of a picture, and strips them down to their symbols."""

import re
from itertools import pairwise

from app.notation.lines import Line
from app.notation.pictures.board_fit import BLANK, are_consecutive
from app.rules import BOARDS

MIN_HEIGHT = min(board.height for board in BOARDS.values())
MAX_ROW_LENGTH = 80
RULER_LENGTHS = range(5, 10)

# A game id of Simon Tatham's Pegs. P is a peg, H is a hole, and O is outside the board.
GAME_ID = re.compile(r"\b(?P<width>[1-9])x[1-9](?::|%3A)(?P<cells>[PHO]+)\b")
_ROW_BREAK = re.compile(
    r"""
      (?<= [\])}] ) [ ]? ,? [ ]? (?= [\[({] )  # the comma in [1, 1], [1, 0]
    | (?<= \S ) [ ]? / [ ]? (?= \S )           # the slash in ooo/o.o
    """,
    re.VERBOSE,
)
_QUOTED_ROW = re.compile(r"""["']([^"',]{5,20})["']""")
_WORD_CHARACTER = re.compile(r"\w")
_ASSIGNMENT = re.compile(
    r"""
    ^ [ ]* (?: \w{2,20} [ ]? [=:] [ ]? )?  # board =
    (?: [\w.]{2,12} \( )?                  # np.array(
    (?= [\[({]{2} )                        # before [[
    """,
    re.VERBOSE,
)
_SYMBOL_FOR = {"-1": "~", "none": "~", "null": "~", "true": "1", "false": "0"}
_PROGRAM_VALUE = re.compile(r"(?<![\w-])-1\b(?!-)|\b(?:none|null|true|false)\b", re.IGNORECASE)
_SIDE_OF_FRAME = re.compile("[|│║`]")
_EDGE_OF_FRAME = re.compile(
    r"""
    [ ]*+ (?: \+ [-=] [-=+]* \+                         # +-----+
            | [─-╿ ]+                                   # box-drawing characters
            | \| (?: [ ]? :? -{3,} :? [ ]? \| ){2,}     # |---|---|, in a Markdown table
            | `{3} \w* )                                # a code fence
    """,
    re.VERBOSE,
)
_PUNCTUATION = re.compile(r"""[][(){}|/\\"'`,;─-╿]""")
_CELL_SEPARATOR = re.compile("[,;\t]")
_NOT_A_LABEL = re.compile(r"[\W_]")
_ROW = re.compile(
    r"""
    [ ]* (?: [0-9a-iA-I] [ :.] )?  # perhaps a label
    [\W_xXoOpPhH0129]+             # signs, and the letters and digits that pictures use
    (?: [ ] [0-9a-iA-I] )? [ ]*    # perhaps a label
    """,
    re.VERBOSE,
)
_WORD_OR_JUMP = re.compile(
    r"""
      [^\W\d_xXoOpPhH] \w* [^\W\d_xXoOpPhH]  # two letters that pictures do not use
    | \b [a-iA-I]\d \b                        # d2
    | \d [-→>]+ \d                            # 5-17
    """,
    re.VERBOSE,
)
# Jumps that are written with the same characters as a row.
_JUMP = re.compile(
    r"""
      \b (?P<digit>\d) \d? [ ]? [-=>→*x]+ [ ]? (?!(?P=digit)\b) \d\d? \b  # 12-10, but not 1-1
    | \d [ ]? [←↑↓→↖↗↙↘]                                                # 12 ←
    | \(\d,[ ]?\d\) .* \(\d,[ ]?\d\)                                    # (2,0) (0,0)
    | \d,\d [ ]? -+>? [ ]? \d,\d                                        # 2,0-0,0
    | ^ (?! .*\d{3} ) (?= .*\b\d\d\b ) .* \d \W+ \d                     # 12 10
    | ^ \d+ [.)] [ ]? [A-Za-z]{2} $                                     # the encyclopedia's 1. ox
    | \b [A-Za-z]{2} [,;] [ ]? [A-Za-z]{2} \b                           # and its ox, Ph
    """,
    re.VERBOSE,
)


def one_row_a_line(lines: list[Line]) -> list[Line]:
    """Split up any picture that is written on one line, and drop frames and column labels."""
    has_frame = any(_SIDE_OF_FRAME.search(line.text) for line in lines)
    return [
        Line(line.number, text)
        for line in lines
        for text in _rows_in(line.text)
        if not _is_ruler(text) and not (has_frame and _EDGE_OF_FRAME.fullmatch(text))
    ]


def with_gaps(rows: list[Line]) -> list[Line]:
    """Put blank lines back, unless there is one after every row, as a word processor writes it."""
    usual = min((below.number - above.number for above, below in pairwise(rows)), default=1)
    spaced = rows[:1]
    for above, below in pairwise(rows):
        blanks = (below.number - above.number - 1) // max(usual, 1)
        spaced += [Line(below.number, "")] * blanks + [below]
    return spaced


def row_of(line: str) -> str | None:
    """The line with one character for each symbol, in its column. None if it is not like a row."""
    if len(line) > MAX_ROW_LENGTH:
        return None
    text = _with_symbols_for_values(line)
    row = _without_punctuation(text)
    return row if _ROW.fullmatch(row) and not _JUMP.search(text) else None


def could_be_a_row(line: str) -> bool:
    """A looser test than `row_of`. It lets through lone letters and digits of any kind."""
    is_short = len(line) <= 2 * MAX_ROW_LENGTH  # it may hold a row of two pictures
    return is_short and not _WORD_OR_JUMP.search(_with_symbols_for_values(line))


def symbols_of(line: str) -> str:
    """The line with one character for each symbol, whether or not it is like a row."""
    return _without_punctuation(_with_symbols_for_values(line))


def marks_in(row: str) -> str:
    return "".join(row.split())


def _with_symbols_for_values(line: str) -> str:
    return _PROGRAM_VALUE.sub(lambda found: _SYMBOL_FOR[found[0].lower()], line)


def _without_punctuation(line: str) -> str:
    cells = [_PUNCTUATION.sub("", cell).strip() for cell in _CELL_SEPARATOR.split(line)]
    if len(cells) > 1 and all(len(cell) <= 1 for cell in cells):
        return BLANK.join(cell or BLANK for cell in cells)
    return _PUNCTUATION.sub(BLANK, line.expandtabs())


def _rows_in(line: str) -> list[str]:
    if found := GAME_ID.search(line):
        width, cells = int(found["width"]), found["cells"].replace("O", "~")
        return [cells[at : at + width] for at in range(0, len(cells), width)]
    is_only_strings = not _WORD_CHARACTER.search(_QUOTED_ROW.sub("", line).rpartition("=")[2])
    strings = _QUOTED_ROW.findall(line) if is_only_strings else []
    value = _ASSIGNMENT.sub("", line)
    rows = strings or _ROW_BREAK.split(value)
    return rows if len(rows) >= MIN_HEIGHT and all(map(row_of, rows)) else [value]


def _is_ruler(line: str) -> bool:
    """Whether a line is the letters or the numbers of a picture's columns."""
    labels = _NOT_A_LABEL.sub("", line)
    return len(labels) in RULER_LENGTHS and labels[0] in "01aA" and are_consecutive(labels)
