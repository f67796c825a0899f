"""Sets of puzzles: making one, handing it out, playing through it, and printing it."""

import io
import re
from random import Random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import BLOCK_STORAGE, PHONE, SMALLEST, stored_sample
from tests.browser.test_layout import SCROLLS_SIDEWAYS
from tests.example_games import CROSS_PEGS, CROSS_WIN, after, link_to_set

TITLE = "Class 4B <img src=x> & co"


def code(board, pegs):
    return f"{sum(2**n for n, hole in enumerate(naive.holes(board)) if hole in pegs):x}"


CROSS = code("english", CROSS_PEGS)
# The Cross, then a puzzle of one jump, then one on a drawn board.
THREE = link_to_set(
    TITLE, "english", CROSS, code("english", ["d2", "d3"]), "diagonal-3x3-1ff", "11"
)


def add_to_set(player, title):
    player.press("more", "add-to-set")
    player.page.fill("#new-title", title)
    player.page.keyboard.press("Enter")


def show_set(player):
    player.press("puzzles")
    player.page.click("#puzzles-sets .card")
    expect(player.page.locator("#set")).to_be_visible()


def listed(player):
    return player.page.locator("#set-puzzles b").all_text_contents()


def scanned(element):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(element.screenshot()))).text


def test_a_teacher_makes_a_set_puts_it_in_order_and_gets_its_link_and_qr_code(anyone):
    page, requests = anyone.page, []
    page.on("request", lambda request: requests.append(f"{request.url} {request.post_data}"))
    add_to_set(anyone, f"  {TITLE} ")
    anyone.wait_for_message(f"Added to “{TITLE}”, as number 1")
    anyone.pick("figure:cross")
    anyone.press("more", "add-to-set")
    anyone.check_accessibility()
    page.click("#set-choices button")
    anyone.press("more", "add-to-set")
    page.click("#set-choices button")
    expect(page.locator("#add-status")).to_contain_text("already in")
    page.keyboard.press("Escape")

    anyone.reload()
    show_set(anyone)
    expect(page.locator("#set-title")).to_have_text(TITLE)
    page.click("#set-edit")
    anyone.click_button("Move puzzle 2 up")
    assert listed(anyone) == ["1. Cross", "2. Classic"]
    expect(page.get_by_role("button", name="Move puzzle 1 up")).to_be_focused()
    anyone.check_accessibility()
    page.click("#set-share")
    link = anyone.url + link_to_set(TITLE, "english", CROSS, "1fffeffff")
    expect(page.locator("#set-address")).to_have_value(link)
    assert scanned(page.locator("#set-qr")) == link
    anyone.check_accessibility()
    assert not any("4B" in request or "set1" in request for request in requests)


def test_the_editor_adds_one_surprise_after_another(player):
    player.press("more", "edit")
    for n in (1, 2):
        player.click_button("Surprise me")
        player.page.click("#editor-set")
        player.click_button("Create")
        expect(player.page.locator("#editor-status")).to_contain_text(
            f"“My puzzles”, as number {n}"
        )
    player.page.click("#editor-set")
    player.page.locator("#new-title").wait_for()
    player.page.go_back()
    expect(player.page.locator("#editor")).to_be_visible()
    assert player.pegs == naive.start()


def test_a_pupil_plays_through_with_next_and_loses_nothing_of_their_own(new_player):
    pupil = new_player(PHONE).visit()
    pupil.play("d2-d4")
    pupil.visit(THREE).wait_for_pegs(CROSS_PEGS)
    pupil.wait_for_message(f"“{TITLE}” is a set of 3 puzzles")
    pupil.play(*CROSS_WIN)
    pupil.press("next")
    pupil.wait_for_pegs({"d2", "d3"})
    pupil.reload()
    expect(pupil.button("show-set")).to_have_text("Set: 2 of 3")
    pupil.press("show-set")
    expect(pupil.page.locator("#set-summary")).to_have_text("Solved: 1 of 3")
    expect(pupil.page.locator("#set .solved")).to_contain_text("1. Cross")
    pupil.page.keyboard.press("Escape")
    pupil.play("d2-d4")

    # Next week, the same link leads to where they had got to, and makes no second copy.
    pupil.page.goto("about:blank")
    pupil.visit(THREE).wait_for_pegs({"a1", "b2"})
    pupil.play("a1-c3")
    pupil.press("next")
    expect(pupil.page.locator("#set-status")).to_have_text("You have solved the whole set!")
    assert sum(key.startswith("peg-solitaire:set:") for key in pupil.storage) == 1
    pupil.page.keyboard.press("Escape")
    pupil.pick("classic")
    assert pupil.pegs == after(["d2-d4"])
    expect(pupil.page.locator("#puzzle-line [data-action=show-set]")).to_be_hidden()


