"""Install what the tests need, a browser included, and run them all.

python3 .ci/test.py [pytest arguments]
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = str(ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
NO_BROWSER = """\
The tests need Chromium, and none could be started or installed. Do one of these:
  sudo apt-get install chromium      (or your system's package for Chromium or Chrome)
  .venv/bin/playwright install --with-deps chromium
  set CHROMIUM to the path of your browser"""


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def browser_starts() -> bool:
    return succeeds(PYTHON, "-m", "tests.chromium")


def install_from_the_system() -> bool:
    """Only as root: a test command should not ask for a password."""
    return (
        shutil.which("apt-get") is not None
        and os.geteuid() == 0
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-qq", "--no-install-recommends", "chromium")
    )


def install_from_playwright() -> bool:
    return succeeds(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium")


def main() -> int | str:
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    if not Path(PYTHON).exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]"):
        return "pip could not install the project and its test tools."
    installers = (install_from_the_system, install_from_playwright)
    if not browser_starts() and not any(install() and browser_starts() for install in installers):
        return NO_BROWSER
    return (
        0
        if succeeds(PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses=4", *sys.argv[1:])
        else 1
    )


if __name__ == "__main__":
    sys.exit(main())
