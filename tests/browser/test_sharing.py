import pytest
from playwright.sync_api import expect

from tests import known, naive

LINK_1 = (known.FIXTURES / "link-1.txt").read_text().strip()


def copy(player, name):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.press("more", "share")
    player.page.get_by_role("button", name=name).click()
    expect(player.page.locator("#share-status")).to_have_text("Copied.")
    player.page.keyboard.press("Escape")
    return player.page.evaluate("navigator.clipboard.readText()")


def paste(player, text):
    player.press("more", "share")
    player.page.get_by_label("Paste a game or a link").fill(text)
    player.page.get_by_role("button", name="Open").click()


@pytest.mark.parametrize("puzzle", ["classic", "figure:arrow", "start:french", "start:triangle"])
def test_a_game_copied_out_as_a_link_or_as_text_reads_back_the_same(new_player, puzzle):
    sender = new_player().visit()
    sender.pick(puzzle)
    start = sender.pegs
    sender.play(sender.hint())
    sender.play(sender.hint())
    links = [copy(sender, f"the {what}’s link") for what in ("puzzle", "game")]
    text, game = copy(sender, "the game’s text"), sender.pegs

    friend = new_player()
    friend.expects_failed_requests = True
    for link, pegs in zip(links, [start, game], strict=True):
        friend.visit(link.removeprefix(friend.url)).sees(pegs)
    for pasted in (text, f"Look: <{links[1]}> have fun"):
        friend.pick("figure:cross")
        paste(friend, pasted)
        friend.sees(game)
    friend.press("undo", "undo")
    assert friend.pegs == start


def test_a_link_of_format_1_opens_and_overwrites_nothing(player):
    player.play("d2-d4")
    mine, sent = player.save(), []
    player.page.on("request", lambda request: sent.append(request.url))
    shared = naive.play("english", naive.start(), known.BERGHOLT[:4])
    player.visit(f"/#{LINK_1}").sees(shared)
    player.play(known.BERGHOLT[4])
    played_on = player.pegs
    player.reload()
    assert player.pegs == played_on
    player.visit(f"/#{LINK_1}).").sees(shared)
    player.pick("shared")
    assert (player.pegs, player.save()) == (played_on, mine)
    assert not any(LINK_1 in url for url in sent)


@pytest.mark.parametrize(
    ("link", "words"),
    [(LINK_1[:-9], "damaged"), ("<img src=x>", "damaged"), ("%", "damaged"), ("2.new", "newer")],
)
def test_a_bad_link_gets_a_message_and_the_players_own_game(player, link, words):
    player.play("d2-d4")
    mine = player.pegs
    player.page.goto(f"{player.url}/guide")
    player.visit(f"/#{link}").reads(words)
    assert player.pegs == mine


def test_a_pasted_solution_with_a_typo_names_the_jump_and_keeps_the_game(player):
    player.expects_failed_requests = True
    player.play("d2-d4")
    before = player.storage
    paste(player, known.BERGHOLT_MOVES.replace("e3-e5", "e3-e1"))
    expect(player.page.locator("#share-status")).to_have_text("Jump 10 (e3-e1): e1 is not empty")
    expect(player.page.get_by_label("Paste a game or a link")).not_to_be_empty()
    assert player.storage == before


def test_a_pasted_solution_finds_its_own_board(player):
    player.expects_failed_requests = True
    paste(player, known.TRIANGLE_NUMBERS)
    player.sees({"a1"})
    player.pick("start:french")
    paste(player, known.BERGHOLT_MOVES)
    player.sees({"d4"})


def test_pasted_text_stays_text(player):
    player.expects_failed_requests = True
    paste(player, "Board: <img src />")
    expect(player.page.locator("#share-status")).to_contain_text("<img src />")
