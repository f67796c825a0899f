"""Joins each page's modules into one script, so that many small files cost a player nothing.

Sent one by one, their headers and their separate compression would be a third of a first visit.
A bundler would need a build step. This linker needs none, because it accepts little syntax: named
and `* as` imports, and exports of one function, class or constant each. Any other import or export
raises a ValueError that names the file.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

GAME = "js/pages/game-page.js"
# The exported names that `window` has too. A test checks that there are no others.
BROWSER_GLOBALS = {"find", "open"}

_IMPORT = re.compile(r'^import (\{[^}]*\}|\* as \w+) from "(\.[^"]+)";$', re.MULTILINE)
_WORD = re.compile(r"[\w$]+")
_OTHER_IMPORT = re.compile(r"^[ \t]*import\b(?!\s*[(.:]).*", re.MULTILINE)
# In JSDoc, `import("./file.js").Name` is a type and loads nothing.
_DYNAMIC_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)(?!\.[A-Z])')
# The keyword, but not a property of the same name.
_EXPORT = re.compile(r"export(?<![\w$.]export)(?![\w$]|\s*[:(])")
_DECLARATION = re.compile(r"export (async function|function|class|const) ([\w$]+)")
_PUNCTUATION = re.compile(r"[][(){},;]")
_COMMENT_OR_LITERAL = re.compile(
    r"""
      //[^\n]*
    | /\*.*?\*/
    | "(?:[^"\\]|\\.)*+"
    | '(?:[^'\\]|\\.)*+'
    | `(?:[^`\\]|\\.)*+`
    # A slash begins a regular expression, and not a division, where a value is expected.
    | /(?: (?<=[\n(\[!=,]/) | (?<=[ =,:?&|>{;][ ]/) | (?<=return[ ]/) )
      (?:[^/\[\\\n]|\\.|\[(?:[^]\\\n]|\\.)*+])++/
    """,
    re.VERBOSE | re.DOTALL,
)


def link_pages(scripts: Mapping[str, str]) -> dict[str, str]:
    """The scripts to serve, by path.

    Each script in pages/ is the entry of a page or a worker. Only the game's entry loads more
    modules later. Scripts outside js/ are not modules, and are returned as they are.
    """
    folder = posixpath.dirname(GAME)
    entries = [name for name in scripts if posixpath.dirname(name) == folder and name != GAME]
    classic = {name: text for name, text in scripts.items() if not name.startswith("js/")}
    return classic | link(scripts, GAME) | {name: link(scripts, name)[name] for name in entries}


def link(scripts: Mapping[str, str], entry: str) -> dict[str, str]:
    """Join `entry` and all that it imports into one script.

    Modules that it loads later stay in files of their own, and are returned too. They take the
    joined modules from the entry's `modules` object, so that no module runs twice.
    """
    seen: set[str] = set()
    joined = list(_in_running_order(scripts, entry, seen))
    reached = list(joined)
    for name in reached:  # the list grows, because a module that loads later may load others
        for path in _DYNAMIC_IMPORT.findall(scripts[name]):
            reached += _in_running_order(scripts, _resolve(name, path), seen)
    loaded_later = reached[len(joined) :]
    declarations = {name: _split_exports(name, scripts[name]) for name in joined}

    shared = _shared_names(scripts, declarations)
    looked_up: set[str] = set()  # the modules that some import takes from `modules`

    def rewrite_imports(name: str, source: str) -> str:
        def rewrite(found: re.Match[str]) -> str:
            path = _resolve(name, found[2])
            if path not in declarations:
                return found[0]
            for imported in re.findall(r"[{,]\s*([\w$]+)", found[1]):
                if imported not in declarations[path][1]:
                    raise ValueError(f"{name} imports “{imported}”, which {path} does not export")
            if name in declarations and shared.issuperset(_WORD.findall(found[1])):
                return ""
            looked_up.add(path)
            names = found[1].removeprefix("* as ").replace(" as ", ": ")
            return f'const {names} = modules["{path}"];'

        return _IMPORT.sub(rewrite, source)

    def from_entry(name: str, path: str) -> str:
        return posixpath.relpath(_resolve(name, path), posixpath.dirname(entry))

    def as_function(name: str, body: str) -> str:
        # The browser resolves a dynamic import from the file that the module is now part of.
        body = _DYNAMIC_IMPORT.sub(lambda found: f'import("./{from_entry(name, found[1])}")', body)
        exports = declarations[name][1]
        at_top = ", ".join(export for export in exports if export in shared)
        targets = f"const {{ {at_top} }} = " if at_top else ""
        if name in looked_up:
            targets += f'modules["{name}"] = '
        returned = ", ".join(exports) if name in looked_up else at_top
        return f"{targets}(() => {{\n{body}\nreturn {{ {returned} }};\n}})();\n"

    def as_own_file(name: str) -> str:
        to_entry = posixpath.relpath(entry, posixpath.dirname(name))
        return f'import {{ modules }} from "./{to_entry}";\n{rewrite_imports(name, scripts[name])}'

    # Rewriting the imports fills `looked_up`, so it must be finished before `as_function` runs.
    later = {name: as_own_file(name) for name in loaded_later}
    bodies = [rewrite_imports(name, declarations[name][0]) for name in joined]
    return {
        entry: "export const modules = {};\n" + "".join(map(as_function, joined, bodies)),
        **later,
    }


def _shared_names(
    scripts: Mapping[str, str], declarations: Mapping[str, tuple[str, tuple[str, ...]]]
) -> set[str]:
    """The names to declare once, at the top of the script, which saves importing them each time.

    Those are the imported names that only one module exports, and that hide no global.
    """
    exported = Counter(export for _, exports in declarations.values() for export in exports)
    lists = (names for name in declarations for names, _ in _IMPORT.findall(scripts[name]))
    imported = set(_WORD.findall(" ".join(lists)))
    return {name for name in imported - BROWSER_GLOBALS if exported[name] == 1}


@cache  # most modules are part of several pages
def _split_exports(name: str, source: str) -> tuple[str, tuple[str, ...]]:
    """A module's source without its `export` keywords, and the names that it exports."""
    if other := _OTHER_IMPORT.search(_IMPORT.sub("", source)):
        raise ValueError(f"{name}: the linker cannot link “{other[0].strip()}”")
    # With comments and literals blanked out, what is left is code, at the same offsets.
    code = _COMMENT_OR_LITERAL.sub(lambda found: " " * len(found[0]), source)
    names = []
    for keyword in reversed(list(_EXPORT.finditer(code))):
        start = keyword.start()
        found = _DECLARATION.match(code, start)
        if not found or (found[1] == "const" and not _declares_one_name(code, start)):
            line = source[start:].partition("\n")[0]
            raise ValueError(
                f"{name}: the linker cannot link “{line}”."
                " Export one function, class or constant in each statement."
            )
        names.append(found[2])
        source = source[:start] + source[found.start(1) :]
    return source, tuple(reversed(names))


def _declares_one_name(code: str, start: int) -> bool:
    """Whether the statement at `start` reaches its semicolon with no comma outside brackets."""
    depth = 0
    for found in _PUNCTUATION.finditer(code, start):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        if depth == 0 and found[0] in ",;":
            return found[0] == ";"
    return False


def _in_running_order(scripts: Mapping[str, str], name: str, seen: set[str]) -> Iterator[str]:
    """A module and its imports, as a browser would run them: each after those that it imports."""
    if name not in seen:
        seen.add(name)
        for _, path in _IMPORT.findall(scripts[name]):
            if (imported := _resolve(name, path)) not in scripts:
                raise ValueError(f"{name} imports “{path}”, which does not exist")
            yield from _in_running_order(scripts, imported, seen)
        yield name


def _resolve(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
