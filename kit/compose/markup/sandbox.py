"""Jinja's sandbox, with the same verdicts reached sooner, and its compiled templates kept between runs."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from kit import __version__

_NEEDS_CARE = re.compile("[&<>'\"]")


class _Compiler(CodeGenerator):
    """Each {{ value }} is written by one call, where Jinja would make a Markup object of it."""

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile:
            self.write("environment.written((")
        else:
            super()._output_child_pre(node, frame, finalize)


class Sandbox(ImmutableSandboxedEnvironment):
    """It must be given a `finalize`."""

    code_generator_class = _Compiler

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._verdicts: dict[tuple[type, str], bool] = {}
        # Without a private folder for them, templates are compiled each time.
        with suppress(OSError, RuntimeError):
            self.bytecode_cache = _Compiled(
                pattern=f"kit-{__version__}-{jinja2.__version__}-written-%s.cache"
            )

    def written(self, value: object) -> str:
        """As `finalize` and then escaping would give it. Most values are changed by neither."""
        if type(value) is Markup or (isinstance(value, str) and not _NEEDS_CARE.search(value)):
            return value
        if type(value) is int or type(value) is float:
            return str(value)
        assert self.finalize
        return escape(self.finalize(value))

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Jinja looks further only at what can be called."""
        if self._verdicts.get((type(obj), attribute)):
            value = getattr(obj, attribute, getattr)
            if not callable(value):
                return value
        return super().getattr(obj, attribute)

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
