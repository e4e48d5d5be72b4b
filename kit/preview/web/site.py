"""What every address of one running preview shares, and the shapes of what the page sends."""

import secrets
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import flask
from pydantic import BaseModel

from kit.compose.plans import Request
from kit.findings import Edit, Location, Source
from kit.preview.choices import with_choices
from kit.preview.folder import Folder
from kit.preview.tabs import Builder, Draft
from kit.preview.watch import Changes
from kit.read.files import normalise

Json = dict[str, object]
M = TypeVar("M", bound=BaseModel)


@dataclass
class Site:
    folder: Folder
    request: Request  # from the command line
    changes: Changes = field(default_factory=Changes)
    builder: Builder = field(default_factory=Builder)
    token: str = field(default_factory=secrets.token_urlsafe)
    writing: threading.Lock = field(default_factory=threading.Lock)


def site() -> Site:
    current: Site = flask.current_app.extensions["site"]
    return current


def sent(shape: type[M]) -> M:
    return shape.model_validate_json(flask.request.get_data())


class SentDraft(BaseModel):
    kit: str
    texts: dict[str, str] = {}
    choices: dict[str, str] = {}
    secrets: bool = False

    def draft(self) -> Draft:
        folder = site().folder
        texts = {folder.known(address) or Path(address): text for address, text in self.texts.items()}
        return Draft(folder.kit(self.kit), texts, with_choices(site().request, self.choices), self.secrets)


class SentText(BaseModel):
    """The editor's text and its cursor, which counts from 0."""

    tab: str = ""
    file: str
    text: str
    line: int = 0
    column: int = 0

    def source(self) -> Source:
        return Source(site().folder.file(self.file), normalise(self.text))

    def line_in(self, source: Source) -> int:
        return max(0, min(self.line, len(source.lines) - 1))


def location_json(at: Location) -> Json:
    file = site().folder.serve(at.source.path) if at.source.path.is_file() else None
    return {"file": file, "line": at.line, "column": at.column, "width": at.width}


def edit_json(edit: Edit) -> Json:
    source, line, column, end_line, end_column = edit.span
    return {
        "start": {"line": line, "column": column},
        "end": {"line": end_line, "column": end_column},
        "text": edit.text,
        "was": source.lines[line - 1 : end_line],
    }
