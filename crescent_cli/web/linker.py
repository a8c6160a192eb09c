"""The page's JavaScript modules, joined into one script so that the page stays one file.

Each module keeps a scope of its own. Only the two forms that ours use are understood:
`import { a, b } from "./file.js";`, and `export` before a declaration.
"""

import posixpath
import re
from functools import cache
from importlib.resources import files

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "(\.[\w./]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?:/\*\*(?:(?!\*/)[\s\S])*\*/|//.*)\n", re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)  # no string of ours runs over a line's end
_OPENING = '"use strict";\n{\nconst modules = {};\n'
_BINDING = 'const %s = modules["%s"];'


@cache
def linked(entry: str) -> str:
    """One script that runs the module `entry` of scripts/, after all that it imports."""
    modules: dict[str, str] = {}
    _add(entry, modules, ())
    return "".join([_OPENING, *modules.values(), "}\n"])


def _source(name: str) -> str:
    path = files("crescent_cli.web").joinpath("scripts")
    for part in name.split("/"):
        path = path.joinpath(part)
    return path.read_text(encoding="utf-8")


def _add(name: str, modules: dict[str, str], importers: tuple[str, ...]) -> None:
    if name in importers:
        raise ImportError(f"{name} imports itself, by way of {importers[-1]}")
    if name in modules:
        return

    def take(match: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
        _add(other, modules, (*importers, name))
        return _BINDING % (match[1], other)

    source = _IMPORT.sub(take, _COMMENT_LINES.sub("", _source(name)))
    exports = ", ".join(match[2] for match in _EXPORT.finditer(source))
    source = _EXPORT.sub(r"\1", source)
    if other_form := _OTHER_FORM.search(source):
        raise ImportError(f"{name}: cannot link `{other_form[0]}`")
    source = _INDENT.sub("", source)
    modules[name] = f'modules["{name}"] = (() => {{\n{source}return {{ {exports} }};\n}})();\n'
