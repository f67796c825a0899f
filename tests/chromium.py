"""Finds a Chromium or a Chrome that is already on this machine."""

import os
import shutil

NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]


def find_chromium() -> str | None:
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
