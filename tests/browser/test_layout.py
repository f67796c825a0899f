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


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_game_fits_without_scrolling_even_in_french(new_player, width, height):
    player = new_player({"viewport": {"width": width, "height": height}}, locale="fr").visit()
    page = player.page
    assert page.eval_on_selector_all(ESSENTIALS, OUT_OF_VIEW) == []
    player.play_at_once(known.SHORTEST_LOST)
    player.hint()
    assert page.eval_on_selector_all(ESSENTIALS, OUT_OF_VIEW) == []
    for actions in (["more", "type"], ["more", "share"], ["settings"]):
        player.press(*actions)
        page.wait_for_selector("dialog[open], #typed:focus")
        assert not page.evaluate(SCROLLS_SIDEWAYS)
        page.keyboard.press("Escape")
    for view in VIEWS:
        player.open_view(view)
        assert not page.evaluate(SCROLLS_SIDEWAYS), view
    player.open_solver()
    assert not page.evaluate(SCROLLS_SIDEWAYS)
    player.press("boards")
    page.wait_for_selector("#boards[open]")
    assert not page.evaluate(SCROLLS_SIDEWAYS)
    page.keyboard.press("Escape")
    player.use("paste")
    page.wait_for_selector("#paste[open]")
    assert not page.evaluate(SCROLLS_SIDEWAYS)
    page.goto(f"{player.url}/guide")
    assert not page.evaluate(SCROLLS_SIDEWAYS)
    for path in ("/learn/six#2", "/learn/planning"):
        player.visit(path)
        assert page.eval_on_selector_all(ESSENTIALS, OUT_OF_VIEW) == [], path


@pytest.mark.parametrize("is_large", [False, True], ids=["usual text", "large text"])
def test_every_screen_of_the_solver_has_its_board_and_main_button_in_view(new_player, is_large):
    player = new_player(locale="fr", reduced_motion="reduce")
    page, faults = player.page, {}
    for screen in tour.solver(with_large_text(player) if is_large else player):
        if page.locator("dialog[open]").count():
            continue
        assert page.locator("#main-buttons > :visible").count(), screen
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            hidden = page.eval_on_selector_all("#board .hole, #main-buttons > *", OUT_OF_VIEW)
            if hidden or page.evaluate(SCROLLS_SIDEWAYS):
                faults[screen, width, height] = hidden[-1:] or "scrolls sideways"
        page.set_viewport_size(PHONE["viewport"])
    expect(page.locator("html")).to_have_css("font-size", "24px" if is_large else "16px")
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())


@pytest.mark.parametrize(("width", "height"), SCREENS[:4])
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


def test_the_text_grows_with_a_projectors_screen(new_player):
    def text_size(width, height):
        player = new_player({"viewport": {"width": width, "height": height}}).visit()
        return player.message.evaluate("(box) => parseFloat(getComputedStyle(box).fontSize)")

    assert text_size(1280, 800) == 16
    assert text_size(1920, 1080) >= 22


def test_a_hole_is_a_fingers_width_on_a_phone(new_player):
    box = new_player(PHONE).visit().hole("d4").bounding_box()
    assert min(box["width"], box["height"]) >= 44


@pytest.mark.parametrize("encoding", ["br", "gzip"])
@pytest.mark.parametrize("locale", LANGUAGES)
def test_a_first_visit_is_100_kb_at_most_or_112_without_brotli(new_player, locale, encoding):
    player, requests = new_player(locale=locale), []
    player.page.on("requestfinished", lambda request: requests.append(request))
    player.visit().page.wait_for_load_state("networkidle")
    urls = {request.url for request in requests if request.method == "GET"}
    assert not any(re.search("/data/|worker", url) for url in urls)
    # A headless browser does not fetch the icon and the manifest, but others do.
    linked = player.page.eval_on_selector_all(
        "[rel*=icon], [rel=manifest]", "links => links.map((link) => link.href)"
    )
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
    assert size <= {"br": 100_000, "gzip": 112_000}[encoding]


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