def test_a_set_can_be_played_where_nothing_can_be_stored(new_player):
    pupil = new_player()
    pupil.page.add_init_script(BLOCK_STORAGE)
    pupil.visit(THREE).play(*CROSS_WIN)
    assert pupil.page.url.endswith(THREE)
    pupil.press("next")
    pupil.wait_for_pegs({"d2", "d3"})
    pupil.reload()
    assert pupil.pegs == {"d2", "d3"}


def test_a_start_that_cannot_be_won_is_warned_of_and_is_solved_by_its_perfect_score(player):
    player.paste_and_open("Pegs: c1 d1 c7")
    player.wait_for_pegs({"c1", "d1", "c7"})
    player.press("more", "add-to-set")
    expect(player.page.locator("#add-status")).to_contain_text("cannot be won")
    player.click_button("Create")
    player.wait_for_message("Added")
    player.play("c1-e1")
    player.pick("classic")
    player.reload()
    show_set(player)
    expect(player.page.locator("#set-summary")).to_have_text("Solved: 1 of 1")


def test_a_position_with_no_jump_is_not_added(player):
    player.paste_and_open("Pegs: c1 c7")
    player.wait_for_pegs({"c1", "c7"})
    player.press("more", "add-to-set")
    player.until(lambda: player.page.locator("#add-to-set").count())
    player.wait_for_message("No peg can jump")
    expect(player.page.locator("#add-to-set")).to_be_hidden()


def test_a_sets_link_can_be_pasted(player):
    player.paste(f"Here you are: {player.url}{THREE[:40]}\n{THREE[40:]} Enjoy!")
    expect(player.page.locator("#readings")).to_contain_text("is a set of 3 puzzles")
    player.click_button("Open")
    expect(player.button("show-set")).to_have_text("Set: 1 of 3")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (THREE[:-9], "damaged or cut short"),
        ("/#set9.abc", "newer version"),
        (link_to_set("t", "english", *(f"{n}00" for n in range(1, 32))), "30 puzzles"),
        (link_to_set("t" * 61, "english", CROSS), "60 characters"),
    ],
    ids=["cut", "newer", "too many", "long title"],
)
def test_a_link_that_cannot_be_opened_says_why_and_changes_nothing(player, link, words):
    player.play("d2-d4")
    before = player.storage
    player.page.goto("about:blank")
    player.visit(link).wait_for_message(words)
    assert (player.pegs, player.storage) == (after(["d2-d4"]), before)


def test_a_title_or_a_puzzle_past_the_limit_is_refused(new_player):
    player = new_player().visit(link_to_set("Full", "english", *(f"{n}00" for n in range(11, 41))))
    player.pick("classic")
    for title, words in [("x" * 61, "60 characters"), ("Full", "That set is full")]:
        add_to_set(player, title)
        expect(player.page.locator("#add-status")).to_contain_text(words)
        player.page.keyboard.press("Escape")


def test_the_longest_set_still_has_a_qr_code_that_scans(new_player):
    boards = [f"triangular-9x9-{(2**64 - 1) << 17 - n % 2:x}" for n in range(30)]
    fields = [f for n, board in enumerate(boards) for f in (board, f"{2**64 - 2 - n:x}-{2**63:x}")]
    link = link_to_set("語" * 60, *fields)
    player = new_player({"viewport": {"width": 1920, "height": 1080}}).visit(link)
    player.press("show-set")
    player.page.click("#set-share")
    assert scanned(player.page.locator("#set-qr")) == player.url + link


