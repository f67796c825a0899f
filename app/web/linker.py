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

ENTRIES = "js/pages"
# The exported names that `window` has too. A test checks that there are no others.
BROWSER_GLOBALS = {"find", "open"}

_IMPORT = re.compile(r'^import (\{[^}]*\}|\* as \w+) from "(\.[^"]+)";$', re.MULTILINE)
_WORD = re.compile(r"[\w$]+")
# The keyword, but neither a property of the same name nor `import.meta`.
_OTHER_IMPORT = re.compile(r"import(?<![\w$.]import)(?![\w$]|\s*[.:])")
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

    Each script in pages/ is the entry of a page or a worker. Scripts outside js/ are not modules,
    and are returned as they are.
    """
    entries = [name for name in scripts if posixpath.dirname(name) == ENTRIES]
    classic = {name: text for name, text in scripts.items() if not name.startswith("js/")}
    return classic | {name: link(scripts, name) for name in entries}


def link(scripts: Mapping[str, str], entry: str) -> str:
    """Join `entry` and all that it imports into one script."""
    joined = list(_in_running_order(scripts, entry, set()))
    declarations = {name: _split_exports(name, scripts[name]) for name in joined}
    shared = _shared_names(scripts, declarations)
    looked_up: set[str] = set()  # the modules that some import takes from `modules`

    def rewrite_imports(name: str) -> str:
        def rewrite(found: re.Match[str]) -> str:
            path = _resolve(name, found[2])
            for imported in re.findall(r"[{,]\s*([\w$]+)", found[1]):
                if imported not in declarations[path][1]:
                    raise ValueError(f"{name} imports “{imported}”, which {path} does not export")
            if shared.issuperset(_WORD.findall(found[1])):
                return ""
            looked_up.add(path)
            names = found[1].removeprefix("* as ").replace(" as ", ": ")
            return f'const {names} = modules["{path}"];'

        return _IMPORT.sub(rewrite, declarations[name][0])

    def as_function(name: str, body: str) -> str:
        exports = declarations[name][1]
        at_top = ", ".join(export for export in exports if export in shared)
        targets = f"const {{ {at_top} }} = " if at_top else ""
        if name in looked_up:
            targets += f'modules["{name}"] = '
        returned = ", ".join(exports) if name in looked_up else at_top
        return f"{targets}(() => {{\n{body}\nreturn {{ {returned} }};\n}})();\n"

    # Rewriting the imports fills `looked_up`, so it must be finished before `as_function` runs.
    bodies = list(map(rewrite_imports, joined))
    return "const modules = {};\n" + "".join(map(as_function, joined, bodies))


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
    # With comments and literals blanked out, what is left is code, at the same offsets.
    code = _COMMENT_OR_LITERAL.sub(lambda found: " " * len(found[0]), source)
    linkable = {found.start() for found in _IMPORT.finditer(source)}
    for keyword in _OTHER_IMPORT.finditer(code):
        if keyword.start() not in linkable:
            line = source[keyword.start() :].partition("\n")[0]
            raise ValueError(f"{name}: the linker cannot link “{line}”")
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
