"""Every catalogue in app/translations is complete, and the scripts are sent their part of it."""

import json
import re
from collections import Counter

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from app.content import figures, lessons
from app.content.figures import patterns
from app.rules import BOARDS
from app.web.language import LANGUAGES, TRANSLATIONS
from tests.known import ROOT
from tests.test_scripts import imported_by

TRANSLATED = [code for code in LANGUAGES if code != "en"]


def catalogue(code):
    with (TRANSLATIONS / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def messages(code):
    return [message for message in catalogue(code) if message.id]


def forms(text):
    """A text's plural forms as a list, which has one item if the text counts nothing."""
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    """The placeholders in a text, such as {count}."""
    return set(re.findall(r"{\w*}", text))


def content_texts():
    """The context and English of each text that is stored as data, where Babel cannot find it."""
    yield from ((None, board.name) for board in BOARDS.values())
    yield from (("board's id", id) for id in BOARDS)
    yield from (("puzzle", puzzle.title) for puzzle in (*figures(), *patterns()))
    for lesson in lessons():
        steps = [step.fields for step in lesson.steps]
        texts = [text for step in steps for text in (*step.texts.values(), *step.captions)]
        yield from (("lesson", text) for text in (lesson.title, lesson.summary, *texts) if text)


@pytest.fixture(scope="module")
def texts_of_scripts():
    """The file and the English of each call of `t` or `tn`."""
    folder, options = ROOT / "static/js", {"**.js": {"parse_template_string": True}}
    found = extract_from_dir(folder, [("**.js", "javascript")], options, {"t": (1,), "tn": (1, 2)})
    return [(folder / name, message) for name, _, message, *_ in found]


@pytest.fixture(scope="module")
def english(texts_of_scripts):
    """The context and the English of every text that needs a translation."""
    keywords = dict(DEFAULT_KEYWORDS)
    del keywords["pgettext"]  # content_texts lists all that pgettext is given
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    options = {"**.html": {"silent": "false"}}
    of_scripts = {(None, message) for _, message in texts_of_scripts}
    return (
        set(content_texts())
        | of_scripts
        | {
            (None, message)
            for folder in ("app", "templates")
            for _, _, message, *_ in extract_from_dir(ROOT / folder, methods, options, keywords)
        }
    )


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_text_has_its_translation_and_no_translation_is_left_over(english, code):
    done = [message for message in messages(code) if all(forms(message.string))]
    assert english == {(message.context, message.id) for message in done if not message.fuzzy}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_the_same_blanks_to_fill(code):
    for message in messages(code):
        wanted, given = ([*map(blanks, forms(text))] for text in (message.id, message.string))
        if len(given) == len(wanted):
            assert given == wanted, message.id
        else:
            # This language's plural forms do not pair up with the English ones. For example, its
            # form for 1 may also serve for 21, and then needs the number.
            assert all(wanted[0] & wanted[1] <= form <= wanted[0] | wanted[1] for form in given)


def test_a_text_that_counts_something_has_plural_forms(english):
    counting = re.compile(r"\{\w+\} (pegs|jumps|moves|games|days|steps|ways)\b")
    assert [text for _, text in english if isinstance(text, str) and counting.search(text)] == []


def test_the_french_has_french_typography():
    fault = re.compile(r"""['"“”]|\.\.\.|[^\u202f][;!?]|[^\u00a0][:»]|«[^\u00a0]""")
    texts = [text for message in messages("fr") for text in forms(message.string)]
    assert list(filter(fault.search, texts)) == []


@pytest.mark.parametrize(("code", "marks"), [("de", "„“"), ("es", "«»"), ("pt", "“”")])
def test_the_other_languages_have_their_own_quotation_marks(code, marks):
    for text in (text for message in messages(code) for text in forms(message.string)):
        assert re.fullmatch(f"({marks})*", re.sub("""[^'"„“”«»]""", "", text)), text
        assert "..." not in text


def test_the_spanish_opens_each_question_and_exclamation():
    for text in (text for message in messages("es") for text in forms(message.string)):
        assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!")), text


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_common_english_word_is_left_in_a_translation(code):
    english = re.compile(
        r"(?<!\{)\b(the|and|of|to|is|with|you|your|this|pegs?|jumps?|holes?|board|game|win)\b", re.I
    )
    texts = [text for message in messages(code) for text in forms(message.string)]
    assert list(filter(english.search, texts)) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_text_has_the_codes_word_for_a_three_a_six_or_an_l(english, code):
    package = re.compile("package|paquet|paket|pacote", re.I)
    if code == "en":
        texts = [text for _, message in english for text in forms(message)]
    else:
        texts = [text for message in messages(code) for text in forms(message.string)]
    assert list(filter(package.search, texts)) == []


def test_babel_finds_every_text_of_the_scripts(texts_of_scripts):
    # It passes over a text that is not written out, and over a call that is inside another.
    sources = {path: path.read_text("utf-8") for path in ROOT.glob("static/js/**/*.js")}
    calls = {
        path: len(re.findall(r"(?<!function )\btn?\(", text)) for path, text in sources.items()
    }
    assert Counter(path for path, _ in texts_of_scripts) == +Counter(calls)


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize(
    "page",
    [
        *("/", "/puzzles", "/solver", "/practice"),
        *("/learn", "/learn/jump", "/learn/card", "/learn/planning"),
    ],
)
def test_a_page_gets_one_cached_catalogue_with_every_text_of_its_script(
    client, texts_of_scripts, page, code
):
    [address] = re.findall(r'src="(.+/texts/.+?)"', client.get(f"{page}?lang={code}").text)
    reply = client.get(address)
    assert reply.cache_control.immutable
    sent = json.loads(reply.text.partition("texts: ")[2].removesuffix("};"))
    translations = {each.id: forms(each.string) for each in messages(code) if not each.context}
    modules = imported_by(ROOT / "static/js/pages" / address.rpartition("/")[2])
    texts = [text for path, text in texts_of_scripts if path in modules]
    wanted = {forms(text)[0]: translations[text] for text in texts}
    assert wanted.items() <= sent.items()
    assert len(sent) < len(wanted) + 20  # a few other strings happen to be texts too


def test_a_language_that_the_game_lacks_has_no_catalogue(app, client):
    assert client.get(f"/static/{app.config['RELEASE']}/texts/it/game-page.js").status_code == 404
