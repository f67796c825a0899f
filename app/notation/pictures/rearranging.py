"""Rewrites pictures that stand in a comment, or side by side, so that the finder can read them."""

import re
from collections.abc import Iterator
from itertools import chain, groupby

from app.notation.lines import Line
from app.notation.pictures.rows import MIN_HEIGHT, could_be_a_row

_COMMENT_SIGN = re.compile(r"[ \t]*(?:[*#%]|--|//)(?!\S)")
_SEPARATOR = re.compile(r"(?<!\S)(?:[-=]*+[>→]++|[|│])(?!\S)")  # an arrow or a bar
_GUTTER = re.compile(r"(?<=\S) {2,}(?=\S)")


def rearrangements(lines: list[Line]) -> Iterator[list[Line]]:
    """The lines without comment signs, then stacked, and stacked with them: `#` may be a frame."""
    if (uncommented := without_comment_signs(lines)) != lines:
        yield uncommented
    for version in [lines] if uncommented == lines else [uncommented, lines]:
        if (stacked := _one_under_another(version)) != version:
            yield stacked


def without_comment_signs(lines: list[Line]) -> list[Line]:
    """Remove a sign like ` * ` or `# ` from lines that all begin with it."""

    def sign_of(line: Line) -> str:
        return found[0] if (found := _COMMENT_SIGN.match(line.text)) else ""

    kept = []
    for sign, group in groupby(lines, key=sign_of):
        block = list(group)
        width = len(sign) if len(block) >= MIN_HEIGHT else 0
        kept += [Line(number, text[width:]) for number, text in block if text[width:]]
    return kept


def _one_under_another(lines: list[Line]) -> list[Line]:
    """Move each picture that stands to the right of another below it. Line numbers are kept."""
    stacked: list[Line] = []
    for are_rows, group in groupby(lines, key=lambda line: could_be_a_row(_blanked(line.text))):
        block = list(group)
        columns = list(_columns_of(block)) if are_rows and len(block) >= MIN_HEIGHT else [block]
        captions = _GUTTER.split(_blanked(stacked[-1].text)) if stacked else []
        if len(captions) == len(columns) > 1:  # such as "Start    Goal"
            number = stacked.pop().number
            for caption, column in zip(captions, columns, strict=True):
                column.insert(0, Line(number, caption))
        stacked += chain.from_iterable(columns)
    return stacked


def _columns_of(block: list[Line]) -> Iterator[list[Line]]:
    """Cut a block at the widest of the gutters that run all the way down it."""
    texts = [_blanked(line.text) for line in block]
    used = {x for text in texts for x, mark in enumerate(text) if mark != " "}
    outline = "".join("#" if x in used else " " for x in range(max(map(len, texts))))
    gutters = list(re.finditer("(?<=#) +(?=#)", outline))
    width = max((len(gutter[0]) for gutter in gutters), default=0)
    widest = [gutter for gutter in gutters if len(gutter[0]) == width]
    starts = [0, *(gutter.end() for gutter in widest)]
    ends = [*(gutter.start() for gutter in widest), None]
    for start, end in zip(starts, ends, strict=True):
        parts = (Line(number, text.expandtabs()[start:end].rstrip()) for number, text in block)
        yield [part for part in parts if part.text]


def _blanked(text: str) -> str:
    return _SEPARATOR.sub(lambda found: " " * len(found[0]), text.expandtabs())
