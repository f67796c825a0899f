"""Imports point one way: cli → web → content → coach → notation → rules."""

import ast
import sys

import pytest

from tests.known import ROOT

LAYERS = ["cli", "web", "content", "coach", "notation", "rules"]
FOR_WEB_ALONE = {"flask", "flask_compress", "werkzeug", "jinja2", "babel", "gettext", "waitress"}


def imports_of(layer):
    files = [*(ROOT / "app" / layer).rglob("*.py"), *(ROOT / "app").glob(f"{layer}.py")]
    assert files
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_bytes()))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would slip past this test"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_no_layer_imports_one_above_it(layer):
    used = {path[1] for path in imports_of(layer) if path[0] == "app"}
    assert used <= {"__version__", *LAYERS[LAYERS.index(layer) :]}


@pytest.mark.parametrize("layer", [layer for layer in LAYERS if layer != "web"])
def test_only_the_web_layer_knows_flask_or_a_language(layer):
    assert not {path[0] for path in imports_of(layer)} & FOR_WEB_ALONE


def test_the_rules_need_only_the_standard_library():
    assert {path[0] for path in imports_of("rules")} <= {"app", *sys.stdlib_module_names}
