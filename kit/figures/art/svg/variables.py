"""CSS variables."""

from collections import ChainMap
from collections.abc import Mapping
from typing import Any

import tinycss2

from kit import limits
from kit.figures.art.svg.cascade import Declaration
from kit.figures.art.svg.colours import significant
from kit.figures.art.svg.source import Size


class _Undefined(Exception):
    pass


class Variables:
    """Those in force at one element."""

    def __init__(self, values: Mapping[str, str], size: Size) -> None:
        self._values, self._size = values, size

    def with_own(self, declarations: list[Declaration]) -> "Variables":
        own = {name: value for name, value, _ in declarations if name.startswith("--")}
        if not own:
            return self
        unresolved = Variables(ChainMap(own, self._values), self._size)  # type: ignore[arg-type]
        resolved = {name: unresolved.substitute(value) for name, value in own.items()}
        return Variables(ChainMap(resolved, self._values), self._size)  # type: ignore[arg-type]

    def substitute(self, value: str) -> str:
        """Empty if it needs a variable that has no value."""
        if "var(" not in value:
            return value
        try:
            return self._write_out(tinycss2.parse_component_value_list(value), 0).strip()
        except _Undefined:
            return ""

    def _write_out(self, tokens: list[Any], depth: int) -> str:
        if depth > limits.NESTING:
            raise _Undefined
        self._size.add_characters(len(tokens))
        return "".join(self._write_token(token, depth + 1) for token in tokens)

    def _write_token(self, token: Any, depth: int) -> str:
        if token.type != "function":
            return str(token.serialize())
        if token.lower_name != "var":
            return f"{token.name}({self._write_out(token.arguments, depth)})"
        names = significant(token.arguments)
        if names and (value := self._values.get(names[0].serialize())):
            self._size.add_characters(len(value))
            return self._write_out(tinycss2.parse_component_value_list(value), depth)
        if "," not in token.arguments:
            raise _Undefined
        return self._write_out(token.arguments[token.arguments.index(",") + 1 :], depth)
