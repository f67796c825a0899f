"""Sets of puzzles: making one, handing it out, playing through it, and printing it."""

import io
import re
from itertools import groupby
from random import Random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import BLOCK_STORAGE, FILL_STORAGE, PHONE, SMALLEST, stored_sample
from tests.browser.test_layout import SCROLLS_SIDEWAYS
from tests.example_games import (
    CROSS_PEGS,
    CROSS_WIN,
    after,
    code_of,
    link_to,
    link_to_game,
    link_to_set,
)

TITLE = "Class 4B <img src=x> & co"


CROSS = code_of("english", CROSS_PEGS)
# The Cross, then a puzzle of one jump, then one on a drawn board.
THREE = link_to_set(
    TITLE, "english", CROSS, code_of("english", ["d2", "d3"]), "diagonal-3x3-1ff", "11"
)


def add_to_set(player, title):
    player.press("more", "add-to-set")
    player.page.fill("#new-title", title)
    player.page.keyboard.press("Enter")


def show_set(player):
    """Go to the first set by way of My sets."""
    player.open_view("sets")
    player.page.click("#set-list .card")
    expect(player.page.locator("[data-view=set]")).to_be_visible()


def listed(player):
    return player.page.locator("#set-puzzles b").all_text_contents()


def scanned(element):
    element.locator("svg").wait_for()
    return zxingcpp.read_barcode(Image.open(io.BytesIO(element.screenshot()))).text


def test_a_teacher_makes_a_set_puts_it_in_order_and_gets_its_link_and_qr_code(player):
    page, requests = player.page, []
    page.on("request", lambda request: requests.append(request.url))
    add_to_set(player, f"  {TITLE} ")
    player.wait_for_message(f"Added to “{TITLE}”, as number 1")
    player.visit(link_to_game("english", CROSS_PEGS)).wait_for_pegs(CROSS_PEGS)
    player.press("more", "add-to-set")
    page.click("#set-choices button")
    player.press("more", "add-to-set")
    page.click("#set-choices button")
    expect(page.locator("#add-status")).to_contain_text("already in")
    page.keyboard.press("Escape")

    player.reload()
    show_set(player)
    expect(page.locator("[data-view=set] h1")).to_have_text(TITLE)
    page.click("#set-edit")
    player.click_button("Move puzzle 2 up")
    assert listed(player) == ["1. Cross", "2. Classic"]
    expect(page.get_by_role("button", name="Move puzzle 1 up")).to_be_focused()
    page.click("#set-share")
    link = player.url + link_to_set(TITLE, "english", CROSS, "1fffeffff")
    expect(page.locator("#set-address")).to_have_value(link)
    assert scanned(page.locator("#set-qr")) == link
    expect(page.locator("#set-link-warning")).to_contain_text("peg-solitaire --host 0.0.0.0")
    assert not any("4B" in address or "set1" in address for address in requests)


def test_the_solver_adds_one_surprise_after_another(player):
    player.open_solver()
    for n in (1, 2):
        player.use("surprise")
        player.use("add-to-set")
        player.click_button("Create")
        player.wait_for_message(f"“My puzzles”, as number {n}")
    player.use("add-to-set")
    player.page.locator("#new-title").wait_for()
    player.page.go_back()
    expect(player.page.locator("#add-to-set")).to_be_hidden()
    player.wait_for_screen("pegs")
    player.go_to_play()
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
    expect(pupil.page.locator("#set-puzzles .solved")).to_contain_text("1. Cross")
    pupil.page.go_back()
    pupil.wait_for_pegs({"d2", "d3"})
    pupil.play("d2-d4")

    # Next week, the same link leads to where they had got to, and makes no second copy.
    pupil.page.goto("about:blank")
    pupil.visit(THREE).wait_for_pegs({"a1", "b2"})
    pupil.play("a1-c3")
    pupil.press("next")
    expect(pupil.page.locator("#set-status")).to_have_text("You have solved the whole set!")
    assert sum(key.startswith("peg-solitaire:set:") for key in pupil.storage) == 1
    pupil.pick("classic")
    assert pupil.pegs == after(["d2-d4"])
    expect(pupil.page.locator("#chips-buttons [data-action=show-set]")).to_be_hidden()


def test_a_set_can_be_played_where_nothing_can_be_stored(new_player):
    pupil = new_player()
    pupil.page.add_init_script(BLOCK_STORAGE)
    pupil.visit(THREE).play(*CROSS_WIN)
    pupil.press("next")
    pupil.wait_for_pegs({"d2", "d3"})
    assert pupil.page.url.endswith(THREE)
    pupil.reload()
    expect(pupil.button("show-set")).to_have_text("Set: 2 of 3")


