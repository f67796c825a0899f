"""The pages fit every size of screen, and a first visit downloads little."""

import re

import pytest
from playwright.sync_api import expect

from app.web.language import LANGUAGES
from app.web.linker import BROWSER_GLOBALS
from tests import known
from tests.browser import tour
from tests.browser.player import PHONE
from tests.browser.test_calm_screen import with_large_text

# These are tested in French, whose texts are longer than the English ones. The size 640 by 360 also
# stands for a 1280 by 720 window at 200% zoom.
SCREENS = [(320, 568), (375, 667), (568, 320), (640, 360), (844, 390), (768, 1024), (700, 600),
           (1024, 768), (1920, 1080), (2560, 1440)]  # fmt: skip
VIEWS = ["", "days", "ladder", "shapes", "boards", "board/english", "sets", "games", "progress"]
ESSENTIALS = "[data-hole], #score, #message, #playing > .buttons > *"
OUT_OF_VIEW = """elements => elements.filter((element) => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return left < 0 || top + scrollY < 0 || right > innerWidth || bottom + scrollY > innerHeight;
}).map((element) => element.outerHTML)"""
SCROLLS_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .some((element) => element.scrollWidth > element.clientWidth)"""


def misfits(page, essentials=":not(*)"):
    """Give the window each size in turn, and list those at which the page as it is does not fit."""
    faults = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        hidden = page.eval_on_selector_all(essentials, OUT_OF_VIEW)
        if hidden or page.evaluate(SCROLLS_SIDEWAYS):
            faults.append((width, height, hidden[-1:] or "scrolls sideways"))
    page.set_viewport_size(PHONE["viewport"])
    return faults


def test_the_game_fits_every_screen_without_scrolling(new_player):
    player = new_player(locale="fr").visit()
    page = player.page
    assert misfits(page, ESSENTIALS) == []
    player.play_at_once(known.SHORTEST_LOST)
    player.hint()
    assert misfits(page, ESSENTIALS) == []
    for actions in (["more", "type"], ["more", "share"], ["settings"]):
        player.press(*actions)
        page.wait_for_selector("dialog[open], #typed:focus")
        assert misfits(page) == [], actions
        page.keyboard.press("Escape")


def test_no_view_of_puzzles_scrolls_sideways_on_any_screen(new_player):
    player = new_player(locale="fr").visit()
    for view in VIEWS:
        player.open_view(view)
        assert misfits(player.page) == [], view


def test_learn_fits_every_screen(new_player):
    player = new_player(locale="fr")
    player.page.goto(f"{player.url}/guide")
    assert misfits(player.page) == []
    for path in ("/learn/six#2", "/learn/planning"):
        assert misfits(player.visit(path).page, ESSENTIALS) == [], path


def test_the_solvers_dialogs_fit_every_screen(new_player):
    player = new_player(locale="fr").visit_solver()
    for dialog in ("boards", "paste"):
        player.use(dialog)
        player.page.wait_for_selector(f"#{dialog}[open]")
        assert misfits(player.page) == [], dialog
        player.page.keyboard.press("Escape")


@pytest.mark.parametrize("is_large", [False, True], ids=["usual text", "large text"])
def test_every_screen_of_the_solver_has_its_board_and_main_button_in_view(new_player, is_large):
    player = new_player(locale="fr")
    page = player.page
    for screen in tour.solver(with_large_text(player) if is_large else player):
        if not page.locator("dialog[open]").count():
            assert page.locator("#main-buttons > :visible").count(), screen
            assert misfits(page, "#board .hole, #main-buttons > *") == [], screen
    expect(page.locator("html")).to_have_css("font-size", "24px" if is_large else "16px")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_what_a_press_brings_up_is_in_view(new_player, width, height):
    player = new_player({"viewport": {"width": width, "height": height}}, locale="fr").visit()
    page = player.page

    def in_view(*selectors):
        for selector in selectors:
            expect(page.locator(selector)).to_be_in_viewport(ratio=0.95)

    player.play_at_once([*known.SHORTEST_LOST, "f4-d4"])
    player.review()
    in_view("#message", "[data-action=back-to-mistake]")
    player.press("back-to-mistake")
    in_view(".arrow.wrong", "#message")

    player.choose_board("french")
    player.press("fill")
    player.tap_holes("d4")
    in_view("#message", "[data-action=solve]", "#board")
    player.use("surprise")
    in_view("#message", "#main-buttons", "[data-action=play]", "#board")

    player.go_to_play()
    player.press("more", "share")
    page.get_by_role("button", name="Copier le lien du défi").click()
    in_view("#share-status:not(:empty)")


def test_the_text_grows_with_a_projectors_screen(player):
    expect(player.message).to_have_css("font-size", "16px")
    player.page.set_viewport_size({"width": 1920, "height": 1080})
    assert player.message.evaluate("(box) => parseFloat(getComputedStyle(box).fontSize)") >= 22


def test_a_hole_is_a_fingers_width_on_a_phone(new_player):
    box = new_player(PHONE).visit().hole("d4").bounding_box()
    assert min(box["width"], box["height"]) >= 44


@pytest.mark.parametrize("locale", LANGUAGES)
def test_a_first_visit_is_100_kb_at_most_or_112_without_brotli(new_player, locale):
    player, requests = new_player(locale=locale), []
    player.page.on("requestfinished", lambda request: requests.append(request))
    player.visit().page.wait_for_load_state("networkidle")
    urls = {request.url for request in requests if request.method == "GET"}
    assert not any(re.search("/data/|worker", url) for url in urls)
    # A headless browser does not fetch the icon and the manifest, but others do.
    linked = player.page.eval_on_selector_all(
        "[rel*=icon], [rel=manifest]", "links => links.map((link) => link.href)"
    )
    for encoding, limit in [("br", 100_000), ("gzip", 112_000)]:
        headers = {"Accept-Encoding": encoding, "Accept-Language": locale}
        replies = [player.page.request.get(url, headers=headers) for url in urls | set(linked)]
        replies.append(player.page.request.post(f"{player.url}/api/state", data={}))
        size = sum(
            len("HTTP/1.1 200 OK\r\n\r\n")
            + sum(len(f"{name}: {value}\r\n") for name, value in reply.headers.items())
            + int(reply.headers["content-length"])
            for reply in replies
        )
        print(f"\nfirst visit, {locale}, {encoding}: {size:,} bytes in {len(replies)} replies")
        assert size <= limit


def test_the_linker_knows_each_export_that_would_hide_a_global(player):
    sources = (path.read_text("utf-8") for path in known.ROOT.glob("static/js/**/*.js"))
    names = re.findall(r"^export (?:async )?\w+ ([\w$]+)", "\n".join(sources), re.MULTILINE)
    hiding = player.page.evaluate(
        "names => names.filter((name) => Object.hasOwn(window, name))", names
    )
    assert set(hiding) == BROWSER_GLOBALS


def test_a_minified_style_sheet_has_the_rules_of_its_source(player):
    folder = player.page.get_attribute("[rel=stylesheet]", "href").removesuffix("game-page.css")
    rules = """text => { const sheet = new CSSStyleSheet(); sheet.replaceSync(text);
        return [...sheet.cssRules].map((rule) => rule.cssText) }"""
    sources = {path.name: path.read_text("utf-8") for path in known.ROOT.glob("static/css/*.css")}
    imports = re.compile(r'@import "(.+)";')

    def joined(name):
        return imports.sub(lambda found: joined(found[1]), sources[name])

    for name in set(sources) - set(imports.findall("".join(sources.values()))):
        served = player.page.request.get(player.url + folder + name).text()
        written, minified = (player.page.evaluate(rules, text) for text in (joined(name), served))
        # Spaces are ignored, because the browser leaves them as written in a value with var().
        assert (
            ["".join(rule.split()) for rule in minified]
            == ["".join(rule.split()) for rule in written]
            != []
        )
