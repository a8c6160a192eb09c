"""The drawings, markup, styles and scripts that are copied into pictures and pages."""

from importlib.resources import files


def asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")
