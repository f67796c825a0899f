"""A person at the page. Tests act through this, and see only what the page shows."""

import json
import time

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}
CLASSIC_SAVE = "peg-solitaire:game:classic"
RECORD = "peg-solitaire:record:"
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)

# Keeps all that the live region has said, as a screen reader would have met it.
LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "announcer") heard.push(...[...addedNodes].map((node) => node.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""


class Player:
    def __init__(self, page, url, errors, touch=False):
        self.page, self.url, self.errors, self.touch = page, url, errors, touch
        self.message = page.locator("#message")
        self.expects_failed_requests = False
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(LISTEN)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", self._on_console)
        page.on("request", lambda r: r.url.startswith(url) or errors.append(f"sent to {r.url}"))

    def _on_console(self, message):
        expected = self.expects_failed_requests and "Failed to load resource" in message.text
        if message.type == "error" and not expected:
            self.errors.append(message.text)

    def visit(self, path="/"):
        self.page.goto(self.url + path)
        self.page.wait_for_selector("[data-status]")
        return self

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("[data-status]")

    def wait_for_copy(self):
        self.page.wait_for_selector("html[data-offline=ready]", timeout=3 * PATIENCE_MS)
        return self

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

    def play(self, *jumps):
        for hole in (hole for jump in jumps for hole in jump.split("-")):
            self._tap(self.hole(hole))

    def play_at_once(self, jumps):
        """Every click within one frame: for long games, and faster than any hand."""
        self.page.evaluate(
            "holes => holes.forEach((h) => document.querySelector(`[data-hole=${h}]`).click())",
            [hole for jump in jumps for hole in jump.split("-")],
        )

    def _tap(self, locator):
        (locator.tap if self.touch else locator.click)()

    def pick(self, puzzle):
        self.press("puzzles")
        self._tap(self.page.locator(f'#puzzles [data-puzzle^="{puzzle}"]').first)

    def hint(self):
        self.press("hint")
        return self.hint_shown()

    def hint_shown(self):
        ends = (self.page.locator(f'[data-hint="{end}"]') for end in ("from", "to"))
        return "-".join(end.get_attribute("data-hole") for end in ends)

    def middle_of(self, hole):
        box = self.hole(hole).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    @property
    def pegs(self):
        return set(self.page.eval_on_selector_all("[data-peg]", "h => h.map(e => e.dataset.hole)"))

    def marked(self, mark):
        holes = self.page.locator(f"#board .{mark}")
        return set(holes.evaluate_all("holes => holes.map((hole) => hole.dataset.hole)"))

    @property
    def status(self):
        return self.page.get_attribute("[data-status]", "data-status")

    @property
    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def save(self, key=CLASSIC_SAVE):
        return json.loads(self.storage[key])

    @property
    def solved(self):
        """The puzzles that are recorded as solved."""
        records = {key: text for key, text in self.storage.items() if key.startswith(RECORD)}
        return sorted(
            k.removeprefix(RECORD) for k, it in records.items() if json.loads(it)["solved"]
        )

    def arrive_with(self, storage):
        self.page.goto(f"{self.url}/guide")
        self.page.evaluate("entries => Object.assign(localStorage, entries)", storage)
        return self.visit()

    def heard(self):
        """What was announced since the last call."""
        return self.page.evaluate("heard.splice(0)")

    def reads(self, text):
        expect(self.message).to_contain_text(text)

    def sees(self, pegs):
        """Wait for the board to show these pegs."""
        self.page.wait_for_function(
            """pegs => [...document.querySelectorAll("[data-peg]")]
                .map((hole) => hole.dataset.hole).sort().join() === pegs""",
            arg=",".join(sorted(pegs)),
            polling=20,
        )

    def until(self, condition):
        """Wait for what the page does not show."""
        deadline = time.monotonic() + 3 * PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(50)

    def hold_back(self, pattern):
        """Leave these requests unanswered. Returns the list that they gather in."""
        held = []
        self.page.route(pattern, lambda route: held.append(route))
        return held

    def in_module(self, path, function, argument=None):
        """Call `function(module, argument)` on one of the page's own modules."""
        main = self.page.get_attribute("script[src]", "src")
        module = f"(await import(main)).modules['js/{path}']"
        script = f"async ([main, argument]) => ({function})({module}, argument)"
        return self.page.evaluate(script, [main, argument])
