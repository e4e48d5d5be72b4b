"""Addresses that list, read and write the author's files."""

import os
import re
from pathlib import Path

import flask
from pydantic import BaseModel

from kit import limits
from kit.assets import icons
from kit.findings import InputError
from kit.names import as_typed, slug
from kit.preview.documents import read_document, save_document
from kit.preview.folder import address_of, is_bundled
from kit.preview.refusals import Refusal
from kit.preview.web.site import Json, sent, site
from kit.read.files import read_source
from kit.resolve.input_files import file_kind
from kit.resolve.starters import bundled_scenarios, retitled_text, starter

routes = flask.Blueprint("files", __name__)

_PATIENCE = 20  # seconds
_TOP_LINE = re.compile(r"""^(title|icon|cover): *["']?(.*?)["']? *(?: #.*)?$""", re.MULTILINE)


class _Saving(BaseModel):
    file: str
    text: str
    version: str
    as_utf8: bool = False


class _Starting(BaseModel):
    title: str = ""  # with none, it keeps that of its model
    model: str = ""  # a bundled scenario, if not the starter


@routes.get("/changes")
def wait_for_changes() -> Json:
    """A page that knows another token, or none, is answered at once."""
    current, asked = site(), flask.request.args
    is_known = flask.request.headers.get("X-Token") == current.token
    count = current.changes.wait(asked.get("seen", type=int), _PATIENCE if is_known else 0)
    return {"count": count, "token": current.token}


@routes.get("/list")
def list_kits() -> Json:
    folder = site().folder
    return {
        "folder": as_typed(str(folder.path)),
        "kits": [
            _summary(path) | {"file": address_of(path), "name": _name(path, folder.path)}
            for path in folder.kits()
        ],
        "models": [_summary(path) | {"model": name} for name, path in bundled_scenarios().items()],
    }


@routes.get("/file")
def read_file() -> Json:
    address, folder = flask.request.args["file"], site().folder
    path = folder.file(address)
    document = read_document(path)
    is_model = is_bundled(path) and path.stem in bundled_scenarios()
    return {
        "text": document.text,
        "version": document.version,
        "writable": folder.is_writable(address),
        "model": path.stem if is_model else "",
    }


@routes.post("/save")
def save_file() -> Json:
    asked = sent(_Saving)
    with site().writing:
        path = site().folder.file_to_write(asked.file)
        return {"version": save_document(path, asked.text, asked.version, asked.as_utf8)}


@routes.post("/new")
def start_kit() -> Json:
    asked, models = sent(_Starting), bundled_scenarios()
    if asked.model and asked.model not in models:
        raise Refusal(f'There is no bundled scenario "{asked.model}".')
    model = models.get(asked.model, starter("scenario"))
    title = " ".join(asked.title.split()) or str(_summary(model)["title"])
    if not slug(title):
        raise Refusal("Give it a title with a letter or a digit in it.")
    with site().writing:
        return {"file": site().folder.add_kit(title, retitled_text(model, title))}


@routes.post("/picture")
def save_picture() -> Json:
    flask.request.max_content_length = limits.PICTURE_BYTES
    asked, data = flask.request.args, flask.request.get_data()
    with site().writing:
        return {"name": site().folder.add_picture(asked["beside"], asked["name"], data)}


def _name(path: Path, folder: Path) -> str:
    inside = Path(os.path.normpath(path.absolute()))
    return as_typed(inside.relative_to(folder).as_posix() if inside.is_relative_to(folder) else path.name)


def _summary(path: Path) -> Json:
    """Read at a glance, since a folder may hold many files, and broken ones."""
    try:
        text = read_source(path).text
    except InputError:
        text = ""
    top = dict(reversed(_TOP_LINE.findall(text)))
    kind = file_kind(text)
    icon = top.get("icon") or top.get("cover") or ""
    usual = "open-book" if kind == "booklet" else "crossed-swords"
    return {
        "title": top.get("title") or as_typed(path.stem),
        "icon": slug(icon) if icons.exists(icon) else usual,
        "kind": kind,
    }
