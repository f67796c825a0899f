"""Measures restoring many sets, and making a set's QR code."""

import json
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.measuring import ms, timed
from tests.chromium import launch
from tests.example_games import with_checksum
from tests.serving import Server, call

ROUNDS = 5
# Returns the seconds that the preview and the restore take together.
RESTORE = """(text) => {
    const [field, started] = [document.querySelector("#restore-text"), performance.now()];
    field.value = text;
    field.dispatchEvent(new Event("input"));
    document.querySelector("[data-action=restore]").click();
    return (performance.now() - started) / 1000;
}"""


def backup_of(count):
    puzzles = [with_checksum(f"1.english.{n}3.").removeprefix("/#") for n in range(11, 21)]
    entries = {
        f"set:{n}": {"version": 1, "title": f"Week {n}", "puzzles": puzzles} for n in range(count)
    }
    return json.dumps({"format": "peg-solitaire-backup", "version": 1, "entries": entries})


def sets():
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)

        def restored(count):
            with browser.new_context(service_workers="block") as context:
                page = context.new_page()
                page.goto(f"{server.url}/puzzles#progress")
                page.wait_for_selector("#restore-text")
                seconds = page.evaluate(RESTORE, backup_of(count))
                assert page.evaluate("localStorage.length") > count
                return seconds

        few, many = (median(restored(count) for _ in range(ROUNDS)) for count in (60, 600))
        yield "Restoring 600 sets", ms(many), ms(few), f"{many / few:.1f}×", "about 10×"

        def request(*arguments):
            return median(timed(call, server.port, *arguments) for _ in range(4 * ROUNDS))

        nothing = request("/healthz")
        for length in (150, 2500):
            taken = request("/api/qr-code", json.dumps({"link": "x" * length}))
            name = f"The QR code of {length:,} characters"
            yield name, ms(taken), ms(nothing), f"{taken / nothing:.0f}×", ""
