"""A walk through every kind of screen. It presses nothing by its name, so any language will do."""

import json

from playwright.sync_api import expect

from tests import known
from tests.browser.player import COURSE, stored_sample
from tests.example_games import CROSS_PEGS, CROSS_PICTURE, CROSS_WIN, after, lost_game

PRINTED = "printed "  # how the name of a screen begins that is on paper
# What shows that each place is ready. A round of them ends in Play.
PLACES = {
    "puzzles": "#today .miniature",
    "learn": "#onward",
    "solver": "[data-screen]",
    "play": "[data-status]",
}
# The classic start cannot lead to this position, and one peg must be put back to win it.
MISCOPIED = after(known.BERGHOLT[:20]) ^ {"a3"}
# The method's six blocks, in order. They leave one last jump.
BLOCKS = [sorted(block) for _, block, _ in known.METHOD[:-1]]
# The coach's reply when it has neither found a win nor ruled one out.
UNSURE = {"best": 2, "at_least": 1, "line": [], "packages": []}
# The button counts the pegs to put back, once the coach has found them.
SECOND_CHANCE = r"[data-action=second-chance] >> text=/\d/"
# Gives the browser a silent voice for the page's language, so that Read aloud is on offer.
ADD_VOICE = """
window.SpeechSynthesisUtterance = class {};
Object.assign(speechSynthesis, {
    getVoices: () => [{lang: document.documentElement.lang, localService: true}],
    speak() {},
});
"""


def answer_to(player, *actions):
    """Press buttons, and wait until the page has its new message."""
    before = player.message.inner_text()
    player.press(*actions)
    player.until(lambda: player.message.inner_text() != before)
    player.page.wait_for_selector("#message:not([data-tone=waiting])")


def opened(player, dialog, *actions):
    """Press buttons, and give the name of the dialog that they open."""
    player.press(*actions)
    player.page.wait_for_selector(f"#{dialog}[open]")
    return dialog


def go_by_header(player, place):
    player.page.click(f"[data-place={place}]")
    player.page.wait_for_selector(f"body:has([data-place={place}][aria-current]) {PLACES[place]}")
    player.page.wait_for_load_state()


def followed(player, link, view):
    """Press a link within Puzzles, and give the name of the view that it opens."""
    player.page.locator(f"{link}:visible").first.click()
    player.page.wait_for_selector(f"[data-view='{view}']")
    return f"Puzzles: {view}"


def close(player):
    player.page.keyboard.press("Escape")


def checked(player, result):
    player.press_at_once("check")
    player.page.wait_for_selector(f".panel[data-plan={result}]")


def hints(player, name):
    for press in ("first", "second"):
        answer_to(player, "hint")
        yield f"{press} hint {name}"


def on_paper(player, name, pages):
    assert player.printed_pages("A4") == player.printed_pages("Letter") == pages, name
    player.page.emulate_media(media="print")
    yield PRINTED + name
    player.page.emulate_media(media="null")


def playing(player):
    player.visit()
    yield "first screen"
    answer_to(player, "hint")
    yield "hint"
    answer_to(player, "why-this")
    yield "why this one"
    player.play_at_once(known.SHORTEST_LOST)
    for action in ("hint", "why", "back-to-mistake"):
        answer_to(player, action)
        yield f"{action} in a lost game"
    player.press("restart", "more", "type")
    player.page.keyboard.type("d2-d4 d7-d4\n")
    yield "typing"
    player.press("stop-typing", "more", "coach")
    player.play_at_once(["d5"])
    player.page.wait_for_selector("[data-verdict]")
    yield "coach"
    player.press("more", "coach")
    for pegs_left in (8, 9, 7):
        player.press_at_once("restart")
        player.play_at_once(lost_game(pegs_left))
        if pegs_left < 9:  # the game in between only counts toward the offer of the course
            player.page.wait_for_selector(SECOND_CHANCE)
            yield f"lost with {pegs_left}"
    player.press_at_once("restart")
    player.page.wait_for_selector("#message a")
    yield "offer of the course"
    player.press_at_once("undo")
    yield opened(player, "more", "more")
    close(player)
    player.press("second-chance")
    player.page.wait_for_selector(".returned")
    player.play_at_once(["d4"])  # a press skips the rest of the rewind
    player.page.wait_for_selector("[data-status=playing]")
    yield "second chance"
    player.win_by_hints()
    yield "second chance won"
    player.press("my-game")
    player.review()
    yield "review"
    player.go_to_last_moment()
    yield "last moment"
    answer_to(player, "retry")
    yield "trying again"
    player.press_at_once("restart")
    yield "restarted"
    player.play_at_once(known.BERGHOLT)
    yield "won"
    yield opened(player, "share-result", "share-result")
    close(player)
    player.press("next")
    player.page.wait_for_selector("[data-status=playing]")
    yield "next puzzle"
    player.pick("figure:cross")
    player.play(*CROSS_WIN)
    yield "won at par"
    player.press("restart", "today")
    player.until(lambda: player.pegs != CROSS_PEGS)
    yield "daily puzzle"
    player.win_by_hints()
    yield "daily puzzle won"
    player.pick("start:triangle")
    yield "triangle"


