"""PyYAML's events and values, alike with libyaml and without it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml


class _LikeLibyaml(yaml.SafeLoader):
    """PyYAML's own scanner takes a tab for a space nowhere, and any number for a character."""

    _may_be_tab: Callable[[], bool] | None = None

    def peek(self, index: int = 0) -> str:
        char: str = self.buffer[self.pointer + index]
        return " " if char == "\t" and self._may_be_tab and self._may_be_tab() else char

    def _is_between_tokens(self) -> bool:
        return bool(self.flow_level or not self.allow_simple_key)

    def _is_past_indentation(self) -> bool:
        return bool(self.column > self.indent)

    def _with_tabs(self, where: Callable[[], bool], scan: Any, *arguments: Any) -> Any:
        self._may_be_tab = where
        try:
            return scan(*arguments)
        finally:
            self._may_be_tab = None

    def scan_to_next_token(self) -> Any:
        return self._with_tabs(self._is_between_tokens, super().scan_to_next_token)

    def scan_plain_spaces(self, *given: Any) -> Any:
        return self._with_tabs(self._is_past_indentation, super().scan_plain_spaces, *given)

    def scan_block_scalar_indicators(self, *given: Any) -> Any:
        return self._with_tabs(lambda: True, super().scan_block_scalar_indicators, *given)

    def scan_block_scalar_ignored_line(self, *given: Any) -> Any:
        return self._with_tabs(lambda: True, super().scan_block_scalar_ignored_line, *given)

    def scan_flow_scalar(self, style: str) -> Any:
        start = self.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            if not re.search("[\ud800-\udfff]", token.value):
                return token
        except (ValueError, OverflowError):
            pass
        # These are libyaml's own words, which the repairs go by.
        problem = "found invalid Unicode character escape code"
        raise yaml.scanner.ScannerError("while parsing a quoted scalar", start, problem, start)


_Loader = getattr(yaml, "CSafeLoader", _LikeLibyaml)


def events(text: str) -> Iterator[Any]:
    return iter(_Loader(text).get_event, None)


def plain_data(text: str) -> Any:
    loader: Any = _Loader(text)
    loader.yaml_constructors = {**loader.yaml_constructors, "tag:yaml.org,2002:float": _float}
    return loader.get_single_data()


def _float(loader: yaml.SafeLoader, node: yaml.ScalarNode) -> object:
    """One with more digits than a float holds keeps them, for a JSON file."""
    from decimal import Decimal

    from crescent_cli.formats.json import read_json

    if re.fullmatch(r"-?(?:0|[1-9][0-9]*)\.[0-9]+(?:[eE][-+][0-9]+)?", node.value):
        number = read_json(node.value)
        if Decimal(repr(number)) != Decimal(node.value):
            return number
    return loader.construct_yaml_float(node)
