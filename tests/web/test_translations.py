import re

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from app.web.language import TRANSLATIONS
from app.web.words import words
from tests.known import ROOT


@pytest.fixture(scope="module")
def french():
    with (TRANSLATIONS / "fr.po").open("rb") as file:
        return {message.id: message for message in read_po(file, abort_invalid=True) if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_every_string_has_its_translation_and_no_translation_is_left_over(french):
    keywords = DEFAULT_KEYWORDS | {"plurals": (1, 2)}
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    options = {"**.html": {"silent": "false"}}
    used = {
        message
        for folder in ("app", "templates")
        for _, _, message, *_ in extract_from_dir(ROOT / folder, methods, options, keywords)
    }
    assert used == {id for id, m in french.items() if all(forms(m.string)) and not m.fuzzy}


def test_a_translation_has_the_same_blanks_to_fill(french):
    for id, message in french.items():
        for english, translated in zip(forms(id), forms(message.string), strict=True):
            assert set(re.findall(r"{\w*}", english)) == set(re.findall(r"{\w*}", translated))


def test_the_french_has_french_typography(french):
    fault = re.compile(r"""['"“”]|\.\.\.|[^\u202f][;!?]|[^\u00a0][:»]|«[^\u00a0]""")
    assert [text for m in french.values() for text in forms(m.string) if fault.search(text)] == []


def test_every_word_that_a_script_asks_for_exists(app):
    scripts = "".join(file.read_text() for file in (ROOT / "static").rglob("*.js"))
    with app.test_request_context():
        assert set() < set(re.findall(r'\bt\("([\w.]+)"', scripts)) <= set(words())