def dialogs(player):
    page = player.page
    player.arrive_with(stored_sample("storage-2.json")).pick("classic")
    yield opened(player, "settings", "settings")
    page.click("#shortcuts summary")
    yield "shortcuts"
    close(player)
    yield opened(player, "more", "more")
    close(player)
    yield opened(player, "share", "more", "share")
    close(player)
    player.play("d2-d4")
    player.open_solver()
    yield "Solver with the game from Play"
    player.paste(CROSS_PICTURE)
    page.wait_for_selector(".reading")
    yield "paste"
    player.expects_failed_requests = True
    page.fill("#pasted", "d2-d4 d2-d4")
    page.wait_for_selector("#paste-status:has-text('d2-d4')")
    yield "paste refused"


def solver(player):
    """Every screen of the Solver. Its Paste dialog is among the dialogs."""
    page = player.page
    page.add_init_script(ADD_VOICE)
    player.visit_solver()
    yield "empty board"
    yield opened(player, "boards", "boards")
    close(player)
    player.copy_position(CROSS_PEGS)
    yield "pegs"
    yield opened(player, "more", "more")
    answer_to(player, "verdict")
    yield "verdict"
    player.use("judge")
    page.wait_for_selector(".judged-jump", state="attached")
    yield "every jump judged"
    player.press_at_once("judge")
    player.use("goal")
    page.wait_for_selector("[data-badge]")
    yield "goal"
    player.play_at_once(["d4"])
    player.press_at_once("done")
    yield "pegs with a goal"
    player.use("shape")
    yield "shape"
    player.press_at_once("done")
    player.use("surprise")
    yield "surprise"

    player.ask_about_my_board(MISCOPIED)
    player.wait_for_screen("check")
    yield "check"
    player.press_at_once("copy-is-right")
    player.wait_for_screen("lost")
    yield "lost"
    answer_to(player, "why")
    yield "why it is lost"
    player.press_at_once("second-chance")
    player.wait_for_screen("follow")
    yield "peg to put back"
    player.press_at_once("next")
    expect(player.button("aloud")).to_be_visible()
    yield "jump"
    player.press_at_once("aloud")
    expect(player.button("automatic")).to_be_visible()
    yield "jump that is read aloud"
    yield f"{opened(player, 'more', 'more')} while following"
    close(player)
    player.follow_to_the_end()
    expect(player.button("copy-another")).to_be_visible()
    yield "last jump done"


def puzzles(player):
    """Every view of Puzzles, except those of one set."""
    page = player.page
    page.clock.set_fixed_time("2027-03-17T12:00:00")
    player.arrive_with(stored_sample("storage-2.json")).open_view()
    page.wait_for_selector("#rows small:not(:empty)")
    yield "Puzzles"
    for view in ("ladder", "shapes", "sets", "progress", "games"):
        yield followed(player, f"[href='#{view}']", view)
        if view == "games":
            page.locator(".saved-games button").first.click()
            page.wait_for_selector("#undelete")
            yield "game deleted"
        followed(player, ".up", "")
    yield followed(player, "[href='#boards']", "boards")
    yield followed(player, "[data-board=english]", "board")
    page.click("#start-board [data-at=c1]")
    yield "board with a start"
    page.click("#start-board [data-at=c1]")
    page.wait_for_url("**/english/c1/c1")
    yield "board with a start and a finish"
    page.click("#start-board [data-at=d4]")
    yield "finish refused"
    player.open_view("board/french/d4")
    yield "start that cannot be won"
    player.open_view()
    yield followed(player, "[href='#days']", "days")
    player.follow("[data-day='2027-03-17']")
    yield "today's puzzle before its first jump"
    player.open_view("days/2027-02")
    player.follow("[data-day='2027-02-28']")
    yield "an earlier day's puzzle before its first jump"


def solution_and_sets(player):
    page = player.page
    page.add_init_script("window.print = () => window.hasPrinted = true")
    player.visit()
    answer_to(player, "more", "solution")
    yield "solution"
    yield opened(player, "more", "more")
    player.press("print")
    page.wait_for_function("() => window.hasPrinted")
    yield from on_paper(player, "solution", pages=1)
    player.visit()
    yield opened(player, "add-to-set", "more", "add-to-set")
    page.click("#new-set button")
    page.wait_for_selector("#add-to-set", state="hidden")
    yield "added to a set"
    player.open_view("sets")
    yield "Puzzles: sets"
    yield followed(player, "#set-list .card", "set")
    page.click("#set-edit")
    yield "set being edited"
    for view in ("add", "share", "result"):
        screen = followed(player, f"#set-{view}", view)
        if view == "share":
            page.wait_for_selector("#set-qr svg")
        yield screen
        followed(player, ".up", "set")
    page.click("#set-afresh")
    yield opened(player, "reset")
    close(player)
    page.click("#set-print")
    page.wait_for_function("() => window.hasPrinted")
    yield from on_paper(player, "worksheet", pages=2)


