"""French and English. Text is written in English, and translated in app/translations."""

import io
import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from flask import Flask, Response, g, request

LANGUAGES = {"en": "English", "fr": "Français"}
TRANSLATIONS = Path(__file__).parents[1] / "translations"
COOKIE = "lang"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(_=gettext, language=current, languages=LANGUAGES)
    app.after_request(_label)


def current() -> str:
    """The request's language, worked out once: a page asks for each of its strings."""
    if "language" not in g:
        g.language = _negotiate()
    return str(g.language)


def speak(code: str) -> None:
    """Answer this request in a given language, whatever the player has chosen."""
    g.language = code


def _negotiate() -> str:
    for choice in (request.args.get("lang"), request.cookies.get(COOKIE)):
        if choice in LANGUAGES:
            return choice
    # By first part alone, or "fr-CA, en" would be answered in English.
    wanted = (
        re.split("[-_]", tag)[0].lower() for tag, quality in request.accept_languages if quality
    )
    return next((code for code in wanted if code in LANGUAGES), "en")


def _label(response: Response) -> Response:
    """Tell caches of any reply that depends on the language; on a page, keep a `?lang=` choice."""
    if "language" not in g:
        return response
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


def counted(one: str, other: str, n: int) -> str:
    return _catalogue(current()).ngettext(one, other, n)


def plurals(one: str, other: str) -> dict[str, str]:
    """Both forms of a message, for the page to choose from by the language's own rule."""
    catalogue = _catalogue(current())
    return {"one": catalogue.ngettext(one, other, 1), "other": catalogue.ngettext(one, other, 2)}


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    # Compiled on first use, so that there is no build step and no stale copy.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (TRANSLATIONS / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