def test_a_link_stays_in_the_address_if_the_game_finds_room_but_its_set_does_not(new_player):
    link = link_to_set("Thirty", "english", *(f"{n}3" for n in range(11, 41)))
    pupil = new_player().visit()
    pupil.page.evaluate("localStorage.room = 'x'.repeat(300)")
    pupil.page.evaluate(FILL_STORAGE)
    pupil.page.evaluate("localStorage.removeItem('room')")
    pupil.page.goto("about:blank")
    pupil.visit(link)
    for _ in range(2):
        pupil.wait_for_message("The set is not being saved")
        expect(pupil.page.locator("#saved")).to_contain_text("not being saved")
        assert pupil.page.url.endswith(link)
        assert any(":game:custom" in key for key in pupil.storage)
        pupil.reload()


def test_a_link_stays_in_the_address_if_the_script_fails_to_load(new_player):
    pupil = new_player()
    pupil.expects_failed_requests = True
    pupil.page.route("**/game-page.js", lambda route: route.abort(), times=1)
    pupil.page.goto(pupil.url + THREE)
    expect(pupil.page.locator("#not-loaded")).to_be_visible()
    assert pupil.page.url.endswith(THREE)
    pupil.click_button("Try again")
    expect(pupil.button("show-set")).to_have_text("Set: 1 of 3")


def test_a_start_that_cannot_be_won_is_warned_of_and_is_solved_by_its_perfect_score(new_player):
    player = new_player().visit(link_to_game("english", {"c1", "d1", "c7"}))
    player.press("more", "add-to-set")
    expect(player.page.locator("#add-status")).to_contain_text("cannot be won")
    player.click_button("Create")
    player.wait_for_message("Added")
    player.play("c1-e1")
    player.open_view("sets")
    expect(player.page.locator("#set-list .card")).to_contain_text("1 of 1")
    player.page.click("#set-list .card")
    expect(player.page.locator("#set-summary")).to_have_text("Solved: 1 of 1")


def test_a_position_with_no_jump_is_not_added(player):
    player.visit(link_to_game("english", {"c1", "c7"}))
    player.wait_for_pegs({"c1", "c7"})
    player.press("more", "add-to-set")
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
    ],
    ids=["cut", "newer", "too many"],
)
def test_a_link_that_cannot_be_opened_says_why_and_changes_nothing(player, link, words):
    player.play("d2-d4")
    before = player.storage
    player.page.goto("about:blank")
    player.visit(link).wait_for_message(words)
    assert (player.pegs, player.storage) == (after(["d2-d4"]), before)


def test_a_title_or_a_puzzle_past_the_limit_is_refused(new_player):
    player = new_player().visit(link_to_set("Full", "english", *(f"{n}00" for n in range(11, 41))))
    player.visit(link_to([])).wait_for_pegs(naive.start())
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
    expect(page.locator("#set-summary")).to_contain_text("sur 1")
    assert listed(player) == [before[1].replace("2.", "1.", 1)]
    page.click("#set-undo")
    assert listed(player) == before
    page.fill("#set-name", "Lundi")
    page.click("#set-delete")
    assert not any(":set:" in key for key in player.storage)
    page.click("#set-undo")
    page.reload()
    show_set(player)
    assert (page.text_content("[data-view=set] h1"), listed(player)) == ("Lundi", before)


def stored_titles(player):
    return [player.stored(key)["title"] for key in player.storage if ":set:" in key]


def test_a_title_is_saved_only_when_it_is_confirmed_and_is_neither_blank_nor_too_long(new_player):
    player = new_player().visit(link_to_set("Plain", "english", CROSS))
    page = player.page
    player.press("show-set")
    page.click("#set-edit")
    for typed, words in [("x" * 61, "60 characters"), (" \u200b ", "needs a title")]:
        page.fill("#set-name", typed[:-2])
        page.keyboard.type(typed[-2:] + "\n")
        expect(page.locator("#set-status")).to_contain_text(words)
    page.fill("#set-name", "Half typ")
    player.go_to_play()
    assert stored_titles(player) == ["Plain"]

    show_set(player)
    for title, confirm in [("👍🏽" * 60, "Rename"), ("Monday", "Finish editing")]:
        if not page.is_visible("#set-name"):
            page.click("#set-edit")
        page.fill("#set-name", title)
        player.click_button(confirm)
        assert stored_titles(player) == [title]


# Whether the last two words of an element's text are drawn from left to right.
ENDS_FORWARDS = """(element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.data.includes("\\u202e"));
    const text = walker.currentNode;
    const [first, second] = [3, 2].map((fromEnd) => {
        const range = new Range();
        range.setStart(text, text.length - fromEnd);
        range.setEnd(text, text.length - fromEnd + 1);
        return range.getBoundingClientRect().x;
    });
    return first < second;
}"""


