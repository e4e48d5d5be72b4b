"""How a key's type names the function that reads its value."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from inspect import signature

from pydantic_core import CoreSchema, core_schema


@dataclass(frozen=True)
class ReadBy:
    """Pydantic's `PlainValidator` would also prepare to write the value out, which slows each start."""

    func: Callable[..., object]

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        if self._takes_info:
            return core_schema.with_info_plain_validator_function(self.func)
        return core_schema.no_info_plain_validator_function(self.func)

    @cached_property
    def _takes_info(self) -> bool:
        return "info" in signature(self.func).parameters