def test_removing_renaming_and_deleting_and_undoing_a_deletion(new_player):
    player = new_player(SMALLEST, locale="fr").arrive_with(stored_sample("sets-1.json"))
    page = player.page
    expect(player.button("show-set")).to_have_text("Série\u00a0: 2 sur 2")
    player.press("show-set")
    page.click("#set-edit")
    assert not page.evaluate(SCROLLS_SIDEWAYS)
    before = listed(player)
    player.click_button("Retirer le défi 1")
    expect(page.locator("#puzzle-line [data-action=show-set]")).to_contain_text("1 sur 1")
    page.click("#set-undo")
    assert listed(player) == before
    page.fill("#set-name", "Lundi")
    page.click("#set-delete")
    assert not any(":set:" in key for key in player.storage)
    page.click("#set-undo")
    player.reload()
    show_set(player)
    assert (page.text_content("#set-title"), listed(player)) == ("Lundi", before)


def test_a_backup_carries_a_set_and_a_game_on_a_drawn_board(new_player):
    old = new_player().arrive_with(stored_sample("sets-1.json"))
    old.press("more", "progress")
    with old.page.expect_download() as download:
        old.press("back-up")
    new = new_player().visit()
    new.press("more", "progress")
    new.page.set_input_files("[data-restore]", download.value.path())
    expect(new.page.locator("#restore-status")).to_contain_text("1 set of puzzles")
    new.press("restore")
    new.page.keyboard.press("Escape")
    show_set(new)
    new.page.locator("#set .card").nth(1).click()
    new.wait_for_pegs({"b3", "c3"})


def print_set(player):
    player.page.evaluate("() => { window.print = () => window.hasPrinted = true }")
    player.press("show-set")
    player.page.click("#set-print")
    player.page.wait_for_function("() => window.hasPrinted")


@pytest.mark.parametrize(("count", "pages"), [(6, 2), (7, 4), (12, 4)])
def test_a_worksheet_has_six_puzzles_to_a_page_and_then_right_answers(new_player, count, pages):
    random = Random(count)
    boards = (["english", "wiegleb", "triangle", "diagonal-5x5-1ffffff"] * 3)[:count]
    starts = [naive.played_backwards(board, frozenset(["c5"]), random, 6) for board in boards]
    fields = [
        f for board, pegs in zip(boards, starts, strict=True) for f in (board, code(board, pegs))
    ]
    link = link_to_set("W" * 60, *fields)
    player = new_player(color_scheme="dark", locale="fr").visit(link)
    print_set(player)
    page = player.page
    assert [player.printed_pages(paper) for paper in ("A4", "Letter")] == [pages, pages]

    page.emulate_media(media="print")
    expect(page.locator("button:visible, #game:visible")).to_have_count(0)
    assert "-" not in "".join(page.locator(".worksheet-page figcaption").all_text_contents())
    for n, (board, start) in enumerate(zip(boards, starts, strict=True)):
        shown = page.locator(".worksheet-page figure").nth(n).locator(".full")
        assert set(shown.evaluate_all("holes => holes.map((hole) => hole.dataset.at)")) == start
        moves = page.locator(".answers figure").nth(n).locator("li").all_text_contents()
        assert len(naive.play(board, start, known.jumps_of(" ".join(moves)))) == 1
    colours = Image.open(io.BytesIO(page.screenshot())).convert("RGB").getcolors(2**24)
    assert sum(n for n, (red, _, blue) in colours if abs(red - blue) > 8) < 0.01 * 1280 * 800


def test_a_worksheet_says_so_when_a_puzzle_has_no_answer(new_player):
    player = new_player().visit(
        link_to_set("t", "english", code("english", ["c1", "d1", "c7"]), "1")
    )
    print_set(player)
    answers = player.page.locator(".answers figcaption")
    expect(answers).to_contain_text([re.compile("cannot be won"), re.compile("No peg can jump")])
    expect(player.page.locator(".worksheet-page figcaption").first).to_contain_text("just 2 pegs")
