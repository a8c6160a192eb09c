"""Joins a native module and the project modules that it imports into one Cython source.

One compilation unit lets the C compiler inline across files, and needs no `.pxd` beside each
module. The joined modules share one namespace, so what would mean something else there is refused.
"""

import ast
import builtins
import runpy
from collections.abc import Iterator
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parent.parent
# Run, not imported: the package's dependencies are not there while it is built.
LOADER = runpy.run_path(str(ROOT / "crescent_cli/native/loader.py"))
VOCABULARY = "crescent_cli/native/vocabulary.py"
PRELUDE = "crescent_cli/native/vocabulary.pxi"
OURS = ("crescent_cli", "bench")
DIRECTIVES = (
    "# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True\n"
    "# cython: infer_types=True, auto_pickle=False"
)
DECORATORS = {
    "native": ["cython.cfunc", "cython.inline", "cython.nogil", "cython.exceptval(check=False)"],
    "native_class": ["cython.final", "cython.cclass"],
}
INTEGERS = {"Final": range(-(2**63), 2**63), "Final[Word]": range(2**64)}

Files = dict[str, list[ast.stmt]]


class JoinError(Exception):
    def __init__(self, file: str, node: ast.AST, reason: str) -> None:
        super().__init__(f"{file}:{getattr(node, 'lineno', 1)}: {reason}")


def join(entry: str, root: Path = ROOT) -> str:
    """The Cython source of module `entry`, after everything of the project's that it imports."""
    files: Files = {}
    for file in (VOCABULARY, _file_of(entry)):
        _collect(root, file, files, ())
    _check_names(files)
    translator = _Translator()
    parts = {file: translator.translate(file, body) for file, body in files.items()}
    # Of the vocabulary only the constants are wanted, which its C form writes as `$NAME`.
    prelude = Template((root / PRELUDE).read_text(encoding="utf-8"))
    parts[VOCABULARY] = prelude.substitute(translator.values)
    sources = (*files, PRELUDE, LOADER["JOINER"])
    hashes = {file: LOADER["source_hash"](root / file) for file in sources}
    return "\n\n".join([DIRECTIVES, *parts.values(), f"SOURCE_HASHES = {hashes}\n"])


def _file_of(module: str) -> str:
    return module.replace(".", "/") + ".py"


def _is_ours(node: ast.AST) -> bool:
    match node:
        case ast.Import(names):
            return any(alias.name.split(".")[0] in OURS for alias in names)
        case ast.ImportFrom(module, _, level):
            return bool(level) or str(module).split(".")[0] in OURS
    return False


def _collect(root: Path, file: str, files: Files, importers: tuple[str, ...]) -> None:
    """Adds the statements of `file` to `files`, after those of the files that it imports."""
    if file in files:
        return
    tree = ast.parse((root / file).read_bytes(), file)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (
            node.module == "__future__" or node.names[0].name == "*"
        ):
            raise JoinError(file, node, f"`{ast.unparse(node)}` would change the other files")
        if not _is_ours(node):
            continue
        if not isinstance(node, ast.ImportFrom) or node.level or node not in tree.body:
            raise JoinError(file, node, "write `from crescent_cli.MODULE import NAME`, at the top")
        imported = _file_of(str(node.module))
        if any(alias.asname not in (None, alias.name) for alias in node.names):
            raise JoinError(file, node, "a name of the project's cannot be renamed with `as`")
        if not (root / imported).is_file():
            raise JoinError(file, node, f"there is no {imported}: import names, not modules")
        if imported in (*importers, file):
            raise JoinError(file, node, f"{imported} imports this file in turn")
        _collect(root, imported, files, (*importers, file))
    files[file] = [node for node in tree.body if not _is_ours(node)]


def _bindings(node: ast.AST) -> Iterator[tuple[str, str | None]]:
    """The top-level names that a statement binds, each with what is imported as it, if anything."""
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            yield name, None
        case ast.Import(names) | ast.ImportFrom(_, names):
            for alias in names:
                source = f"{getattr(node, 'module', '')}.{alias.name}"
                yield alias.asname or alias.name.split(".")[0], source
        case ast.comprehension():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _bindings(child)


def _check_names(files: Files) -> None:
    owners = {name: "Python" for name in dir(builtins) if not name.startswith("_")}
    for file, body in files.items():
        for node in body:
            for name, imported in _bindings(node):
                owner = f"the import of {imported.lstrip('.')}" if imported else file
                if name != "__all__" and owners.setdefault(name, owner) != owner:
                    raise JoinError(file, node, f"{name} is also defined by {owners[name]}")


def _expression(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body


class _Translator(ast.NodeTransformer):
    """Spells out the vocabulary's decorators, and turns `Final` integers into C literals."""

    def __init__(self) -> None:
        self.values: dict[str, int] = {}
        self.literals: dict[str, str] = {"without_gil": "cython.nogil"}

    def translate(self, file: str, body: list[ast.stmt]) -> str:
        self.file, self.top_level = file, body
        return f"# {file}\n{ast.unparse(self.visit(ast.Module(list(body), [])))}"

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        name, kind = ast.unparse(node.target), ast.unparse(node.annotation)
        if kind not in INTEGERS or node.value is None:
            return self.generic_visit(node)
        self._refuse_constant(name, node)
        try:
            value = eval(ast.unparse(node.value), {}, self.values)
        except NameError:
            value = None
        if not isinstance(value, int) or value not in INTEGERS[kind] or node not in self.top_level:
            reason = f"{name}: `{kind}` is for top-level integers that fit, made of earlier ones"
            raise JoinError(self.file, node, reason)
        self.values[name] = value
        self.literals[name] = f"{value}ULL" if "Word" in kind else f"({value})"
        return ast.Assign([node.target], ast.Constant(value), lineno=node.lineno)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if not isinstance(node.ctx, ast.Load):
            self._refuse_constant(node.id, node)
        return ast.Name(self.literals.get(node.id, node.id), node.ctx)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        self._refuse_constant(node.arg, node)
        return self.generic_visit(node)

    def _refuse_constant(self, name: str, node: ast.AST) -> None:
        if name in self.values:
            raise JoinError(self.file, node, f"{name} is already a constant")

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        is_native = any(ast.unparse(each) == "native" for each in node.decorator_list)
        if is_native and node.returns is not None and ast.unparse(node.returns) == "None":
            node.returns = _expression("cython.void")
        return self.visit_ClassDef(node)

    def visit_ClassDef(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        names = [ast.unparse(each) for each in node.decorator_list]
        node.decorator_list = [
            _expression(spelt) for name in names for spelt in DECORATORS.get(name, [name])
        ]
        return self.generic_visit(node)
