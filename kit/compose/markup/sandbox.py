"""Jinja's sandbox, with the same verdicts reached sooner, and its compiled templates kept between runs."""

from contextlib import suppress
from functools import partial
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from kit import __version__


class Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._verdicts: dict[tuple[type, str], bool] = {}
        # Without a private folder for them, templates are compiled each time.
        with suppress(OSError, RuntimeError):
            self.bytecode_cache = _Compiled(pattern=f"kit-{__version__}-{jinja2.__version__}-%s.cache")

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's verdict rests on the kind of object and the name alone."""
        if (key := (type(obj), attr)) not in self._verdicts:
            self._verdicts[key] = super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Macros are safe to call, and so are partials, which only kit gives to a template."""
        if type(obj) is not Macro and type(obj) is not partial:
            return super().call(context, obj, *args, **kwargs)
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return obj(context.eval_ctx, *args, **kwargs) if type(obj) is Macro else obj(*args, **kwargs)


class _Compiled(jinja2.FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)
