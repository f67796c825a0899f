"""Other releases of the game, for tests that serve them in turn at one address."""

import os
import shutil
import subprocess
import sys

from tests.known import ROOT
from tests.serving import Server

COMMITS = {"1.0.0": "f5ff558", "1.1.0": "0cc6a04", "1.2.0": "93b32b3"}
# All of those releases need this, and today's game does not install it.
FORMER_DEPENDENCY = "flask-compress>=1.19,<2"


def served_from(folder, port=0):
    """A server that runs the sources in `folder`."""
    server = Server(cwd=folder, env=os.environ | {"PYTHONPATH": str(folder)})
    server.port = port
    return server


def earlier_release(version, folder):
    """Unpack a real release from the git history, and install beside it what only it needs."""
    archive = subprocess.check_output(["git", "archive", COMMITS[version]], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, "--target", folder, FORMER_DEPENDENCY], check=True)
    return folder


def copy_of_sources(folder):
    for name in ("app", "templates", "static"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


def later_build(folder):
    """Today's sources, in which every page's markup, script and style say that they are later."""
    copy_of_sources(folder)
    append(folder / "static/js/ui/every-page.js", 'document.body.dataset.script = "later";')
    append(folder / "static/css/base.css", "body { order: 2 }")
    replace(folder / "templates/base.html", "<body", '<body data-page="later"')
    return folder


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def replace(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
