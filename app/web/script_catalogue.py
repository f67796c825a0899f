"""A language's translations as a script, which static/js/ui/i18n.js reads."""

import json

from app.web import language


def as_script(code: str, used_by: str = "") -> str:
    """Write a catalogue as JavaScript. Gettext's rule for plural forms is valid there as it is.

    If `used_by` gives a page's script, only the texts that stand in it as a string are kept,
    which leaves out those of the templates and of other pages. Babel would take most of a second to
    find the same texts, so it is left to do that in the tests.
    """
    catalogue = language.catalogue(code)
    texts = {}
    for message in catalogue:
        english, forms = _forms(message.id)[0], _forms(message.string)
        is_translated = english and all(forms) and not message.fuzzy
        if is_translated and not message.context and (not used_by or _literal(english) in used_by):
            texts[english] = forms
    return (
        f"globalThis.catalogue = {{language: {_literal(code)},"
        f" formFor: (n) => Number({catalogue.plural_expr}), texts: {_literal(texts)}}};"
    )


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
