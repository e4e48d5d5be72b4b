"""Every phrase that the source hands to `say`."""

import ast
from functools import cache
from pathlib import Path

import jinja2
from jinja2 import nodes

TOP = Path(__file__).parents[2]


def _in_python(text):
    for call in ast.walk(ast.parse(text)):
        if isinstance(call, ast.Call) and call.args:
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
            if name.lstrip("_") == "say":
                first = call.args[0]
                yield call.lineno, first.value if isinstance(first, ast.Constant) else None


def _in_template(text):
    for call in jinja2.Environment().parse(text).find_all(nodes.Call):
        if getattr(call.node, "name", "") == "say":
            yield call.lineno, call.args[0].value if isinstance(call.args[0], nodes.Const) else None


@cache
def said():
    """Each phrase with its file. It is None where the source works it out as it runs."""
    return list(_every_phrase())


def _every_phrase():
    # The `say` of these is for the terminal and the editor.
    python = [
        path
        for path in sorted(TOP.glob("kit/**/*.py"))
        if path.relative_to(TOP).parts[1] not in ("cli", "preview")
    ]
    for paths, read in [(sorted(TOP.glob("templates/*.xml")), _in_template), (python, _in_python)]:
        for path in paths:
            text = path.read_text(encoding="utf-8")
            for _, phrase in sorted(read(text) if "say(" in text else (), key=lambda each: each[0]):
                yield path.relative_to(TOP).as_posix(), phrase
