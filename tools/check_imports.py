"""Check that imports run one way through the package, and that each library stays in its layer."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGE = "crescent_cli"
# A layer may import those before it. `__init__` is the public library, which only commands use.
LAYERS = [
    "errors",
    "game",
    "formats",
    "replay",
    "validation",
    "native",
    "solver",
    "analysis",
    "session",
    "render",
    "__init__",
    "cli",
    "__main__",
]
LIBRARY_HOMES = {"yaml": "formats", "rich": "render", "click": "cli", "prompt_toolkit": "cli"}
STANDARD_LIBRARY_ONLY = {"errors", "game"}


def imports(path: Path, package: tuple[str, ...]) -> Iterator[tuple[int, list[str]]]:
    """Each import in the file, lazy ones too, as its line and its absolute dotted name."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield node.lineno, alias.name.split(".")
        elif isinstance(node, ast.ImportFrom):
            base = list(package[: len(package) + 1 - node.level]) if node.level else []
            module = node.module.split(".") if node.module else []
            for alias in node.names:
                yield node.lineno, [*base, *module, alias.name]


def objection(layer: str, name: list[str]) -> str | None:
    top = name[0]
    if top == PACKAGE:
        if name[1:] == ["__version__"]:
            return None
        other = name[1] if name[1:] and name[1] in LAYERS else "__init__"
        if LAYERS.index(other) > LAYERS.index(layer):
            return f"{layer} may not import {other}"
    elif LIBRARY_HOMES.get(top, layer) != layer:
        return f"only {LIBRARY_HOMES[top]} may import {top}"
    elif layer in STANDARD_LIBRARY_ONLY and top not in sys.stdlib_module_names:
        return f"{layer} may import only the standard library, not {top}"
    return None


def faults(root: Path) -> Iterator[str]:
    for path in sorted((root / PACKAGE).rglob("*.py")):
        relative = path.relative_to(root)
        layer = relative.parts[1].removesuffix(".py")
        if layer not in LAYERS:
            yield f"{relative}:1: {layer} has no place in LAYERS"
            continue
        for line, name in imports(path, relative.parent.parts):
            if reason := objection(layer, name):
                yield f"{relative}:{line}: {reason}"


if __name__ == "__main__":
    found = list(dict.fromkeys(faults(Path(__file__).resolve().parent.parent)))
    print("\n".join(found) or "Imports run one way.")
    sys.exit(bool(found))
