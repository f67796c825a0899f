"""The linker. Deno runs the same modules linked and unlinked, and their output must agree."""

import json

import pytest

from app.web.linker import link
from tests.deno import deno

SCRIPTS = {
    "main.js": """
import {
  count as tally,
} from "./core/count.js";
import * as more from "./ui/more.js";
const name = "main";
console.log(name, tally(), more.twice(), later());
function later() { return more.Box.name }
""",
    "core/count.js": """
const name = "count";
let n = 0;
export const count = () => ++n;
console.log(name);
""",
    "ui/more.js": """
import { count } from "../core/count.js";
export function twice() { count(); return count() }
export class Box {}
""",
}


def linked_from(scripts):
    return {"main.js": link(scripts, "main.js")}


def output_of(scripts, folder):
    for name, text in scripts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return deno("run", "--no-config", folder / "main.js")


def test_linked_scripts_do_what_their_sources_do(tmp_path):
    linked = linked_from(SCRIPTS)
    expected = "count\nmain 1 3 Box\n"
    assert output_of(linked, tmp_path / "linked") == output_of(SCRIPTS, tmp_path) == expected


def test_a_name_that_two_modules_export_or_that_a_module_reuses_stays_apart(tmp_path):
    scripts = {
        "main.js": 'import { one, same } from "./a.js";\nimport { two } from "./b.js";\n'
        "console.log(one, same, two);",
        "a.js": 'export const one = 1; export const same = "a";',
        "b.js": 'const one = 10; export const same = "b"; export const two = one + same;',
    }
    assert output_of(linked_from(scripts), tmp_path) == "1 a 10b\n"


def test_commas_brackets_and_keywords_inside_a_value_do_not_mislead_it(tmp_path):
    values = """
export const text = "a, b (";
export const pattern = /[/,(]"/.source; // export let, (
export const ratio = 6 / 3 + Math.max(1, 2) / 2;
export const lines = `one, {
export default two`;
  export const with$sign = { export: 1, b: [2, 3] }.export; export class Last {}
"""
    main = """
import * as values from "./values.js";
console.log(JSON.stringify(Object.entries(values).sort()));
"""
    scripts = {"main.js": main, "values.js": values}
    expected = output_of(scripts, tmp_path)
    assert output_of(linked_from(scripts), tmp_path / "linked") == expected
    assert len(json.loads(expected)) == 6


@pytest.mark.parametrize(
    "statement",
    [
        "export const a = 1, b = 2;",
        "export const a = () => {\n  return [1, 2];\n},\n  b = 2;",
        'export const a = "(", b = ")";',
        "export const a = /[(]/, b = /[)]/;",
        "export const a = 1 /* ; */, b = 2;",
        "export const { a, b } = {};",
        "export const [a, b] = [];",
        "export let n = 1;",
        "export default 1;",
        "export function* each() {}",
        "const a = 1; export { a };",
        "const a = 1;\nexport{a};",
        'export * from "../core/count.js";',
        'export { count } from "../core/count.js";',
        'import "../core/count.js";',
        'export const load = () => import("../core/count.js");',
        'import count from "../core/count.js";',
        'import { missing } from "../core/count.js";',
        'import { count } from "../core/missing.js";',
    ],
)
def test_what_it_cannot_link_is_an_error_that_names_the_file(statement):
    with pytest.raises(ValueError, match=r"^ui/more\.js"):
        link(SCRIPTS | {"ui/more.js": statement}, "main.js")
