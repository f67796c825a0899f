"""Adding one catalogue adds a language, even with three plural forms and most texts missing."""

import pytest
from playwright.sync_api import expect

from tests import known
from tests.browser.player import SMALLEST
from tests.example_games import link_to_game
from tests.releases import copy_of_sources, served_from

POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"X-Language-Name: Polski\n"
"Plural-Forms: nplurals=3; "
"plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "peg"
msgid_plural "pegs"
msgstr[0] "pionek"
msgstr[1] "pionki"
msgstr[2] "pionków"

msgctxt "lesson"
msgid "A jump"
msgstr "Skok"
"""


@pytest.fixture(scope="module")
def trilingual(tmp_path_factory):
    folder = copy_of_sources(tmp_path_factory.mktemp("trilingual"))
    (folder / "app/translations/pl.po").write_text(POLISH, "utf-8")
    with served_from(folder) as server:
        yield server.url


def test_each_count_takes_its_own_plural_form(new_player, trilingual):
    player = new_player(url=trilingual, locale="pl-PL").visit()
    played = 0
    for pegs, word in [
        (32, "pionki"),
        (31, "pionków"),
        (22, "pionki"),
        (12, "pionków"),
    ]:
        player.play_at_once(known.BERGHOLT[played : 32 - pegs])
        played = 32 - pegs
        assert player.score == f"{pegs} {word}"
    player.visit(link_to_game("english", {"d4"}))
    expect(player.heading).to_have_text("1 pionek")


def test_a_missing_text_is_in_english_and_a_change_of_language_keeps_the_position(
    new_player, trilingual
):
    player = new_player(SMALLEST, url=trilingual).visit("/learn/jump#2")
    page = player.page
    player.play("d3-d5")
    for code, title in [("pl", "Skok"), ("fr", "Le saut"), ("pl", "Skok")]:
        player.switch_language(code)
        expect(page.locator("h1#score")).to_contain_text(title)
        player.wait_for_pegs({"d5", "e5"})
    player.wait_for_message("never diagonally")
    for path in ("/learn/jump", "/"):
        player.visit(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
