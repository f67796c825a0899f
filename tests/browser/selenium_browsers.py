"""Drives Firefox and WebKit through Selenium. `.ci/browsers` installs them."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.tour import PLACES
from tests.known import ROOT

INSTALLED = ROOT / ".browsers"
TIMEOUT_SECONDS = 30

# Selenium would otherwise fetch drivers, and report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def firefox(folder=None):
    """Start Debian's Firefox, or the one in this folder of .browsers."""
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    binary = (
        INSTALLED / folder / "bin/FirefoxApp/firefox" if folder else shutil.which("firefox-esr")
    )
    options.binary_location = str(binary)
    service = webdriver.FirefoxService(str(INSTALLED / "oldest/bin/geckodriver"))
    return webdriver.Firefox(options, service)


def webkit():
    """Start WebKitGTK. It needs a display: run the tests under xvfb-run."""
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    # With no graphics card, WebKit's compositor draws with Mesa's software driver, which can crash
    # and take the page with it. Note that Selenium's screenshots hang without the compositor.
    environment = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


class Visitor:
    """A smaller `Player` for Selenium, with only what the main paths need."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def until(self, condition):
        wait = WebDriverWait(self.driver, TIMEOUT_SECONDS, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return self.until(lambda: next((e for e in self.all(selector) if e.is_displayed()), None))

    def visit(self, path="/?lang=en"):
        # In Firefox, refresh() would bypass the service worker.
        self.driver.get(self.url + path)
        self.find("[data-status]")
        self.watch_errors()

    def watch_errors(self):
        """Collect what the page throws from now on. The list outlasts a move to another page."""
        self.run("""const note = (error) => { window.name += `${error}\\n` };
            addEventListener("error", ({message}) => note(message));
            addEventListener("unhandledrejection", ({reason}) => note(reason))""")

    @property
    def errors(self):
        return self.run("return window.name").splitlines()

    def arrive(self, place):
        """Wait until one of the four places is ready."""
        self.find(f"body:has([data-place={place}][aria-current]) {PLACES[place]}")
        self.watch_errors()

    def go_to(self, place):
        self.find(f"[data-place={place}]").click()
        self.arrive(place)

    def open_view(self, view):
        """Press the link to a view of Puzzles."""
        self.find(f"a[href='#{view}']").click()
        self.find(f"[data-view='{view.partition('/')[0]}']")

    def follow(self, selector):
        """Press a link or a button that leads to Play."""
        self.find(selector).click()
        self.arrive("play")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def hole(self, name):
        return self.find(f"[data-hole={name}]")

    def choose_language(self, code):
        self.press("settings")
        self.find(f"a[hreflang={code}]").click()

    def press(self, action):
        self.find(f"[data-action={action}]").click()

    def play(self, jump):
        for hole in jump.split("-"):
            self.hole(hole).click()

    def drag(self, jump):
        origin, landing = map(self.hole, jump.split("-"))
        moves = ActionChains(self.driver).click_and_hold(origin).move_by_offset(10, 10)
        moves.move_to_element(landing).release().perform()

    def hint(self):
        self.press("hint")
        ends = (self.find(f"[data-hint={end}]") for end in ("from", "to"))
        return "-".join(end.get_attribute("data-hole") for end in ends)

    def wait_for_pegs(self, pegs):
        script = "return [...document.querySelectorAll('[data-peg]')].map((h) => h.dataset.hole)"
        self.until(lambda: set(self.run(script)) == pegs)
