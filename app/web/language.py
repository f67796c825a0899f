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

from flask import Flask, Response, g, request

TRANSLATIONS = Path(__file__).parents[1] / "translations"
COOKIE = "lang"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow

# Plural rules repeat every hundred, so these counts cover every plural form.
_COUNTS = (*range(1, 200), 0)
# Unicode's bidirectional classes that can turn a text, and those that begin or end an isolate.
_TURNING = {"R", "AL", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI"}
_ISOLATING = {"RLI", "LRI", "FSI", "PDI", "B"}
_NAME_HEADER = re.compile(r'^"X-Language-Name: (?P<name>.+)\\n"$', re.MULTILINE)


def _name_of(catalogue: Path) -> str:
    """Read a language's own name. Every page lists them all, so this avoids a full parse."""
    if header := _NAME_HEADER.search(catalogue.read_text("utf-8")):
        return header["name"]
    raise ValueError(f"{catalogue.name} needs a header such as X-Language-Name: Français")


LANGUAGES = {"en": "English"} | {
    catalogue.stem: _name_of(catalogue) for catalogue in sorted(TRANSLATIONS.glob("*.po"))
}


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
    return _catalogue(current()).gettext(message)


def pgettext(context: str, message: str) -> str:
    """Translate a text of the content files, in the context "lesson", "puzzle" or "board's id".

    The context lets a lesson called "Six" differ from the package of that name.
    """
    return _catalogue(current()).pgettext(context, message)


def ngettext(one: str, other: str, n: int) -> str:
    """Translate a message in the plural form that `n` takes."""
    return _catalogue(current()).ngettext(one, other, n)


def isolated(text: str) -> str:
    """Keep a player's text from changing the direction of the words around it."""
    classes = list(map(unicodedata.bidirectional, text))
    if _TURNING.isdisjoint(classes):
        return text
    kept = (char for char, kind in zip(text, classes, strict=True) if kind not in _ISOLATING)
    return f"\u2068{''.join(kept)}\u2069"


def plurals(one: str, other: str) -> dict[str, str]:
    """Return every plural form of a message, each under a count that takes it, for a script."""
    return {str(n): ngettext(one, other, n) for n in _plural_examples(current())}


@cache
def _plural_examples(code: str) -> list[int]:
    """Return one count for each of a language's plural forms: 1, 2 and 5 in Polish."""
    form_of = getattr(_catalogue(code), "plural", lambda n: n != 1)  # English has no catalogue
    return list({form_of(n): n for n in reversed(_COUNTS)}.values())


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    # It is compiled on first use, so that there is no build step and no stale copy.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (TRANSLATIONS / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
