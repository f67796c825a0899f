"""A Python layer imports only from itself and from the layers below it.

From the top down, they are cli, web, content, coach, notation and rules.
"""

import ast
import sys

import pytest

from tests.known import ROOT

LAYERS = ["cli", "web", "content", "coach", "notation", "rules"]
WEB_LIBRARIES = {"flask", "brotli", "werkzeug", "jinja2", "babel", "gettext", "waitress"}


def imports_of(layer):
    """Yield each name that the layer imports, split at its dots."""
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
def test_only_the_web_layer_uses_web_or_translation_libraries(layer):
    assert not {path[0] for path in imports_of(layer)} & WEB_LIBRARIES


def test_the_rules_need_only_the_standard_library():
    assert {path[0] for path in imports_of("rules")} <= {"app", *sys.stdlib_module_names}
