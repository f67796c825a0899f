"""The page object for browser tests: it clicks, taps and reads the page as a player would."""

import json
import re
import time
from contextlib import suppress

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.known import FIXTURES

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}
CLASSIC_SAVE = "peg-solitaire:game:classic"
COURSE = "peg-solitaire:course"
PRACTICE = "peg-solitaire:practice"
RECORD = "peg-solitaire:record:"
PATIENCE_MS = 20_000
POLL_MS = 10

expect.set_options(timeout=PATIENCE_MS)

# Collects every text that is added to the live region, which is what a screen reader would say.
RECORD_ANNOUNCEMENTS = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "announcer") heard.push(...[...addedNodes].map((node) => node.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""
# For 0.4 s after a tap, the page covers that spot to catch a double tap, and Playwright waits for
# the cover to go. This lifts it at once, as if the player had paused. test_double_tap.py keeps it.
LIFT_DOUBLE_TAP_COVER = """
addEventListener("click", () => document.documentElement.classList.remove("just-tapped"));
"""
# Whether a press would land on this element now: it is enabled, at rest, and under no other.
CAN_BE_PRESSED = """([element]) => {
    if (!element || element.closest(":disabled, [aria-disabled=true]")) return false;
    const {x, y, width, height} = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        && !document.getAnimations().some(({effect}) => effect.target.contains(element));
}"""
# The jump that is marked as the hint, or false if there is none.
HINT_ON_BOARD = """() => {
    const ends = ["from", "to"].map((end) => document.querySelector(`[data-hint=${end}]`));
    return ends.every(Boolean) && ends.map((hole) => hole.dataset.hole).join("-");
}"""
HAS_MESSAGE = r"""(text) =>
    document.querySelector("#message")?.textContent.replace(/\s+/g, " ").includes(text)"""
# Scripts that leave localStorage unusable: one denies all access, and one takes all the room.
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError") },
})"""
FILL_STORAGE = """for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try { localStorage.setItem(key, "x".repeat(size)) } catch { size /= 2 }
}"""


def stored_sample(name):
    """The localStorage entries in a file of tests/fixtures, as a real release wrote them."""
    return json.loads((FIXTURES / name).read_text("utf-8"))


class Player:
    """One tab. Whatever goes wrong in it is appended to `errors`, for the caller to check."""

    def __init__(self, page, url, errors, touch=False):
        self.page, self.url, self.errors, self.touch = page, url, errors, touch
        self.heading, self.message = page.locator("#score"), page.locator("#message")
        self.expects_failed_requests = False
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(RECORD_ANNOUNCEMENTS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", self._on_console)
        page.on("request", self._on_request)

    def _on_request(self, request):
        if not request.url.startswith(self.url):
            self.errors.append(f"sent to {request.url}")

    def _on_console(self, message):
        expected = self.expects_failed_requests and "Failed to load resource" in message.text
        if message.type == "error" and not expected:
            self.errors.append(message.text)

    def visit(self, path="/"):
        self.page.goto(self.url + path)
        self._wait_for_element("[data-status]")
        return self

    def reload(self):
        self.page.reload()
        self._wait_for_element("[data-status], [data-screen]")

    def wait_for_copy(self):
        """Wait until the service worker has stored the whole offline copy."""
        is_ready = "() => document.documentElement?.dataset.offline === 'ready'"
        self.page.wait_for_function(is_ready, polling=POLL_MS, timeout=3 * PATIENCE_MS)
        return self

    def store_copy(self):
        """Have the copy stored now. Left to itself, a page waits a second before it begins.

        The page still looks for a new release, and for gaps in the copy, when that second is over.
        """
        self.page.evaluate("void navigator.serviceWorker.register('/service-worker.js')")
        return self.wait_for_copy()

    def wait_until_service_worker_is_gone(self):
        is_gone = "async () => !await navigator.serviceWorker.getRegistration()"
        self.until(lambda: self.page.evaluate(is_gone))

    def another_tab(self):
        tab = Player(self.page.context.new_page(), self.url, self.errors, self.touch)
        tab.expects_failed_requests = self.expects_failed_requests
        return tab.visit()

    def hole(self, name):
        return self.page.locator(f'[data-hole="{name}"]')

    def button(self, action):
        return self.page.locator(f'[data-action="{action}"]:visible').first

    def press(self, *actions):
        for action in actions:
            self._tap(self.button(action))

    def press_at_once(self, action):
        """Click a button from a script, wherever it stands, and leave the focus where it is."""
        self._wait_for(
            """(action) => {
                const button = [...document.querySelectorAll(`[data-action="${action}"]`)]
                    .find((button) => button.checkVisibility());
                const isUsable = button && !button.disabled && button.ariaDisabled !== "true"
                    && !document.querySelector("dialog[open]");
                if (isUsable) button.click();
                return isUsable;
            }""",
            action,
        )

    def _wait_for(self, function, argument=None):
        """Wait for a script's result to be true. A locator would look only every half second."""
        return self.page.wait_for_function(function, arg=argument, polling=POLL_MS)

    def _wait_for_element(self, selector):
        self._wait_for(
            "(selector) => document.querySelector(selector)?.checkVisibility()", selector
        )

    def click_button(self, name):
        """Click the button whose accessible name contains `name`."""
        self.page.get_by_role("button", name=name).click()

    def play(self, *jumps):
        for hole in (hole for jump in jumps for hole in jump.split("-")):
            self._tap(self.hole(hole))

    def play_at_once(self, jumps):
        """Click all the holes from a script, within one frame. This keeps long games quick."""
        self.page.evaluate(
            "holes => holes.forEach((h) => document.querySelector(`[data-hole=${h}]`).click())",
            [hole for jump in jumps for hole in jump.split("-")],
        )

    def _tap(self, locator):
        """Press with the mouse or a finger.

        Playwright first watches an element for two frames, which takes three times as long as the
        press. So it is asked to wait only for an element that is not ready yet.
        """
        is_ready = False
        with suppress(Error):  # the page may be giving way to another
            is_ready = locator.evaluate_all(CAN_BE_PRESSED)
        (locator.tap if self.touch else locator.click)(force=is_ready)

    def open_view(self, view=""):
        """Go to Puzzles by the header, unless already there, and then to one of its views."""
        if not self.page.locator("#puzzles").count():
            self.press("puzzles")
            self._wait_for_element("[data-view='']")
        self.page.evaluate("view => location.hash = view", view)
        self._wait_for_element(f"[data-view='{view.partition('/')[0]}']")

    def follow(self, link):
        """Press a link or a button that leads to Play, and wait until the game can be played."""
        self._tap(self.page.locator(link).first if isinstance(link, str) else link)
        self._wait_for_element("[data-status]")

    def go_to_play(self):
        """Go back to Play by the header, from another place."""
        self.follow("[data-place=play]")

    def pick(self, puzzle):
        """Open a puzzle from Puzzles, by its id or by the beginning of that.

        "daily" is today's, and "start:triangle" that board's usual start. A puzzle that is not
        today's, a figure or a start must be among the first of My games.
        """
        kind, _, rest = puzzle.partition(":")
        if kind in ("classic", "start"):
            self.open_view("/".join(["board", *(rest or "english").split(":")[:2]]))
            self.follow("#start-play")
        elif kind == "daily" and not rest:
            self.open_view()
            self.follow("[data-action=today]")
        else:
            self.open_view("shapes" if kind == "figure" else "games")
            self.follow(f'[data-puzzle^="{puzzle}"]:visible')

    def open_solver(self):
        """Go to the Solver by the header, unless already there."""
        if not self.page.locator("[data-screen]").count():
            self._tap(self.page.locator("[data-place=solver]"))
        self._wait_for_element("[data-screen]")

    def visit_solver(self, link=""):
        self.page.goto(f"{self.url}/solver{link}")
        self._wait_for_element("[data-screen]")
        return self

    def wait_for_screen(self, screen):
        """Wait for one of the Solver's screens: pegs, goal, shape, check, lost or follow."""
        self._wait_for_element(f"[data-screen={screen}]")

    def use(self, action):
        """Press a button, wherever it stands at the moment: on the screen or under More."""
        self.press(*([] if self.button(action).count() else ["more"]), action)

    def choose_language(self, code):
        """Press a language in the settings."""
        if not self.page.locator("#settings[open]").count():
            self.press("settings")
        self._tap(self.page.locator(f"a[hreflang={code}]"))

    def switch_language(self, code):
        self.choose_language(code)
        self.page.wait_for_selector(f"html[lang={code}]")

    def hint(self):
        self.press("hint")
        return self.hint_shown()

    def hint_at_once(self):
        self.press_at_once("hint")
        return self.hint_shown()

    def hint_shown(self):
        """Wait for a hint to be marked on the board, and return its jump."""
        return self._wait_for(HINT_ON_BOARD).json_value()

    def win_by_hints(self):
        """Play each hinted jump until the game ends, which must be in a win."""
        while self.status == "playing":
            self.play_at_once([self.hint_at_once()])
        assert self.status == "won"

    def take_second_chance(self):
        """Press Second chance, and wait until the pegs are back."""
        self.press("second-chance")
        self._wait_for_element("[data-status=playing]")

    def review(self):
        """Open the Review, from a lost game's result or else from More."""
        self.press(*([] if self.button("review").count() else ["more"]), "review")
        self._wait_for_element("[data-action=close-review]")

    def go_to_last_moment(self):
        self._press_until_disabled("next-moment")

    def watch_to_the_end(self):
        """Step through the rest of the solution that is being shown."""
        self._press_until_disabled("step-on")

    def _press_until_disabled(self, action):
        self.button(action).evaluate(
            "(button) => { while (button.ariaDisabled === 'false') button.click() }"
        )

    def copy(self, name):
        """Press the Share dialog's button of this name, and return what the clipboard holds."""
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.press("more", "share")
        self.click_button(name)
        expect(self.page.locator("#share-status")).to_have_text("Copied.")
        self.page.keyboard.press("Escape")
        return self.page.evaluate("navigator.clipboard.readText()")

    def paste(self, text):
        """Put a text into the Solver's Paste dialog, and leave the dialog open."""
        self.open_solver()
        self.use("paste")
        self.page.fill("#pasted", text)

    def paste_and_open(self, text, *, is_position=False):
        """A game or a set opens in Play. A position goes to the Solver, and is played from it."""
        self.paste(text)
        if is_position:
            self.page.click("#paste-open")
        self.follow("[data-action=play]" if is_position else "#paste-open")

    def choose_board(self, id):
        self.open_solver()
        self.press("boards")
        self._tap(self.page.locator(f"#board-choices [value={id}]"))

    def tap_holes(self, *holes):
        for hole in holes:
            self._tap(self.hole(hole))

    def copy_position(self, pegs):
        """Make the Solver's board show these pegs, by pressing each hole that differs."""
        self.open_solver()
        self.play_at_once(sorted(self.pegs ^ set(pegs)))

    def play_from_solver(self):
        self.use("play")
        self._wait_for_element("[data-status]")

    def ask_about_my_board(self, pegs):
        """Copy these pegs into the Solver, and ask what to play."""
        self.copy_position(pegs)
        self.press("solve")

    def follow_to_the_end(self):
        """Step through the rest of the Solver's walkthrough, and return the jumps it showed."""
        self.wait_for_screen("follow")
        return self.page.evaluate(f"""() => {{
            const [next, jumps] = [document.querySelector("[data-action=next]"), []];
            for (; !next.hidden; next.click()) jumps.push(({HINT_ON_BOARD})());
            return jumps.filter(Boolean);
        }}""")

    def draw(self, *stretches):
        """Add these blocks and single jumps to the plan that is being drawn, each by its holes."""
        for holes in stretches:
            self.play_at_once(list(holes))
            self.press_at_once("add-block")

    def check_plan(self):
        """Press Check, and return the verdict."""
        self.press_at_once("check")
        return self.page.locator(".panel[data-plan]").get_attribute("data-plan")

    @property
    def stretches(self):
        """The holes of each block and jump of the plan, as a screen reader is told them."""
        buttons = self.page.locator("#stretches button")
        names = buttons.evaluate_all("all => all.map((button) => button.ariaLabel)")
        return [re.findall(r"\b[a-i]\d\b", name) for name in names]

    def printed_pages(self, paper):
        """Print the page to a PDF of this paper size, and count its pages."""
        return len(re.findall(rb"/Type /Page\b", self.page.pdf(format=paper)))

    def violations(self, rules=None):
        """What axe finds on the page as it is now, by these rules or else by all of them."""
        # Axe().run would load axe again for every check, and send back every rule that passed.
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        return self.page.evaluate(
            """async (runOnly) => {
                const options = {resultTypes: ["violations"], ...runOnly && {runOnly}};
                return (await axe.run(options)).violations.flatMap(({id, nodes}) =>
                    nodes.map(({html, failureSummary}) => `${id}: ${html}\\n${failureSummary}`));
            }""",
            rules,
        )

    def check_accessibility(self):
        violations = self.violations()
        assert not violations, "\n\n".join(violations)

    def middle_of(self, hole):
        box = self.hole(hole).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    @property
    def pegs(self):
        return self._hole_names("[data-peg]")

    def marked(self, mark):
        """The names of the holes that have this CSS class."""
        return self._hole_names(f"#board .{mark}")

    def _hole_names(self, selector):
        holes = self.page.locator(selector)
        return set(holes.evaluate_all("holes => holes.map((hole) => hole.dataset.hole)"))

    @property
    def status(self):
        return self.page.evaluate("document.querySelector('[data-status]').dataset.status")

    @property
    def language(self):
        return self.page.get_attribute("html", "lang")

    @property
    def languages_in_copy(self):
        """The languages of all the pages and catalogues that the service worker has stored."""
        addresses = self.page.evaluate("""async () => {
            const keysOf = async (name) => (await caches.open(name)).keys();
            const requests = await Promise.all((await caches.keys()).map(keysOf));
            return requests.flat().map(({url}) => url);
        }""")
        return set(re.findall(r"(?:lang=|/texts/)(\w\w)\b", " ".join(addresses)))

    @property
    def is_coached(self):
        return self.page.get_attribute("[data-action=coach]", "aria-checked") == "true"

    @property
    def score(self):
        """The heading with the pegs left, and what they are compared with."""
        return " ".join(" ".join(self.page.locator("#score, #standing").all_inner_texts()).split())

    @property
    def stars(self):
        return "".join(self.page.locator("#stars i").all_text_contents())

    @property
    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def stored(self, key=CLASSIC_SAVE):
        """The value in localStorage under this key. By default, that is the classic game's save."""
        return json.loads(self.storage[key])

    @property
    def solved(self):
        """The puzzles that are recorded as solved."""
        records = {key: text for key, text in self.storage.items() if key.startswith(RECORD)}
        return sorted(
            key.removeprefix(RECORD) for key, text in records.items() if json.loads(text)["solved"]
        )

    def arrive_with(self, storage):
        """Open the game with these entries already in localStorage. A tab can do this once."""
        # The script runs before each page of this tab, so it notes that it has done its work.
        self.page.add_init_script(f"""if (!sessionStorage.hasArrived) {{
            sessionStorage.hasArrived = true;
            Object.assign(localStorage, {json.dumps(storage)});
        }}""")
        return self.visit()

    def heard(self):
        """The texts that were announced to a screen reader since the last call."""
        return self.page.evaluate("heard.splice(0)")

    def wait_for_message(self, text):
        """Wait for the page's message to contain this text."""
        # `expect` looks again only after ever longer pauses, but it says what it found instead.
        if isinstance(text, str):
            with suppress(Error):
                self.page.wait_for_function(HAS_MESSAGE, arg=text, polling=POLL_MS, timeout=2000)
                return
        expect(self.message).to_contain_text(text)

    def wait_for_pegs(self, pegs):
        """Wait for the board to show these pegs."""
        self._wait_for(
            """pegs => [...document.querySelectorAll("[data-peg]")]
                .map((hole) => hole.dataset.hole).sort().join() === pegs""",
            ",".join(sorted(pegs)),
        )

    def wait_for_deferred_work(self):
        """Wait for what the page puts off until after a frame, such as the requests of a jump."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def until(self, condition):
        """Poll until `condition()` is true. This is for things that no locator can wait for."""
        deadline = time.monotonic() + 3 * PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline, "the condition never became true"
            self.page.wait_for_timeout(2 * POLL_MS)

    def hold_back(self, pattern):
        """Leave matching requests unanswered, and return the list that collects their routes."""
        held = []
        self.page.route(pattern, lambda route: held.append(route))
        return held