@pytest.mark.parametrize("title", ["\u2069\u202eMonday", "a\u2029\u202eb"])
def test_a_title_cannot_reverse_the_sentence_around_it(new_player, title):
    player = new_player().visit(link_to_set(title, "english", CROSS))
    player.wait_for_message("is a set of 1 puzzle")
    assert player.message.evaluate(ENDS_FORWARDS)
    player.press("more", "add-to-set")
    player.page.click("#set-choices button")
    player.page.wait_for_selector("#add-status:has-text('already in')")
    assert player.page.text_content("#add-status").endswith("\u2069”.")


def test_the_code_scans_in_forced_dark_mode(new_player):
    player = new_player(color_scheme="dark").visit(THREE)
    player.press("settings")
    player.click_button("Light")
    player.page.keyboard.press("Escape")
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.press("show-set")
    player.page.click("#set-share")
    assert scanned(player.page.locator("#set-qr")) == player.url + THREE
    picture = Image.open(io.BytesIO(player.page.locator("#set-qr").screenshot())).convert("L")
    assert (picture.getextrema(), picture.getpixel((5, 5))) == ((0, 255), 255)


def test_a_link_that_other_devices_can_open_has_no_warning(new_player, server):
    player = new_player(url="https://school.test")

    def pass_on(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(player.url, server.url)))

    player.page.route("**/*", pass_on)
    player.visit(THREE).press("show-set")
    player.page.click("#set-share")
    assert scanned(player.page.locator("#set-qr")) == player.url + THREE
    expect(player.page.locator("#set-link-warning")).to_be_hidden()


def test_offline_the_link_and_the_worksheet_work_without_their_code(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit(THREE).store_copy()
    player.expects_failed_requests = True
    proxy.stop()
    print_set(player)
    page = player.page
    expect(page.locator("#set-status")).to_contain_text(
        "no QR code. The QR code needs a connection"
    )
    assert page.locator(".answers ol").count() == 3
    page.click("#set-share")
    expect(page.locator("#set-link-status")).to_contain_text("needs a connection")
    expect(page.locator("#set-address")).to_have_value(player.url + THREE)


def print_set(player):
    """Go from Play to the open set's view, and press Print there."""
    player.press("show-set")
    player.page.wait_for_selector("[data-view=set]")
    player.page.evaluate("() => { window.print = () => window.hasPrinted = true }")
    player.page.click("#set-print")
    player.page.wait_for_function("() => window.hasPrinted")


def test_a_worksheet_has_six_puzzles_to_a_page_and_then_right_answers(new_player):
    random = Random(12)
    boards = ["english", "wiegleb", "triangle", "diagonal-5x5-1ffffff"] * 3
    starts = [naive.played_backwards(board, frozenset(["c5"]), random, 6) for board in boards]
    fields = [
        f for board, pegs in zip(boards, starts, strict=True) for f in (board, code_of(board, pegs))
    ]
    link = link_to_set("W" * 60, *fields)
    player = new_player(color_scheme="dark", locale="fr").visit(link)
    print_set(player)
    page = player.page
    assert [player.printed_pages(paper) for paper in ("A4", "Letter")] == [4, 4]

    page.emulate_media(media="print")
    expect(page.locator("button:visible, #puzzles:visible")).to_have_count(0)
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
        link_to_set("t", "english", code_of("english", ["c1", "d1", "c7"]), "1")
    )
    print_set(player)
    answers = player.page.locator(".answers figcaption")
    expect(answers).to_contain_text([re.compile("cannot be won"), re.compile("No peg can jump")])
    expect(player.page.locator(".worksheet-page figcaption").first).to_contain_text("just 2 pegs")


def test_a_worksheet_has_the_sets_code_on_each_page_of_puzzles(new_player):
    player = new_player(device_scale_factor=3).visit(THREE)
    print_set(player)
    player.page.emulate_media(media="print")
    assert scanned(player.page.locator(".worksheet-page header")) == player.url + THREE


def test_a_worksheet_whose_link_is_too_long_for_a_code_keeps_its_header(new_player, client):
    ladder = client.get("/api/library").json["collections"][0]["puzzles"][:26]
    fields = []
    for board, rungs in groupby((rung["id"].split("-") for rung in ladder), key=lambda id: id[0]):
        fields += [board, *(start for _, start in rungs)]
    player = new_player(locale="de").visit(link_to_set("Leiter 1 bis 26, für die 4b", *fields))
    print_set(player)
    expect(player.page.locator("#set-status")).to_contain_text("keinen QR-Code")
    player.page.emulate_media(media="print")
    header = player.page.locator(".worksheet-page header").first
    title, rule, name = (part.bounding_box() for part in header.locator("> *").all())
    assert title["height"] < 30
    assert title["x"] == rule["x"] == name["x"]
    assert title["y"] < rule["y"] < name["y"]
