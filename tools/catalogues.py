"""Bring each catalogue up to date with the source, and compile it. With --check, only find faults.

To add a language, name it: `python tools/catalogues.py de`.
"""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import IO

from babel.messages import Catalog, Message, extract, mofile, pofile

from crescent_cli.cli.main import TOOLS
from crescent_cli.cli.translated_help import help_message
from crescent_cli.languages import CONTEXT_END, DOMAIN, ENGLISH, FOLDER, languages
from crescent_cli.web.markup import messages_in
from crescent_cli.web.names import script_messages

PACKAGE = Path(FOLDER).parent
KEYWORDS = {
    "say": (1,),
    "phrase": (1,),
    "plural": (1, 2),
    "plural_phrase": (1, 2),
    "phrase_as": ((1, "c"), 2),
}
# These speak only to programmers and researchers, and stay in English.
LEFT_OUT = (
    *("checker.py", "verifying.py", "programs/checking/", "analysis/surveys/", "formats/schema.py"),
    *("formats/writing/fmt.py", "terminal/survey.py", "terminal/engine_check.py"),
    *(f"cli/commands/{name.replace('-', '_')}.py" for name in TOOLS),
)
# Babel fills these in with a made-up name and address.
_BLANK_HEADER_FIELD = re.compile(
    rb'^"(Report-Msgid|PO-Revision|Last-Trans|Language-Team).*\n', re.M
)

Found = Iterator[tuple[int, str, tuple[str, ...], list[str]]]


def python(file: IO[bytes], *_: object, **__: object) -> Found:
    """Babel's own misses calls within calls, and within f-strings."""
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str()), *_] as arguments) if (
                name in KEYWORDS
            ):
                texts = [getattr(each, "value", None) for each in arguments[: len(KEYWORDS[name])]]
                if all(isinstance(each, str) and each for each in texts):
                    yield node.lineno, name, tuple(texts), []


def script(file: IO[bytes], *_: object, **__: object) -> Found:
    for texts in script_messages(file.read().decode()):
        yield 0, "plural" if texts[1:] else "say", texts, []


def markup(file: IO[bytes], *_: object, **__: object) -> Found:
    for message in messages_in(file.read().decode()):
        sense, _, text = message.rpartition(CONTEXT_END)
        yield (0, "phrase_as", (sense, text), []) if sense else (0, "phrase", (text,), [])


def help_texts(file: IO[bytes], *_: object, options: dict[str, bool]) -> Found:
    """Docstrings of commands, and what flags say. Of a tool, only its line in the list."""
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.FunctionDef("command" | "main") if docstring := ast.get_docstring(node):
                for each in docstring.split("\n\n")[: 1 if options["is_tool"] else None]:
                    yield node.lineno, "phrase", (help_message(each),), []
            case ast.keyword("help" | "metavar", ast.Constant(str(text))) if len(text) > 1:
                yield from [] if options["is_tool"] else [(node.lineno, "phrase", (text,), [])]


def template() -> Catalog:
    found = Catalog()
    for path in sorted(PACKAGE.rglob("*")):
        name = path.relative_to(PACKAGE).as_posix()
        options = {"is_tool": name.startswith(LEFT_OUT)}
        method = (
            None
            if options["is_tool"]
            else {".py": python, ".js": script, ".html": markup}.get(path.suffix)
        )
        for each in filter(None, (method, re.fullmatch(r"cli/.*\.py", name) and help_texts)):
            messages = extract.extract_from_file(each, path, KEYWORDS, (), options)
            for _, message, _, sense in sorted(messages, key=lambda one: one[0]):
                found.add(message, locations=[(name, None)], context=sense)
    return found


def fields_of(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"a brace without its partner"}


def as_texts(one_or_more: str | tuple[str, ...] | list[str]) -> list[str]:
    return [one_or_more] if isinstance(one_or_more, str) else list(one_or_more)


def fault_of(message: Message) -> str | None:
    english, forms = as_texts(message.id), as_texts(message.string or "")
    if message.fuzzy or not all(forms):
        return "no translation"
    fields = [fields_of(each) for each in english]
    # A form may say "one" for its count, or need the count that English leaves out.
    spare = {"count"} if message.pluralizable else set()
    wanted = [fields[min(index, len(fields) - 1)] for index in range(len(forms))]
    is_same = all(fields_of(a) ^ b <= spare for a, b in zip(forms, wanted, strict=True))
    return None if is_same else "other fields"


def updated(path: Path, code: str, source: Catalog) -> Catalog:
    found = Catalog(locale=code, project="crescent", fuzzy=False, header_comment="")
    if path.exists():
        found = pofile.read_po(BytesIO(path.read_bytes()))
    found.update(source, no_fuzzy_matching=True, update_creation_date=False)
    for message in found:
        message.flags &= {"fuzzy"}  # Babel takes some of our templates for printf's
    return found


def files_of(catalogue: Catalog) -> dict[str, bytes]:
    text, compiled = BytesIO(), BytesIO()
    pofile.write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    mofile.write_mo(compiled, catalogue)
    return {".po": _BLANK_HEADER_FIELD.sub(b"", text.getvalue()), ".mo": compiled.getvalue()}


def faults(path: Path, catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := fault_of(message)):
            yield f"{path}: {fault}: {as_texts(message.id)[0]!r}"
    compiled = path.with_suffix(".mo")
    if not compiled.exists() or _entries(compiled.read_bytes()) != _entries(
        files_of(catalogue)[".mo"]
    ):
        yield f"{compiled} is out of date: run `make catalogues`"


def _entries(compiled: bytes) -> list[tuple[object, ...]]:
    """Without the header, which names the release of Babel."""
    return [(m.context, m.id, m.string) for m in mofile.read_mo(BytesIO(compiled)) if m.id]


def main(arguments: list[str]) -> bool:
    source, found = template(), []
    for code in sorted({*languages(), *arguments} - {ENGLISH, "--check"}):
        path = Path(FOLDER, code, "LC_MESSAGES", f"{DOMAIN}.po")
        catalogue = updated(path, code, source)
        if "--check" not in arguments:
            path.parent.mkdir(parents=True, exist_ok=True)
            for suffix, content in files_of(catalogue).items():
                path.with_suffix(suffix).write_bytes(content)
        found += faults(path, catalogue)
    print("\n".join(found) or f"Each of {len(source):,} messages is translated, with its fields.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
