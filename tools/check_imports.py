"""Check that imports run one way, and that no file uses another's private names."""

import ast
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

PACKAGE = "crescent_cli"
# A layer may import those before it. `__init__` is the public library, which only commands use.
LAYERS = [
    *("version", "languages", "sentences", "typed_words", "words", "errors", "checker", "game"),
    *("formats", "replaying", "validation"),
    *(
        "native",
        "solver",
        "analysis",
        "verifying",
        "session",
        "entry",
        "programs",
        "terminal",
        "web",
    ),
    *("__init__", "cli", "__main__"),
]
LIBRARY_HOMES = {
    "waitress": ["web"],
    "yaml": ["formats"],
    "rich": ["terminal"],
    "prompt_toolkit": ["terminal"],
    "click": ["terminal", "cli"],
}
STANDARD_LIBRARY_ONLY = set(LAYERS[: LAYERS.index("game") + 1])
# The standard library documents these, in spite of the underscore.
PUBLIC = {"_asdict", "_exit", "_fields", "_make", "_replace"}


def imports(tree: ast.AST, package: tuple[str, ...]) -> Iterator[tuple[int, list[str]]]:
    """Each import, lazy ones and those for types too, as its line and its absolute dotted name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield node.lineno, alias.name.split(".")
        elif isinstance(node, ast.ImportFrom):
            base = list(package[: len(package) + 1 - node.level]) if node.level else []
            module = node.module.split(".") if node.module else []
            for alias in node.names:
                yield node.lineno, [*base, *module, alias.name]


def is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__") and name not in PUBLIC


def objection(layer: str, name: list[str]) -> str | None:
    top = name[0]
    if top == PACKAGE:
        other = name[1] if name[1:] and name[1] in LAYERS else "__init__"
        if layer == "checker" or LAYERS.index(other) > LAYERS.index(layer):
            return f"{layer} may not import {other}"
        if any(map(is_private, name)):
            return f"{'.'.join(name)} is private"
    elif layer not in LIBRARY_HOMES.get(top, [layer]):
        return f"only {' and '.join(LIBRARY_HOMES[top])} may import {top}"
    elif layer in STANDARD_LIBRARY_ONLY and top not in sys.stdlib_module_names:
        return f"{layer} may import only the standard library, not {top}"
    return None


def foreign_members(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """Each use of a private member that no class of this file has."""
    own, used = set(), []
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(body=body):
                own |= {getattr(each, "name", "") for each in body}
                fields = [each for each in body if isinstance(each, ast.Assign | ast.AnnAssign)]
                own |= {getattr(name, "id", "") for each in fields for name in ast.walk(each)}
            case ast.Attribute(value=ast.Name("self" | "cls"), attr=name, ctx=ast.Store()):
                own.add(name)
            case ast.Attribute(attr=name) | ast.Call(
                ast.Name("getattr" | "setattr"), [_, ast.Constant(str(name)), *_]
            ):
                used.append((node.lineno, name))
    return ((line, name) for line, name in used if is_private(name) and name not in own)


def defining_file(name: list[str], files: list[Path]) -> Path | None:
    stems = (Path(*name[:length]) for length in range(len(name), 0, -1))
    paths = (path for stem in stems for path in (Path(f"{stem}.py"), stem / "__init__.py"))
    return next((path for path in paths if path in files), None)


def cycles(graph: dict[Path, dict[Path, int]]) -> Iterator[str]:
    """`graph` gives, for each file, those that it imports and on which line."""
    while True:
        try:
            return TopologicalSorter(graph).prepare()
        except CycleError as error:
            ring = error.args[1][::-1]
        steps = [f"{file}:{graph[file].pop(imported)}" for file, imported in pairwise(ring)]
        yield f"{steps[0]}: an import cycle, by way of {', '.join(steps[1:])}"


def faults(root: Path) -> Iterator[str]:
    files = sorted(path.relative_to(root) for path in (root / PACKAGE).rglob("*.py"))
    graph: dict[Path, dict[Path, int]] = {file: {} for file in files}
    for file in files:
        layer = file.parts[1].removesuffix(".py")
        if layer not in LAYERS:
            yield f"{file}:1: {layer} has no place in LAYERS"
            continue
        tree = ast.parse((root / file).read_bytes())
        for line, name in imports(tree, file.parent.parts):
            if reason := objection(layer, name):
                yield f"{file}:{line}: {reason}"
            elif (imported := defining_file(name, files)) not in (None, file):
                graph[file][imported] = line
        for line, member in foreign_members(tree):
            yield f"{file}:{line}: {member} is private to another file"
    yield from cycles(graph)


if __name__ == "__main__":
    found = list(dict.fromkeys(faults(Path(__file__).resolve().parent.parent)))
    print("\n".join(found) or "Imports run one way, and private names stay at home.")
    sys.exit(bool(found))
