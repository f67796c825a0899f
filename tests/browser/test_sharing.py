"""Sharing a game as a link or as text. Opening one never costs the player's own game."""

import json
import re

from playwright.sync_api import expect

from tests import known, naive
from tests.example_games import after, link_to, link_to_game

LINK_1 = (known.FIXTURES / "link-1.txt").read_text("utf-8").strip()


def test_a_game_copied_out_as_a_link_or_as_text_reads_back_the_same(new_player):
    start = naive.start("triangle")
    sender = new_player().visit(link_to_game("triangle", start))
    sender.play_at_once(known.TRIANGLE_WIN[:2])
    links = [sender.copy(f"the {what}’s link") for what in ("puzzle", "game")]
    text, game = sender.copy("the game’s text"), sender.pegs

    friend = new_player()
    friend.expects_failed_requests = True
    for link, pegs in zip(links, [start, game], strict=True):
        friend.visit(link.removeprefix(friend.url)).wait_for_pegs(pegs)
    for pasted in (text, f"Look: <{links[1]}> have fun"):
        friend.visit(link_to([])).wait_for_pegs(naive.start())
        friend.paste_and_open(pasted)
        friend.wait_for_pegs(game)
    friend.press("undo", "undo")
    assert friend.pegs == start


def saves_of(player):
    """The ids of the puzzles that have a saved game."""
    return {key.split(":", 2)[2] for key in player.storage if ":game:" in key}


def test_someone_elses_win_is_replayed_from_the_start_and_counts_for_nothing(player):
    player.play("d2-d4")
    mine = player.pegs
    player.visit(link_to(known.BERGHOLT))
    for _ in range(2):
        player.wait_for_message("A winning game, from the start.")
        assert player.pegs == naive.start()
        player.watch_to_the_end()
        assert (player.pegs, player.solved) == ({"d4"}, [])
        player.press("leave-solution")
        player.page.locator("#move-list button").last.click()
        player.wait_for_message("This shared game ends in a win")
        player.button("undo").evaluate("(undo) => { for (let n = 31; n--;) undo.click() }")
        player.pick("classic")
        assert (player.pegs, player.solved) == (mine, [])
        player.pick("shared")
    assert not any("Solved!" in words for words in player.heard())


def test_the_last_jump_of_someone_elses_game_solves_nothing(player):
    player.visit(link_to(known.BERGHOLT[:-1])).wait_for_pegs({"d2", "d3"})
    player.play(known.BERGHOLT[-1])
    assert (player.status, player.solved) == ("won", [])
    player.press("restart")
    player.play_at_once(known.BERGHOLT)
    assert "classic" in player.solved


def test_a_link_never_costs_the_game_that_restart_replaced(player):
    player.play_at_once(known.BERGHOLT[:20])
    player.press("restart")
    mine = player.stored()
    player.visit(link_to(known.SHORTEST_LOST))
    expect(player.page.locator("#puzzle-name")).to_have_text("Classic (shared game)")
    assert player.stored() == mine


def test_a_win_that_1_0_0_took_from_a_link_opens_as_it_was_left(new_player):
    id = f"shared:{link_to(known.BERGHOLT)[2:]}:1"
    game = {"board": "english", "start": None, "jumps": known.BERGHOLT}
    settings = {"puzzle": id, "coach": False, "letterKeys": True, "solved": [id]}
    entries = {f"game:{id}": {"game": game, "played": 31, "replaced": None}, "settings": settings}
    player = new_player().arrive_with(
        {f"peg-solitaire:{key}": json.dumps({"version": 1} | data) for key, data in entries.items()}
    )
    player.wait_for_message("This shared game ends in a win")
    assert (player.pegs, player.stored("peg-solitaire:settings")["solved"]) == ({"d4"}, [id])


def test_a_link_to_a_puzzle_opens_that_puzzle_once_and_its_win_counts(new_player):
    sender, name = new_player().visit(), "Daily puzzle"
    sender.press("today")
    sender.play(sender.hint())
    (id,) = saves_of(sender) - {"classic"}
    bare, begun = (sender.copy(f"the {what}’s link").split("/")[-1] for what in ("puzzle", "game"))

    friend = new_player()
    for link in (bare, bare, begun, begun, bare):
        friend.page.goto("about:blank")
        friend.visit(f"/{link}")
        expect(friend.page.locator("#puzzle-name")).to_contain_text(name)
        assert saves_of(friend) == {id}
    assert friend.pegs == sender.pegs
    friend.win_by_hints()
    assert friend.solved == [id]

    friend.visit(f"/{begun}").wait_for_pegs(sender.pegs)
    expect(friend.page.locator("#puzzle-name")).to_have_text(re.compile(f"{name}.*shared game"))
    friend.pick(id)
    assert (friend.status, len(saves_of(friend))) == ("won", 2)


def test_a_link_of_format_1_opens_and_overwrites_nothing(player):
    player.play("d2-d4")
    mine, sent = player.stored(), []
    player.page.on("request", lambda request: sent.append(request.url))
    shared = after(known.BERGHOLT[:4])
    player.visit(f"/#{LINK_1}").wait_for_pegs(shared)
    player.play(known.BERGHOLT[4])
    played_on = player.pegs
    player.reload()
    assert player.pegs == played_on
    player.visit(f"/#{LINK_1}).").wait_for_pegs(shared)
    player.open_view("games")
    player.follow(player.page.locator('.saved-games [data-puzzle^="shared"]').last)
    assert (player.pegs, player.stored()) == (played_on, mine)
    assert not any(LINK_1 in url for url in sent)


def test_a_bad_link_gets_a_message_and_the_players_own_game(player):
    player.play("d2-d4")
    damaged = dict.fromkeys([LINK_1[:-9], "<img src=x>", "%"], "damaged")
    for link, words in (damaged | {"99.new": "newer"}).items():
        player.page.goto("about:blank")
        player.visit(f"/#{link}").wait_for_message(words)
        assert player.pegs == after(["d2-d4"])
