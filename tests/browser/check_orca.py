"""Plays by keyboard in Chromium, and checks what the screen reader Orca says.

Run it by name: pytest tests/browser/check_orca.py. Add -s to read all that Orca says.
docs/accessibility.md says what it needs.
"""

import re
import shutil
from collections import Counter
from contextlib import suppress
from subprocess import CalledProcessError

import pytest

from tests import known
from tests.browser.orca import running_orca
from tests.browser.player import Player
from tests.browser.test_practice import best_line, losing_jump
from tests.browser.tour import MISCOPIED
from tests.example_games import CROSS_WIN, link_to, lost_game

KEYS = "Arrow keys move. Enter picks a peg up and puts it down. Question mark lists the shortcuts."
HOLE = r"\b([a-g][1-7]), (?:peg|empty)"


class Listener:
    """A player who presses keys, and fails if Orca answers one with the same sentence twice."""

    def __init__(self, orca, player):
        self.orca, self.player, self.page = orca, player, player.page

    def visit(self, path):
        self.page.goto(self.player.url + path)
        self.page.wait_for_selector("[data-status], [data-screen], [data-view]:visible")
        self.orca.listen("Finished loading|pegs left")

    def press(self, key, until):
        said = self.orca.press(key, until=until)
        sentences = Counter(re.findall(r"[A-Z][^.!?]* [^.!?]*[.!?]", said))
        assert max(sentences.values(), default=1) == 1, f"said twice: {said}"
        return said

    def hears(self, key, words):
        """Check that Orca answers a key with these words, and with no others."""
        assert self.press(key, re.escape(words)) == words

    def tab_to(self, selector, words, key="Tab"):
        """Press Tab until the focus is on an element, for which Orca must say these words."""
        for _ in range(20):
            before = self.page.evaluate_handle("document.activeElement")
            self.orca.desktop.run("xdotool", "key", key)
            self.page.wait_for_function("before => document.activeElement !== before", arg=before)
            if self.page.locator(f"{selector}:focus").count():
                return self.orca.listen(words)
            self.orca.listen("")
        pytest.fail(f"Tab does not lead to {selector}")

    def tab_to_button(self, action, name, key="Tab"):
        return self.tab_to(f"[data-action={action}]", f"{re.escape(name)} push button", key)

    def tab_to_board(self):
        return self.tab_to("[data-hole]", f"Board.*{HOLE}")

    def walk_to(self, hole):
        """Move to a hole with the arrow keys. Each hole on the way must be named, and briefly."""
        while (here := self.page.get_attribute(":focus", "data-hole")) != hole:
            # The three middle columns cross every row, so the way between two rows leads there.
            column = hole[0] if here[1] == hole[1] else min(max(hole[0], "c"), "e")
            if here[0] != column:
                key = "Right" if here[0] < column else "Left"
            else:
                key = "Down" if here[1] < hole[1] else "Up"
            said = self.press(key, HOLE)
            assert re.findall(HOLE, said) == [self.page.get_attribute(":focus", "data-hole")]
            assert len(said) < 80

    def jump(self, jump, until):
        origin, landing = jump.split("-")
        self.walk_to(origin)
        self.press("Return", f"^{origin} picked up. It can jump to .*{landing}")
        self.walk_to(landing)
        return self.press("Return", f"{origin} to {landing}\\..*{until}")

    def type(self, jumps, until=""):
        """Type jumps into the open field, one at a time. Returns the answer to the last."""
        for jump in jumps:
            self.orca.type(jump)
            end = until if jump is jumps[-1] else ""
            said = self.press("Return", f"{jump.replace('-', ' to ')}.*{end}")
        return said


def pegs_in(introduction):
    return re.findall(r"[a-g]\d", re.search(r"Pegs on [^.]*", introduction)[0])


def focus_window(desktop):
    """There is no window manager to do this. It fails if a window closes during the search."""
    window = ["search", "--sync", "--onlyvisible", "--class", "chromium"]
    with suppress(CalledProcessError):
        desktop.run("xdotool", *window, "windowfocus")
        return True


