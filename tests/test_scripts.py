"""Runs the JavaScript unit tests in Deno, and checks how the scripts import each other."""

import re
from graphlib import TopologicalSorter

import pytest

from tests.deno import deno
from tests.known import ROOT

FOLDER = ROOT / "static/js"
# From the top down. A folder may import only from itself and from those after it.
LAYERS = [
    *("pages", "puzzles", "solver", "game", "library", "learn", "play"),
    *("ui", "board", "client", "store", "core"),
]


def paths_in(script, pattern):
    """The files whose relative paths the pattern finds in this script."""
    paths = re.findall(pattern, script.read_text("utf-8"))
    return {(script.parent / path).resolve() for path in paths}


def imported_by(script):
    """All the modules that run before this script does."""
    modules = [script]
    for module in modules:
        modules += paths_in(module, r'from "(\.[^"]+)";') - set(modules)
    return modules


def layer_of(script):
    return LAYERS.index(script.relative_to(FOLDER).parts[0])


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("tests/js/*.test.js")), ids=lambda file: file.name
)
def test_the_unit_tests_pass(file):
    report = deno("test", "--no-config", "--no-check", "--allow-read=tests/fixtures", file)
    assert re.search(r"\b[1-9]\d* passed \| 0 failed", report)


def test_no_folder_imports_one_above_it_even_for_a_type():
    for script in FOLDER.rglob("*.js"):
        for used in paths_in(script, r'"(\.\.?/[^"]+\.js)"'):
            assert layer_of(used) >= layer_of(script), f"{script} imports {used}"


def test_imports_form_no_cycle_and_no_place_needs_the_code_of_another():
    graph = {script: paths_in(script, r'from "(\.[^"]+)";') for script in FOLDER.rglob("*.js")}
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph) > len(LAYERS)
    places = {"game", "puzzles", "solver"}
    for place in places:
        scripts = imported_by(FOLDER / f"pages/{place}-page.js")
        assert {LAYERS[layer_of(script)] for script in scripts} & places == {place}


def test_a_game_on_a_board_knows_no_storage():
    reached = {used for script in FOLDER.glob("play/*.js") for used in imported_by(script)}
    assert FOLDER / "core/game.js" in reached
    assert not [script for script in reached if script.parent.name == "store"]


def test_the_core_uses_no_dom_storage_or_network(tmp_path):
    # With no DOM library in its configuration, the type checker refuses every browser API.
    # The client does use them, so its failure shows that this check can fail.
    config = tmp_path / "deno.json"
    config.write_text(
        '{"compilerOptions": {"checkJs": true, "lib": ["es2023"]}, "lock": false}', "utf-8"
    )
    deno("check", "--config", config, FOLDER / "core")
    with pytest.raises(AssertionError, match="Cannot find name 'document'"):
        deno("check", "--config", config, FOLDER / "client")


def test_no_template_literal_is_inside_another():
    # The minifier takes the inner literal for code, and would remove the spaces from it.
    nested = re.compile(r"\$\{(?:[^{}`]|\{[^{}`]*\})*`")
    assert nested.search("`${f({ a }) ? `b c` : d}`")
    for script in FOLDER.rglob("*.js"):
        assert not nested.search(script.read_text("utf-8")), script
