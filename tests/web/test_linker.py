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
function later() { import("./features/late.js"); return more.Box.name }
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
    "features/late.js": """
import { count } from "../core/count.js";
import { word } from "./word.js";
console.log(await word(), count());
""",
    "features/word.js": 'export async function word() { return "late" }',
}


def output_of(scripts, folder):
    for name, text in scripts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return deno("run", "--no-config", folder / "main.js")


def test_linked_scripts_do_what_their_sources_do(tmp_path):
    linked = link(SCRIPTS, "main.js")
    assert set(linked) == {"main.js", "features/late.js", "features/word.js"}
    expected = "count\nmain 1 3 Box\nlate 4\n"
    assert output_of(linked, tmp_path / "linked") == output_of(SCRIPTS, tmp_path) == expected


@pytest.mark.parametrize(
    "line",
    ["export let n = 1;", "export default 1;", 'import "./core/count.js";',
     'import count from "./core/count.js";', 'export { count } from "./core/count.js";'],
)  # fmt: skip
def test_syntax_that_it_would_get_wrong_is_refused(line):
    with pytest.raises(ValueError, match=r"ui/more\.js"):
        link(SCRIPTS | {"ui/more.js": line}, "main.js")