@pytest.fixture(scope="module")
def orca():
    with running_orca() as orca:
        yield orca


@pytest.fixture
def listener(orca, playwright, server, tmp_path):
    # A kiosk has no toolbar for Tab to stray into.
    context = playwright.chromium.launch_persistent_context(
        tmp_path,
        executable_path=shutil.which("chromium"),
        headless=False,
        args=["--force-renderer-accessibility", "--kiosk"],
        env=orca.desktop.env,
        no_viewport=True,
        locale="en-GB",
        service_workers="block",
    )
    errors = []
    with context:
        player = Player(context.pages[0], server.url, errors)
        player.until(lambda: focus_window(orca.desktop))
        orca.listen("frame")
        yield Listener(orca, player)
    assert errors == []


def test_the_board_and_the_dialogs(listener):
    listener.visit("/")
    assert listener.tab_to("[data-hole]", KEYS).count(KEYS) == 1
    for key, words in [
        ("Return", "First pick a peg that can jump."),
        ("Up", "d3, peg. row 3."),
        ("Return", "The peg on d3 cannot jump."),
        ("Up", "d2, peg, can jump to d4. row 2."),
        ("Return", "d2 picked up. It can jump to d4."),
        ("Escape", "d2 put back."),
        ("Return", "d2 picked up. It can jump to d4."),
        ("Down", "d3, peg. row 3."),
        ("Down", "d4, empty, d2 can land here. row 4."),
        ("Return", "d2 to d4. 31 pegs left."),
        ("u", "Undid d2 to d4. 32 pegs left."),
        *[("l", "4 legal jumps: d2 to d4, b4 to d4, f4 to d4, d6 to d4.")] * 3,
    ]:
        listener.hears(key, words)
    listener.hears("h", "Jump from b4 to d4, over c4. You can still win with this jump.")

    listener.tab_to_button("settings", "Settings", "shift+Tab")
    listener.press("Return", "Close push button")
    listener.press("Tab", "English link")
    listener.tab_to("[value=sound]", "Sound switch off")
    listener.hears("space", "on")
    assert "Jump from" not in listener.press("Escape", "")
    assert KEYS not in listener.tab_to_board()
    listener.hears("Up", "d3, peg. row 3.")

    listener.tab_to_button("more", "More")
    assert "form" not in listener.press("Return", "Close push button")
    listener.press("Escape", "More push button")


def test_a_game_is_lost_and_gone_over(listener):
    listener.visit("/")
    listener.tab_to_board()
    listener.press("t", "Type a jump entry")
    listener.type(["d7-d4"], "cannot be played: the holes are too far apart")
    listener.type(known.SHORTEST_BLOCKED[:3], r"It can jump again\. 29 pegs left\.$")
    listener.type(known.SHORTEST_BLOCKED[3:], "26 pegs left. No jump is left. Second chance")
    listener.press("Escape", HOLE)
    listener.press("w", "Jump 6 lost the win")
    listener.tab_to_button("back-to-mistake", "Try jump 6 again")
    listener.press("Return", rf"{HOLE}.*lost the win\. Try \w\d to \w\d in place of d7 to d5")
    listener.press("y", "Redid d7 to d5. 26 pegs left. No jump is left")
    listener.tab_to("[data-action=second-chance]", "Second chance Put back 1 peg.* push button")
    listener.press("Return", f"{HOLE}.*Second chance.*You can win from the pegs on")


def test_a_puzzle_is_chosen_and_won(listener):
    listener.visit("/")
    listener.tab_to_board()
    listener.press("p", "Puzzles")
    listener.page.wait_for_selector("#today .miniature")
    listener.tab_to("[data-place=puzzles]", "Puzzles.* link")
    listener.tab_to("[data-action=today]", "Today’s puzzle.*link")
    listener.tab_to("[href='#shapes']", r"Shapes 0 of \d+ link")
    listener.press("Return", "Shapes heading level 1")
    listener.tab_to('[data-puzzle="figure:cross"]', r"Cross difficulty \d 6 pegs link")
    listener.press("Return", "Cross.*6 pegs left")
    listener.tab_to_button("hint", "Hint")
    listener.tab_to("[data-hole]", HOLE, "shift+Tab")
    listener.press("t", "Type a jump entry")
    listener.type(CROSS_WIN, "Solved!.* star")
    listener.tab_to("[data-action=next]", "Next: .* push button", "shift+Tab")
    listener.press("Return", rf"{HOLE}.*\d+ pegs left")


