"""The Jinja templates: sandboxed, autoescaped, and read back as page markup."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

import jinja2
from markupsafe import Markup, escape

from kit.assets import bundled
from kit.compose.markup.sandbox import Sandbox
from kit.findings import Code, Finding, InputError, Location
from kit.names import fold
from kit.read.files import read_source
from kit.typeset import prose
from kit.typeset.markup import BadMarkup

BUILT_IN = bundled("templates")
_LONGEST_CLUE = 300


def _finalize(value: object) -> object:
    if isinstance(value, str) and ('"' in value or "'" in value) and not isinstance(value, Markup):
        return prose.typographic(value)
    return "" if value is None else value


def _beginnings(line: str) -> list[str]:
    """The longest first. A template's line holds the start of what it made, up to its first value."""
    ends = [place for place, letter in enumerate(line[:_LONGEST_CLUE]) if letter == ">"]
    return [line, *(line[:end] for end in reversed(ends))]


class _Loader(jinja2.FileSystemLoader):
    def get_source(self, environment: jinja2.Environment, template: str) -> Any:
        """Read as every other file is, so that a template saved from Notepad works."""
        for folder in self.searchpath:
            path = Path(folder, *jinja2.loaders.split_template_path(template))
            if path.is_file():
                return read_source(path).text, str(path), _unchanged(path)
        raise jinja2.TemplateNotFound(template)


def _unchanged(path: Path) -> Any:
    saved = path.stat().st_mtime_ns
    return lambda: path.is_file() and path.stat().st_mtime_ns == saved


class Templates:
    """Templates in `folder` take the place of the built-in ones, file by file."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folders = [folder, BUILT_IN] if folder else [BUILT_IN]
        self.environment = Sandbox(
            loader=_Loader(self.folders),
            autoescape=True,
            auto_reload=folder is not None,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            finalize=_finalize,
        )
        self.environment.filters.update(
            prose=lambda text, lead="": Markup(prose.blocks(text, lead and str(escape(lead)))),
            chapter=lambda text: Markup(prose.chapter(text)),
            inline=lambda text: Markup(prose.inline(text)),
            cell=lambda text: Markup(prose.blocks(text) if "\n" in text else prose.inline(text)),
            key=lambda name: escape(fold(name)),
        )

    def __reduce__(self) -> tuple[object, ...]:
        return Templates, tuple(self.folders[:-1])

    def render(self, name: str, /, **context: object) -> Element:
        try:
            markup = self.environment.get_template(name).render(context)
            return fromstring(markup)
        except InputError:
            raise
        except ParseError as error:
            made = markup.split("\n")[error.position[0] - 1].strip()
            reason = f"the markup is not well formed ({error.msg.split(':')[0]}): {made[:80]}"
            raise self._blame(name, reason, *_beginnings(made)) from error
        except jinja2.TemplateSyntaxError as error:
            raise self._fault(Path(error.filename or name), error.lineno, str(error.message)) from error
        except Exception as error:
            frames = [
                each for each in traceback.extract_tb(error.__traceback__) if each.filename.endswith(".xml")
            ]
            if not frames:
                raise
            raise self._fault(Path(frames[-1].filename), frames[-1].lineno or 1, str(error)) from error

    @contextmanager
    def blaming(self, name: str) -> Iterator[None]:
        """Markup that the typesetter cannot use is an error at the template line that wrote it."""
        try:
            yield
        except BadMarkup as error:
            element = error.element
            values = [f'{key}="{value}"' for key, value in element.attrib.items() if value in str(error)]
            raise self._blame(name, str(error), *values, f"<{element.tag}") from error

    def _blame(self, name: str, message: str, *clues: str) -> InputError:
        own = sorted(self.folders[0].glob("*.xml"), key=lambda path: path.name != name)
        for clue in filter(None, clues):
            for path in own:
                for number, line in enumerate(read_source(path).lines, 1):
                    if clue in line:
                        return self._fault(path, number, message)
        return self._fault(own[0], 1, message)

    def _fault(self, path: Path, line: int, message: str) -> InputError:
        hint = "Mend the template, or delete it to use the built-in one."
        if path.is_relative_to(BUILT_IN) and self.folders[0] != BUILT_IN:
            hint = f"A template in {self.folders[0]} lacks what this built-in one needs. Mend or delete it."
        return InputError(
            Finding(Location(read_source(path), line), Code.TEMPLATE, f"In this template, {message}", hint)
        )


templates_in = cache(Templates)
