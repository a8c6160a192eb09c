"""Check that each sentence is made whole, from a template with named fields: see sentences.py."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

PACKAGE = "crescent_cli"
# One must stand alone, and speaks to sceptics in English. The other lies beneath `say`.
LEFT_OUT = {"checker.py", "languages.py"}
# These are for programmers, and report a fault of theirs or ours.
PROGRAMMERS_ERRORS = {"AttributeError", "ImportError", "IndexError", "RuntimeError", "TypeError"}
# A word beside a space, unless it belongs to a flag, a key, a path or a pattern.
WORD = re.compile(r"(?<![^ (])[A-Za-z][a-z]+[,.;?!]? | [A-Za-z][a-z]+(?![^ ,.;:?!)])")
CODE = re.compile(r"<[/a-z?!]|=\"|\(\?|\\[bdsw]|`[^`]*`|crescent [a-z-]+")


def is_prose(text: str) -> bool:
    plain = CODE.sub(lambda found: "" if found[0][0] in "`c" else "\0", text)
    return "\0" not in plain and bool(WORD.search(plain))


def literal(node: ast.AST) -> str:
    """The text of a string or an f-string, with `{}` for each field; else nothing."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.JoinedStr(parts):
            return "".join(literal(part) or "{}" for part in parts)
    return ""


def fields_of(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def objection(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name("say" | "plural" | "phrase" as name), templates, keywords):
            templates = templates[: 2 if name == "plural" else 1]
            if any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in templates):
                return "a template is one literal"
            wanted = set().union(*(fields_of(literal(each)) for each in templates))
            if not all(field.isidentifier() for field in wanted):
                return "a field needs a plain name"
            given = {keyword.arg for keyword in keywords}
            is_known = name != "phrase" and None not in given and all(map(literal, templates))
            if is_known and wanted - {"count"} - given:
                return f"no value for {sorted(wanted - {'count'} - given)}"
        case ast.JoinedStr() if is_prose(literal(node)):
            return "prose in an f-string: use `say`"
        case ast.BinOp(left, ast.Add() | ast.Mult() | ast.Mod(), right):
            if is_prose(literal(left)) or is_prose(literal(right)):
                return "prose by arithmetic: give each case a template"
        case ast.AugAssign(value=value) if is_prose(literal(value)):
            return "prose by arithmetic: give each case a template"
        case ast.Call(ast.Attribute(text, "format" | "join")) if is_prose(literal(text)):
            return "prose put together by hand: use `say` or `listing`"
    return None


def objections(node: ast.AST) -> Iterator[tuple[int, str]]:
    match node:
        case ast.FunctionDef(name="__repr__"):
            return
        case ast.Raise(ast.Call(ast.Name(name))) if name in PROGRAMMERS_ERRORS:
            return
    if reason := objection(node):
        yield node.lineno, reason
        return
    for child in ast.iter_child_nodes(node):
        yield from objections(child)


def faults(root: Path) -> Iterator[str]:
    for path in sorted((root / PACKAGE).rglob("*.py")):
        if path.name not in LEFT_OUT:
            for line, reason in objections(ast.parse(path.read_bytes())):
                yield f"{path.relative_to(root)}:{line}: {reason}"


if __name__ == "__main__":
    found = list(faults(Path(__file__).resolve().parent.parent))
    print("\n".join(found) or "Each sentence is made whole.")
    sys.exit(bool(found))