def test_a_lesson_with_a_wrong_jump(listener):
    listener.visit("/learn/three")
    listener.tab_to_board()
    listener.jump("c4-a4", "That jump loses the helper.*dead end")
    listener.hears("u", "Undid c4 to a4. 4 pegs left.")
    listener.jump("b4-d4", r"farthest peg.*Try c2 to c4\.$")
    listener.jump("c2-c4", r"It can jump again.*Try d4 to b4\.$")
    assert "Next step push button" in listener.jump("d4-b4", "Well done!")
    for step, pegs, jumps in [
        (2, "c5 d5 e5 c6", "c6-c4 e5-c5 c4-c6"),
        (3, "e4 f4 e5 e6", "f4-d4 e6-e4 d4-f4"),
        (4, "e2 c3 d3 e3", "e2-e4 c3-e3 e4-e2"),
    ]:
        said = listener.press("Return", f"{HOLE}.*Step {step} of 4.*pegs left")
        assert pegs_in(said) == pegs.split()
        listener.press("t", "Type a jump entry")
        said = listener.type(jumps.split(), "Well done!|Lesson")
    assert "Next lesson push button" in said


def test_a_lesson_with_a_demonstration_and_questions(listener):
    listener.visit("/learn/any-side")
    listener.tab_to_board()
    listener.hears("Return", "This board is only to look at.")
    listener.tab_to_button("next", "Next step")
    listener.press("Return", f"{HOLE}.*Step 2 of 4.*choose the second Three’s helper")
    listener.press("Return", "^Not that one. The helper is the second peg")
    listener.hears("h", f"Choose b3. {listener.player.message.inner_text().splitlines()[0]}")
    listener.walk_to("b3")
    listener.press("Return", "Next step push button.*Yes!")
    listener.press("Return", "Step 3 of 4.*Choose the corner.*The helper goes from b3 to d3")


def test_a_block_is_drawn_and_checked(listener):
    listener.visit("/learn/planning")
    listener.tab_to_board()
    for hole, words in [
        ("c4", "^Marked: c4. Mark the rest of the block"),
        ("c3", r"^Marked: c4 and c3\.$"),
        ("c2", "That is a Three.*The helper goes from b4 to d4"),
    ]:
        listener.walk_to(hole)
        listener.press("Return", words)
    listener.hears("a", "Added block 1, Three, c2, c3, and c4.")
    listener.press("k", "^It works so far")
    listener.press("Down", "^c3, cleared by block 1")
    listener.tab_to("[data-action=choose-stretch]", "block 1, Three, c2, c3, and c4 toggle button")
    listener.press("Return", "You have chosen block 1")
    listener.tab_to_button("take-away", "Take away")
    listener.press("Return", f"{HOLE}.*Took block 1 away")


def test_a_round_of_practice(listener):
    def go_on(n):
        return pegs_in(listener.press("Return", f"{HOLE}.*Exercise {n} of 5.*pegs left"))

    def solve(pegs, until):
        listener.press("t", "Type a jump entry")
        said = listener.type(best_line(pegs), f"Well done!.*{until}")
        assert "Next exercise push button" in said

    def give_up(onward):
        listener.tab_to_button("skip", "Give up")
        listener.press("Return", f"{HOLE}.*answer")
        listener.tab_to_button("next", onward)

    listener.visit("/practice")
    listener.tab_to_board()
    solve(listener.player.pegs, "level 2")
    pegs = go_on(2)
    listener.jump(losing_jump(pegs), "(No jump is left|dead end)")
    listener.press("u", "Undid")
    solve(pegs, "That one took a hint, or a second try")
    go_on(3)
    give_up("Next exercise")
    solve(go_on(4), "")
    go_on(5)
    give_up("End the round")
    said = listener.press("Return", r"Level \d.*You solved 2 exercises of 5.*Come back tomorrow")
    assert "Exercise 5" not in said
    listener.tab_to_button("again", "Another round")
    go_on(1)


