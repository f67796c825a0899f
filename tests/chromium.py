"""Starts Chromium. Run as a module, it says by its exit status whether that works."""

import os
import shutil
import sys

from playwright.sync_api import Error, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]


def launch(playwright, **options):
    """The browser that CHROMIUM names, else one on the PATH, else Playwright's own."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(executable_path=path, **options)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error as error:
            sys.exit(error.message.splitlines()[0])
