"""Backing progress up, restoring it, deleting games, and living with years of saves."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser import years_of_saves
from tests.browser.player import FILL_STORAGE, PHONE, stored_sample
from tests.example_games import after, link_to_game, link_to_set

RELEASED_BACKUP = (known.FIXTURES / "backup-1.json").read_text("utf-8")


def choose_file(player, data):
    """Give the Restore field a file of these bytes, and return the status line below it."""
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    player.page.set_input_files("[data-restore]", file)
    return player.page.locator("#restore-status")


def test_one_file_carries_everything_to_a_new_phone(player, new_player):
    player.visit("/learn/jump").play("c4-e4")
    player.visit().play_at_once(known.BERGHOLT)
    player.visit(link_to_game("wiegleb", naive.start("wiegleb")))
    player.play("e3-e5")
    player.press("more", "coach")
    player.open_view("progress")
    with player.page.expect_download() as download:
        player.press("back-up")
    expect(player.page.locator("#backup-status")).to_contain_text("If no file comes")

    phone = new_player(PHONE).visit()
    phone.press("puzzles", "progress")
    expect(phone.button("back-up")).to_be_visible()
    before = phone.storage
    status = choose_file(phone, download.value.path().read_bytes())
    expect(status).to_contain_text(
        "2 games, 1 record, 1 classic score, 1 step of the course, and 1 setting"
    )
    expect(phone.button("restore")).to_be_in_viewport()
    assert phone.storage == before
    phone.press("restore")
    expect(status).to_contain_text("The backup is restored.")
    ours, theirs = phone.storage, player.storage
    assert ours.keys() == theirs.keys()
    assert {key for key in ours if ours[key] != theirs[key]} == {"peg-solitaire:settings"}
    phone.go_to_play()
    assert (phone.pegs, phone.is_coached) == ({"d4"}, True)


def test_two_different_games_of_one_puzzle_are_both_kept(player):
    player.play("b4-d4")
    player.open_view("progress")
    expect(choose_file(player, RELEASED_BACKUP.encode())).to_contain_text(
        "1 game differs from yours"
    )
    player.press("restore")
    player.go_to_play()
    assert player.pegs == after(["b4-d4"])
    player.pick("restored")
    assert player.pegs == after(["d2-d4", "f3-d3"])
    expect(player.page.locator("#puzzle-name")).to_contain_text("Classic (restored)")


def test_an_id_nested_thousands_of_times_is_refused_and_the_rest_opens(new_player):
    key = f"game:{'restored:1:' * 6000}classic"
    backup = json.loads(RELEASED_BACKUP)
    backup["entries"][key] = save = backup["entries"]["game:classic"]
    restoring = new_player().visit()
    restoring.open_view("progress")
    status = choose_file(restoring, json.dumps(backup).encode())
    expect(status).to_contain_text(re.compile("2 games.*1 game in it cannot be read"))
    restoring.press("restore")
    already_restored = new_player().arrive_with({f"peg-solitaire:{key}": json.dumps(save)})
    for player in (restoring, already_restored):
        player.open_view("games")
        expect(player.page.locator("[data-puzzle^=restored]")).to_have_count(0)
        player.go_to_play()


def test_a_backup_goes_by_text_too(player, new_player):
    player.play("b4-d4")
    player.open_view("progress")
    player.page.click("#backup-copy")
    other = new_player().visit()
    other.open_view("progress")
    other.page.fill("#restore-text", player.page.input_value("#backup-text"))
    other.press("restore")
    other.go_to_play()
    assert other.pegs == after(["b4-d4"])


# Each file is listed under the words that its error message must have.
FLAWED = {
    "cut short": RELEASED_BACKUP[:-40].encode(),
    "over 20 MB": RELEASED_BACKUP.encode() + b" " * 20_000_000,
}


@pytest.mark.parametrize("words", FLAWED)
def test_a_flawed_file_gets_a_clear_message_and_changes_nothing(player, words, tmp_path):
    player.play("b4-d4")
    player.open_view("progress")
    before = player.storage
    status = choose_file(player, RELEASED_BACKUP.encode())
    expect(status).to_contain_text("will bring in")
    # A large file is slow to send to the browser, so the browser reads it from the disk.
    (file := tmp_path / "backup.json").write_bytes(FLAWED[words])
    player.page.set_input_files("[data-restore]", file)
    expect(status).to_contain_text(words)
    expect(status).to_contain_text("Nothing was changed")
    expect(player.button("restore")).to_have_count(0)
    assert player.storage == before


def test_with_no_room_nothing_is_restored(player):
    player.open_view("progress")
    player.page.evaluate(FILL_STORAGE)
    before = player.storage
    status = choose_file(player, RELEASED_BACKUP.encode())
    player.press("restore")
    expect(status).to_contain_text("no room")
    assert player.storage == before


def test_a_game_is_deleted_and_that_is_undone(new_player):
    player = new_player().arrive_with(stored_sample("storage-1.json"))
    page = player.page

    def games():
        return {
            key: player.stored(key) | {"version": 0} for key in player.storage if ":game:" in key
        }

    before = games()
    player.open_view("games")
    page.get_by_role("button", name="Delete Triangle").click()
    page.get_by_role("button", name="Delete the games that are won").click()
    expect(page.locator(".saved-games .card")).to_have_count(1)
    player.open_view("progress")
    expect(page.locator("#count-solved")).to_have_text("1")
    player.open_view("games")
    assert [key for key in player.storage if ":game:" in key] == ["peg-solitaire:game:classic"]
    for _ in range(2):
        page.get_by_role("button", name="Undo the deletion").click()
    expect(page.locator(".saved-games .card")).to_have_count(3)
    assert games() == before
    expect(page.locator("#games-status")).to_be_focused()
    player.go_to_play()
    assert len(player.pegs) == 12
    player.open_view("games")
    page.get_by_role("button", name="Delete Triangle").click()
    player.go_to_play()
    assert len(player.pegs) == 29


def test_a_year_of_saves_adds_little_to_the_puzzles_page(new_player):
    def elements_with(saves):
        player = new_player(timezone_id="UTC").arrive_with(years_of_saves.storage_after(saves))
        player.open_view("games")
        return player.page.evaluate("document.querySelectorAll('*').length")

    assert elements_with(460) <= 1.1 * elements_with(40)


def test_with_full_storage_the_page_plays_says_so_and_makes_room(new_player):
    player = new_player().arrive_with(years_of_saves.storage_after(100))
    page = player.page
    page.evaluate(FILL_STORAGE)
    player.reload()
    player.play("d2-d4")
    expect(page.locator("#saved")).to_contain_text("not being saved")
    page.click("#make-room")
    expect(page.locator("#earlier .card")).to_have_count(12)
    page.locator("#earlier .quiet").last.click()
    player.go_to_play()
    expect(page.locator("#saved")).to_contain_text("saved only in this browser")
    player.reload()
    assert player.pegs == after(["d2-d4"])


def test_deleting_the_open_game_makes_room_for_one_that_could_not_be_saved(player):
    player.pick("start:triangle")
    player.play_at_once(known.TRIANGLE_WIN[:-1])
    player.page.evaluate(FILL_STORAGE)
    player.pick("start:french")
    player.play("e1-c1")
    expect(player.page.locator("#saved")).to_contain_text("not being saved")
    pegs = player.pegs
    player.pick("start:triangle")
    expect(player.page.locator("#saved")).to_contain_text("Some of your progress")
    player.page.click("#make-room")
    player.click_button("Delete Triangle")
    player.page.close()
    player = player.another_tab()
    player.pick("start:french")
    player.wait_for_pegs(pegs)


def test_a_learner_is_offered_the_backup_too(new_player):
    player = new_player().visit("/learn/jump")
    player.play("c4-e4")
    player.page.goto(f"{player.url}/learn")
    player.page.get_by_role("link", name="Back up").click()
    expect(player.page.locator("#count-steps")).to_have_text("1")


def test_the_guide_says_how_to_carry_progress_to_an_iphones_home_screen(player):
    player.page.click("[data-place=learn]")
    player.page.get_by_role("link", name="Guide").click()
    player.page.get_by_text("Where is my game saved?").click()
    expect(player.page.get_by_text(re.compile("Home Screen.*restore the backup"))).to_be_visible()


def test_saved_games_are_listed_latest_first_with_their_dates(new_player):
    player = new_player(timezone_id="UTC")
    player.visit()
    for day, puzzle, jump in (
        ("02", "start:triangle:", "a3-a1"),
        ("03", "classic", "d2-d4"),
        ("05", "start:triangle:", "c3-a3"),
    ):
        player.page.clock.set_fixed_time(f"2027-01-{day}T12:00Z")
        player.pick(puzzle)
        player.play(jump)
    player.open_view("games")
    expect(player.page.locator(".saved-games .card")).to_have_text(
        [re.compile(text) for text in ("Triangle Jan.5", "Classic Jan.3")]
    )


def test_a_file_that_a_json_tool_has_saved_again_keeps_its_titles(player):
    entries = {
        "set:1": {"version": 1, "title": "Café Müller", "puzzles": []},
        "set:2": {"version": 1, "title": 7},
    }
    backup = json.loads(RELEASED_BACKUP) | {"entries": entries}
    text = json.dumps(backup, ensure_ascii=False, indent=2)
    player.open_view("progress")
    wrapped = text.replace("Café Müller", "Café\nMüller")
    expect(choose_file(player, wrapped.encode())).to_contain_text("cut short or damaged")
    expect(choose_file(player, text.encode("cp1252"))).to_contain_text("not JSON in UTF-8")
    status = choose_file(player, text.encode("utf-8-sig"))
    expect(status).to_contain_text("1 set of puzzles. 1 set in it cannot be read")
    player.press("restore")
    assert player.stored("peg-solitaire:set:1")["title"] == "Café Müller"


def restore_a_backup(player):
    """The backup is from a browser that has had its warning."""
    backup = json.loads(RELEASED_BACKUP)
    backup["entries"]["settings"]["warned"] = True
    player.open_view("progress")
    status = choose_file(player, json.dumps(backup).encode())
    player.press("restore")
    expect(player.page.get_by_text("so it starts empty")).to_be_visible()
    said = status.inner_text()
    player.go_to_play()
    return said


def make_a_set(player):
    player.press("more", "add-to-set")
    player.page.fill("#new-title", f"Set {len(player.storage)}")
    player.click_button("Create")
    player.wait_for_message("Added")
    return player.message.inner_text()


def finish_a_puzzle_of_a_set(player):
    player.page.goto("about:blank")
    player.visit(link_to_set("From the teacher", "english", "3")).press("restart")
    player.play("c1-e1")
    player.press("restart")
    return player.message.inner_text()


@pytest.mark.parametrize("gain", [restore_a_backup, make_a_set, finish_a_puzzle_of_a_set])
def test_a_browser_with_something_to_lose_is_warned_and_asked_to_keep_it_once(new_player, gain):
    player, requests = new_player(), []
    player.page.expose_function("notePersist", lambda: requests.append(True))
    player.page.add_init_script("if (navigator.storage) navigator.storage.persist = notePersist")
    assert "may clear your progress" in gain(player.visit())
    player.reload()
    assert "may clear your progress" not in gain(player)
    assert len(requests) == 1
