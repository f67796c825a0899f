"""The further boards, the library's collections, and the record of a player's best in a puzzle."""

import re

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import SMALLEST
from tests.example_games import CROSS_WIN

# The holes that are too small to tap, or that reach over the edge of the wood.
MISFIT_HOLES = """() => [...document.querySelectorAll("[data-hole]")].filter((hole) => {
    const {x, y, width, height} = hole.getBoundingClientRect();
    const rim = [[0, 0.5], [1, 0.5], [0.5, 0], [0.5, 1]].map(([across, down]) =>
        document.elementsFromPoint(x + across * width, y + down * height));
    return width < 24 || !rim.every((under) => under.some((part) => part.matches(".wood")));
}).map((hole) => hole.dataset.hole)"""


@pytest.fixture(scope="module")
def ladder(app):
    return app.test_client().get("/api/library").json["collections"][0]["puzzles"]


def open_ladder(player):
    player.press("puzzles")
    player.page.click("[data-collection=ladder]")
    return player.page.locator("#collection .card")


# test_coach.py wins the English and the French board by hints.
@pytest.mark.parametrize("board", [id for id in naive.BOARDS if id not in ("english", "french")])
def test_each_board_fits_its_wood_and_a_phone_and_is_won_by_hints_and_shared(new_player, board):
    player = new_player(SMALLEST).visit()
    page = player.page
    player.pick(f"start:{board}:")
    assert (player.pegs, page.evaluate(MISFIT_HOLES)) == (naive.start(board), [])
    page.locator("[data-hole][tabindex='0']").focus()
    page.keyboard.press("Control+End")
    expect(player.hole(naive.holes(board)[-1])).to_be_focused()
    for _ in range(5):
        player.play(player.hint())
    player.press("more", "share")
    page.wait_for_selector("#share[open]")
    link, text = page.input_value("#game-link"), page.input_value("#game-text")
    new_player().visit(link.removeprefix(player.url)).wait_for_pegs(player.pegs)
    assert (
        set(page.request.post(f"{player.url}/api/import", data={"text": text}).json()["pegs"])
        == player.pegs
    )
    page.keyboard.press("Escape")
    player.win_by_hints()


def test_a_goal_is_set_on_another_board_and_an_unproved_finish_is_called_so(player):
    page = player.page
    player.choose_start()
    page.select_option("#editor-boards", "diamond")
    page.locator("#editor-board [data-at=e1]").click()
    expect(page.locator("#finish option").nth(1)).to_contain_text("not proved")
    page.select_option("#editor-boards", "triangle21")
    page.select_option("#finish", "a1")
    page.click("#editor-play")
    player.win_by_hints()
    assert player.pegs == {"a1"}


def test_the_ladder_is_climbed_by_next_and_keeps_its_place(anyone, ladder):
    cards = open_ladder(anyone)
    cards.first.click()
    for n, puzzle in enumerate(ladder[:3], 1):
        anyone.wait_for_pegs(puzzle["game"]["start"])
        name = anyone.page.locator("#puzzle-name")
        expect(name).to_have_text(re.compile(f"^Ladder {n} "))
        anyone.play(*puzzle["solution"])
        assert anyone.stars == "★★★"
        expect(anyone.button("next")).to_be_in_viewport()
        anyone.press("next")
    anyone.wait_for_pegs(ladder[3]["game"]["start"])
    anyone.reload()
    expect(name).to_contain_text("Ladder 4")
    anyone.press("puzzles")
    expect(anyone.page.locator("[data-collection=ladder]")).to_contain_text(f"3 of {len(ladder)}")
    expect(anyone.page.locator("#puzzles-others")).to_be_hidden()


@pytest.mark.parametrize(
    "asking",
    [
        ["hint"],
        ["more", "coach"],
        ["more", "review"],
        ["more", "solution", "leave-solution"],
        ["more", "solution", "fewest", "leave-solution"],
    ],
    ids=lambda asking: "-".join(asking),
)
def test_any_answer_from_the_coach_counts_as_help_even_after_a_reload(player, asking):
    player.pick("figure:cross")
    player.play(CROSS_WIN[0])
    player.press(*asking)
    player.page.wait_for_function(
        "() => !localStorage['peg-solitaire:game:figure:cross'].includes('unaided')"
    )
    player.reload()
    player.play_at_once(CROSS_WIN[1:])
    assert player.stars == "★☆☆"


def test_the_classic_game_leads_to_the_ladder(player, ladder):
    player.play_at_once(known.BERGHOLT)
    player.press("next")
    player.wait_for_pegs(ladder[0]["game"]["start"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_a_win_or_the_librarys_dialogs_which_fit_a_phone(new_player, scheme):
    player = new_player(SMALLEST, color_scheme=scheme, locale="fr").visit()
    page = player.page
    player.pick("figure:cross")
    player.play_at_once(CROSS_WIN)
    for opener in (
        None,
        "[data-collection=problems]",
        "#open-calendar",
        "#puzzles [data-action=progress]",
    ):
        if opener:
            player.press("puzzles")
            page.click(opener)
            page.wait_for_selector("dialog[open]:not(#puzzles)")
            assert page.eval_on_selector(
                "dialog[open]", "box => box.scrollWidth <= box.clientWidth"
            )
        player.check_accessibility()
        page.keyboard.press("Escape")


def test_a_hint_that_was_undone_before_restart_is_no_help(player):
    player.play(player.hint())
    player.press("undo", "restart")
    player.play_at_once(known.BERGHOLT)
    assert player.stars == "★★☆"
