"""Joins a native module and the project modules that it imports into one Cython source.

One compilation unit lets the C compiler inline across files, and needs no `.pxd` beside each
module. The joined modules share one namespace, so their top-level names must differ.
"""

import ast
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NATIVE = "crescent_cli.native.vocabulary"
PRELUDE = ROOT / "crescent_cli/native/vocabulary.pxi"
DECORATORS = {
    "native": ["cython.cfunc", "cython.inline", "cython.nogil", "cython.exceptval(check=False)"],
    "native_class": ["cython.final", "cython.cclass"],
}


def join(entry: str) -> str:
    """The Cython source of module `entry`, after everything of the project's that it imports."""
    modules: dict[str, list[ast.stmt]] = {}
    _collect(entry, modules)
    _check_names(modules)
    translator = _Translator()
    parts = [PRELUDE.read_text(encoding="utf-8")]
    for module, body in modules.items():
        translated = translator.visit(ast.Module(body, []))
        if module != NATIVE:  # of native.py, only the constants are wanted
            parts.append(f"# {module}\n{ast.unparse(translated)}")
    return "\n\n".join(parts) + "\n"


def _collect(module: str, modules: dict[str, list[ast.stmt]]) -> None:
    path = ROOT / (module.replace(".", "/") + ".py")
    body = []
    for node in ast.parse(path.read_text(encoding="utf-8"), path).body:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("crescent_cli."):
            if node.module and node.module not in modules:
                _collect(node.module, modules)
        else:
            body.append(node)
    modules[module] = body


def _check_names(modules: dict[str, list[ast.stmt]]) -> None:
    owners: dict[str, str] = {}
    for module, body in modules.items():
        for node in body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                name = node.name
            elif isinstance(node, ast.AnnAssign):
                name = ast.unparse(node.target)
            else:
                continue
            if owners.setdefault(name, module) != module:
                raise SystemExit(f"{owners[name]} and {module} both define {name}")


def _expression(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body


class _Translator(ast.NodeTransformer):
    """Spells out the decorators of native.py, and turns `Final` integers into C literals."""

    def __init__(self) -> None:
        self.values: dict[str, int] = {}
        self.literals: dict[str, str] = {}

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        kind = ast.unparse(node.annotation)
        if kind not in ("Final", "Final[Word]") or node.value is None:
            return self.generic_visit(node)
        name = ast.unparse(node.target)
        value = eval(ast.unparse(node.value), {}, self.values)
        if not isinstance(value, int):
            raise SystemExit(f"{name}: in a native module, `Final` is for integers")
        self.values[name] = value
        self.literals[name] = f"{value}ULL" if "Word" in kind else f"({value})"
        return ast.Assign([node.target], ast.Constant(value), lineno=node.lineno)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id == "without_gil":
            return _expression("cython.nogil")
        return ast.Name(self.literals.get(node.id, node.id), node.ctx)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        is_native = any(ast.unparse(each) == "native" for each in node.decorator_list)
        if is_native and node.returns is not None and ast.unparse(node.returns) == "None":
            node.returns = _expression("cython.void")
        return self._decorate(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self._decorate(node)

    def _decorate(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        names = [ast.unparse(each) for each in node.decorator_list]
        node.decorator_list = [
            _expression(spelt) for name in names for spelt in DECORATORS.get(name, [name])
        ]
        return self.generic_visit(node)
