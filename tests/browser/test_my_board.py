"""Help for someone at a wooden board: the next jump, and a solution as a list or on paper."""

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PHONE
from tests.example_games import CROSS_PEGS, after, link_to


def moves_listed(player):
    return player.page.locator("#move-list button")


def test_my_board_gets_its_next_jump_and_its_solution(player):
    player.ask_about_my_board(CROSS_PEGS)
    first = player.hint_shown()
    expect(player.hole(first[:2]).locator(".arrow")).to_be_visible()
    jumps = player.follow_to_the_end()
    assert (jumps[0], len(naive.play("english", CROSS_PEGS, jumps))) == (first, 1)

    player.press("more")
    player.follow("#open-in-play")
    player.wait_for_message("A winning game")
    moves = [text.split()[-1] for text in moves_listed(player).all_inner_texts()]
    assert known.jumps_of(" ".join(moves)) == jumps


def test_my_own_game_waits_untouched_behind_my_boards_solution(player):
    player.play("d2-d4")
    pegs, stored = player.pegs, player.storage
    player.ask_about_my_board(CROSS_PEGS)
    player.follow_to_the_end()
    player.go_to_play()
    assert (player.pegs, player.storage.items() >= stored.items()) == (pegs, True)


def test_a_jump_asked_for_my_own_game_is_help(player):
    player.play("d2-d4")
    assert player.stored()["unaided"]
    player.open_solver()
    player.press("solve")
    player.hint_shown()
    assert "unaided" not in player.stored()


def test_the_list_has_each_move_and_leads_to_it(new_player):
    player = new_player(PHONE).visit(link_to(known.BERGHOLT))
    player.press("more", "show-list")
    moves, played = moves_listed(player), 0
    expect(moves).to_have_count(18)
    for n, move in enumerate(known.BERGHOLT_MOVES.split(", ")):
        moves.nth(n).tap()
        expect(moves.nth(n)).to_have_text(f"{n + 1}. {move}")
        expect(player.page.locator("#move-list [aria-current]")).to_contain_text(move)
        assert player.pegs == after(known.BERGHOLT[:played])
        played += move.count("-")


def test_the_speed_is_chosen_and_remembered(new_player):
    player = new_player()
    page = player.page
    page.clock.install(time=0)
    player.visit(link_to(known.BERGHOLT))

    def choose(speed):
        player.press("more")
        player.click_button(speed)
        page.keyboard.press("Escape")

    choose("Slow")
    player.reload()
    player.press("more", "solution")
    player.button("play-pause").wait_for()
    page.clock.pause_at(3600)
    player.press("play-pause")
    page.clock.run_for(9000)
    assert len(player.pegs) == 32 - 3
    choose("Fast")
    page.clock.run_for(3000 + 2000)
    assert len(player.pegs) == 32 - 4 - 5


@pytest.mark.parametrize("has_clipboard", [True, False])
def test_a_copied_solution_reads_back_from_where_it_began(player, has_clipboard):
    page = player.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.play_at_once(known.BERGHOLT[:20])
    player.press("more", "solution")
    player.button("play-pause").wait_for()
    player.press("more")
    if has_clipboard:
        player.press("copy-solution")
        player.wait_for_message("Copied.")
        text = page.evaluate("navigator.clipboard.readText()")
    else:
        page.evaluate("delete Navigator.prototype.clipboard")
        player.press("copy-solution")
        expect(page.locator("#solution-status")).to_contain_text("selected")
        text = page.input_value("#solution-text:focus")
        page.keyboard.press("Escape")
    player.press("leave-solution")
    player.paste_and_open(text)
    player.wait_for_message("A winning game, from the start.")
    assert player.pegs == after(known.BERGHOLT[:20])


def press_print(player):
    """Press Print, and wait until the page asks for the browser's print dialog."""
    player.page.evaluate("() => { window.print = () => window.printed = true }")
    player.button("play-pause").wait_for()
    player.press("more", "print")
    player.page.wait_for_function("() => window.printed")


def test_the_printed_diagrams_are_numbered_and_show_each_jump(new_player):
    player = new_player(color_scheme="dark").visit(link_to(known.BERGHOLT))
    press_print(player)
    player.page.emulate_media(media="print")
    expect(player.page.locator("#board")).to_be_hidden()
    expect(player.page.locator("#sheet")).to_have_css("color", "rgb(0, 0, 0)")
    drawn = player.page.eval_on_selector_all(
        "#sheet figure",
        """figures => figures.map((figure) => [figure.textContent.trim(),
            [...figure.querySelectorAll(".full")].map((hole) => hole.dataset.at).sort(),
            figure.querySelector(":has(> .arrow)")?.dataset.at])""",
    )
    before = [sorted(after(known.BERGHOLT[:n])) for n in range(32)]
    jumps = [[f"{n + 1}. {jump}", before[n], jump[:2]] for n, jump in enumerate(known.BERGHOLT)]
    assert drawn == [*jumps, ["End", ["d4"], None]]


@pytest.mark.parametrize("puzzle", ["start:wiegleb", "start:triangle"])
def test_a_solution_prints_on_one_page(new_player, puzzle):
    player = new_player(locale="fr").visit()
    player.pick(puzzle)
    player.press("more", "solution")
    press_print(player)
    assert [player.printed_pages(paper) for paper in ("A4", "Letter")] == [1, 1]
    player.press("leave-solution")
    player.printed_pages("A4")
    expect(player.page.locator("#sheet figure")).to_have_count(0)


def test_back_closes_a_dialog_then_leaves_the_solution_and_only_then_the_page(new_player):
    player = new_player()
    player.page.goto(f"{player.url}/guide")
    player.visit()
    player.play("d2-d4")
    mine = player.pegs
    player.press("more", "solution", "step-on", "settings")
    expect(player.page.locator("#settings")).to_be_visible()
    player.page.go_back()
    expect(player.page.locator("#settings")).to_be_hidden()
    expect(player.button("step-on")).to_be_visible()
    player.page.go_back()
    player.wait_for_pegs(mine)
    player.page.go_back()
    player.page.wait_for_url("**/guide")


def test_back_from_a_shared_win_goes_to_where_its_link_was(new_player):
    player = new_player()
    player.page.goto(f"{player.url}/guide")
    player.visit(link_to(known.BERGHOLT)).wait_for_message("A winning game")
    player.page.go_back()
    player.page.wait_for_url("**/guide")


def watch_a_solution(player):
    player.press("more", "solution")
    player.button("play-pause").wait_for()


def test_copy_reaches_the_clipboard_within_the_press_as_safari_requires(player):
    watch_a_solution(player)
    copied = player.page.evaluate("""async () => {
        let copied = null;
        navigator.clipboard.writeText = async (text) => { copied = text };
        document.querySelector("[data-action=copy-solution]").click();
        // This lets settled promises run, but leaves no time for a timer or a request.
        for (let n = 0; n < 10; n++) await null;
        return copied;
    }""")
    assert copied.startswith("Board: english")


def test_the_browsers_own_print_command_gets_a_solutions_diagrams(player):
    watch_a_solution(player)
    assert player.printed_pages("A4") == 1
    expect(player.page.locator("#sheet figure")).to_have_count(32)


def test_the_way_back_from_a_solution_is_in_view_on_a_phone(new_player):
    player = new_player(PHONE).visit()
    player.press("more", "solution")
    expect(player.button("leave-solution")).to_be_in_viewport(ratio=0.95)