def learning(player):
    page = player.page
    player.arrive_with({COURSE: stored_sample("course-1.json")[COURSE]})
    player.expects_failed_requests = True
    for path in ("/guide", "/learn", "/learn/card", "/nowhere"):
        page.goto(player.url + path)
        page.eval_on_selector_all("main details", "all => all.forEach((one) => one.open = true)")
        yield path
    page.goto(f"{player.url}/learn/card")
    yield from on_paper(player, "card", pages=1)
    player.visit("/learn/opening#3").play_at_once([*known.METHOD_JUMPS[:12], "c7-c5"])
    yield "slip"
    answer_to(player, "hint")
    yield "help"
    player.visit("/learn/corner#1").play_at_once(["d4"])
    page.wait_for_selector("#message em")
    yield "question with its correction"
    answer_to(player, "hint")
    yield "question with its answer"
    player.visit("/learn/your-start#2").play_at_once(["c3"])
    yield "own start to plan"
    player.draw(["c1", "c3"])
    player.visit("/learn/planning").draw(BLOCKS[0])
    page.goto(f"{player.url}/learn")
    page.wait_for_selector("#unfinished li + li")
    yield "Learn with unfinished work"


def practice(player):
    """A round in which every exercise is given up. One of them is a plan to finish."""
    page = player.page
    player.arrive_with({COURSE: json.dumps({"version": 1, "done": ["your-start-2"]})})
    player.visit("/practice")
    names = []
    for number in range(5):
        name = "plan to finish" if page.locator("[data-planning]").count() else "ending"
        is_new = name not in names
        names.append(name)
        if is_new:
            yield name
        player.press_at_once("skip")
        page.locator("#results .missed").nth(number).wait_for()
        expect(player.button("next")).to_be_visible()
        if is_new or number == 4:
            yield f"answer to exercise {number + 1}"
        player.press_at_once("next")
    assert names.count("plan to finish") == 1
    expect(player.button("try-missed")).to_be_visible()
    yield "round done, with missed ones"
    yield opened(player, "reset", "more", "ask-to-reset")


def planning(player):
    """Every screen of the planning board, on the way to drawing the method and playing it."""
    page = player.page
    player.visit("/learn/planning")
    yield "empty plan"
    yield from hints(player, "to add a block")
    player.press_at_once("undo")
    player.play_at_once(["d2"])
    yield "marking"
    player.play_at_once(["a3", "b3", "c3", "d3", "e3"])
    page.wait_for_selector("#message[data-tone=bad]")
    yield "block refused"
    player.press_at_once("undo")
    player.play_at_once(BLOCKS[5])
    yield "L with no helper yet"
    player.press_at_once("add-block")
    checked(player, "no-helper")
    yield "verdict: no helper"
    player.press_at_once("take-away")
    player.draw(BLOCKS[0])
    checked(player, "fits")
    yield "verdict: fits"
    player.draw(*BLOCKS[1:5])

    # After the fifth block, e3-e5 and e2-c2 lose. The L's own first jump wins, but not in blocks.
    player.draw(["e3", "e5"])
    yield from hints(player, "to take a jump away")
    checked(player, "lost")
    yield "verdict: lost"
    player.press_at_once("take-away")
    player.draw(["d3", "f3"])
    checked(player, "fits")
    expect(player.button("take-away")).to_be_visible()
    yield "verdict: a win, but not in blocks"
    player.press_at_once("take-away")
    page.route("**/api/hint*", lambda route: route.fulfill(json=UNSURE))
    player.draw(["e2", "c2"])
    checked(player, "unsure")
    yield "verdict: unsure"
    player.press_at_once("take-away")

    player.draw(BLOCKS[5])
    yield "every block drawn"
    player.play_at_once(BLOCKS[2][:1])
    page.wait_for_selector("[data-planning=chosen]")
    yield "chosen block"
    yield opened(player, "more", "more")
    player.press("step-through")
    page.wait_for_selector("[data-planning=stepping]")
    yield "stepping through"
    player.press_at_once("stop-stepping")
    checked(player, "won")
    yield "verdict: won"
    player.press_at_once("play-plan")
    page.wait_for_selector("#game:not([data-planning])")
    yield "playing the plan"
    player.play_at_once(known.METHOD_JUMPS)
    page.wait_for_selector("[data-status=won]")
    yield "plan played"
    player.press_at_once("next")
    expect(page.locator("#board-choice")).to_be_visible()
    yield "choosing a start"
    page.select_option("#board-choice", "french")
    player.play_at_once(["d4"])
    page.wait_for_selector("#message em")
    yield "start refused"


def lessons(player):
    page = player.page
    for lesson in page.request.get(f"{player.url}/api/lessons").json()["lessons"]:
        player.visit(f"/learn/{lesson['id']}")
        for number in range(page.locator("#steps button").count()):
            page.locator("#steps button").nth(number).evaluate("(dot) => dot.click()")
            yield f"{lesson['id']} {number + 1}"


TOURS = [
    playing,
    dialogs,
    solver,
    puzzles,
    solution_and_sets,
    learning,
    practice,
    planning,
    lessons,
]
