"""The request's language, and its translations.

Every text is written in English. Each other language is one gettext catalogue in app/translations,
and a text that its catalogue lacks stays in English.
"""

import io
import re
import unicodedata
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

from flask import Flask, Response, g, request

if TYPE_CHECKING:
    from babel.messages import Catalog

TRANSLATIONS = Path(__file__).parents[1] / "translations"
COOKIE = "lang"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow

# Unicode's bidirectional classes that can turn a text, and those that begin or end an isolate.
_TURNING = {"R", "AL", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI"}
_ISOLATING = {"RLI", "LRI", "FSI", "PDI", "B"}
_NAME_HEADER = re.compile(r'^"X-Language-Name: (?P<name>.+)\\n"$', re.MULTILINE)


def _name_of(code: str) -> str:
    """Read a language's own name. Every page lists them all, so this avoids a full parse."""
    if header := _NAME_HEADER.search(_SOURCES[code]):
        return header["name"]
    raise ValueError(f"{code}.po needs a header such as X-Language-Name: Français")


# These are read at start, like the static files, because a release's catalogues never change.
_SOURCES = {path.stem: path.read_text("utf-8") for path in sorted(TRANSLATIONS.glob("*.po"))}
LANGUAGES = {"en": "English"} | {code: _name_of(code) for code in _SOURCES}


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(
        _=gettext, pgettext=pgettext, language=current, languages=LANGUAGES
    )
    app.after_request(_add_language_headers)


def current() -> str:
    """Return the request's language. It is worked out only once, for all of a page's texts."""
    if "language" not in g:
        g.language = _negotiate()
    return str(g.language)


def set_current(code: str) -> None:
    """Answer this request in a given language, whatever the player has chosen."""
    g.language = code


def _negotiate() -> str:
    for choice in (request.args.get("lang"), request.cookies.get(COOKIE)):
        if choice in LANGUAGES:
            return choice
    # Only the first part of a tag counts. Otherwise "fr-CA, en" would be answered in English.
    wanted = (
        re.split("[-_]", tag)[0].lower() for tag, quality in request.accept_languages if quality
    )
    return next((code for code in wanted if code in LANGUAGES), "en")


def _add_language_headers(response: Response) -> Response:
    """Tell caches that a reply depends on the language, and remember a page's `?lang=` choice."""
    if "language" not in g:
        return response
    # A request for the offline copy names a language too, but the player has not chosen it.
    is_visit = response.mimetype == "text/html" and "copy" not in request.args
    if is_visit and (choice := request.args.get("lang")) in LANGUAGES:
        path = request.script_root or "/"
        response.set_cookie(
            COOKIE, choice, COOKIE_SECONDS, path=path, httponly=True, samesite="Lax"
        )
    response.vary.update(["Accept-Language", "Cookie"])
    response.content_language = current()
    return response


def gettext(message: str) -> str:
    return _translations(current()).gettext(message)


def pgettext(context: str, message: str) -> str:
    """Translate a text of the content files, in the context "lesson", "puzzle" or "board's id".

    The context lets a lesson called "Six" differ from the package of that name.
    """
    return _translations(current()).pgettext(context, message)


def ngettext(one: str, other: str, n: int) -> str:
    """Translate a message in the plural form that `n` takes."""
    return _translations(current()).ngettext(one, other, n)


def isolated(text: str) -> str:
    """Keep a player's text from changing the direction of the words around it."""
    classes = list(map(unicodedata.bidirectional, text))
    if _TURNING.isdisjoint(classes):
        return text
    kept = (char for char, kind in zip(text, classes, strict=True) if kind not in _ISOLATING)
    return f"\u2068{''.join(kept)}\u2069"


@cache
def catalogue(code: str) -> "Catalog":
    """Parse a language's catalogue. That of English is empty."""
    from babel.messages.pofile import read_po  # imported late, so that the server starts sooner

    return read_po(io.StringIO(_SOURCES.get(code, "")))


@cache
def _translations(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    # It is compiled on first use, so that there is no build step and no stale copy.
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, catalogue(code))
    compiled.seek(0)
    return GNUTranslations(compiled)