def test_a_board_is_copied_checked_and_followed_in_the_solver(listener):
    listener.visit("/solver")
    listener.tab_to("[data-hole]", "d4, empty.*Enter adds or removes a peg")
    assert "1 peg." in listener.press("Return", "d4, peg")
    listener.player.copy_position(MISCOPIED)
    listener.tab_to_button("solve", "What do I play?")
    listener.press("Return", "a3, peg, check this one.*Check the marked holes.*a3, d3, g3, and d6")
    said = listener.press("Return", "a3, empty")
    assert "Now ask again" in said
    assert "Copy your board" not in said
    listener.press("Return", "a3, peg")
    listener.tab_to_button("solve", "What do I play?")
    listener.press("Return", "Check the marked holes")
    listener.tab_to_button("copy-is-right", "My copy is right")
    assert "Show me which" in listener.press("Return", "This cannot be won. Put back 1 peg")
    listener.tab_to_button("why", "Why?")
    listener.press("Return", "No short reason is known here")
    listener.tab_to_button("second-chance", "Put back 1 peg", "shift+Tab")
    listener.press("Return", "Done, next push button.*Put back: 1 of 1. Row .*Put a spare peg")
    listener.press("Return", "^Jump 1 of 13. Now jump as usual.* hole. Jump ")
    listener.press("space", r"^Jump 2 of 13\. [^.]* hole\. Jump [^.]*\.$")


def test_a_position_is_pasted_and_won_in_the_solver(listener):
    listener.visit("/solver")
    listener.tab_to_button("boards", "Board")
    listener.press("Return", "Choose a board dialog")
    listener.press("Tab", "English board toggle button pressed")
    listener.press("Escape", "")
    listener.tab_to_button("more", "More")
    listener.press("Return", "")
    listener.tab_to_button("paste", "Paste…")
    listener.press("Return", "Paste a game or a position dialog")
    listener.orca.type("Pegs: d2 d")
    listener.press("3", "Here is what was read")
    listener.press("Tab", "English board, starting with 2 pegs.*radio button")
    listener.press("Tab", "Open push button")
    listener.press("Return", "2 pegs")
    listener.tab_to_button("solve", "What do I play?", "shift+Tab")
    listener.press("Return", "Done, next push button.*Jump 1 of 1")
    listener.press("Return", f"{HOLE}.*You won!")


def test_a_start_is_chosen_and_a_set_is_made_in_puzzles(listener):
    listener.visit("/puzzles#board/triangle")
    listener.tab_to("[data-at]", "Board.*b3")
    assert "Start: b3" in listener.press("Return", "choose where the last peg must end")
    listener.press("Left", "^a3, cannot be the finish")
    listener.press("Return", "^From b3, the last peg cannot end on")
    listener.tab_to("#start-play", "Play.* link")

    listener.page.evaluate("location.hash = 'sets'")
    listener.orca.listen("My sets heading level 1")
    listener.tab_to("#make-title", "Title of a new set entry")
    listener.orca.type("Monday")
    listener.press("Return", "Add puzzles heading level 1.*is a set of 0 puzzles")
    listener.tab_to(".card", "Ladder 1 difficulty 1 toggle button not pressed")
    listener.press("Return", "^pressed “Monday” is a set of 1 puzzle")


def test_the_moments_of_a_review_and_its_timeline(listener):
    listener.visit(link_to(lost_game(7)))
    listener.tab_to_board()
    listener.press("w", r"Next moment push button.*lost the win\. It was.*ringed.*That is.* 1 of ")
    listener.press("Return", r"^Jump \d+ cost \d pegs?\. It was")
    listener.tab_to("#seek", r"Timeline.*slider After jump \d+")
    assert listener.press("Right", "After jump").count("After jump") == 1
    listener.tab_to("[data-action=retry]", r"Try jump \d+ again push button")
    listener.press("Return", rf"{HOLE}.*\d+ pegs left.*From here you can finish with")
