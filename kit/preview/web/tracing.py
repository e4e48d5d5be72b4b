"""Addresses that lead from the pages to the text, and back."""

from functools import cache

import flask
from pydantic import BaseModel

from kit.drawing import Box
from kit.preview import navigation
from kit.preview.builds import PageNumber
from kit.preview.parts import Part, files_of, part_under, parts_of
from kit.preview.tabs import Tab
from kit.preview.tracing.page_words import Region
from kit.preview.tracing.source_words import SourceWords
from kit.preview.web.site import Json, location_json, sent, site
from kit.preview.writing.dragging import grips, layouts_of, step_of

routes = flask.Blueprint("tracing", __name__)


class _OnPage(BaseModel):
    tab: str
    proof: str
    page: int = 0
    x: float = 0
    y: float = 0


class _AtCursor(BaseModel):
    tab: str
    file: str
    line: int
    column: int
    pages: list[PageNumber] = []


class _Searching(BaseModel):
    tab: str
    query: str


@routes.post("/line")
def line_of_click() -> Json:
    asked = sent(_OnPage)
    tab = site().builder.tab(asked.tab)
    if not tab.page(asked.proof, asked.page):
        return {"at": None}
    at = navigation.line_of(tab.proof(asked.proof), asked.page, (asked.x, asked.y), _files_under(tab))
    return {"at": at and location_json(at)}


@routes.post("/spot")
def spot_of_cursor() -> Json:
    asked = sent(_AtCursor)
    tab, path = site().builder.tab(asked.tab), site().folder.file(asked.file)
    known = (each for part in _parts(tab) for each in [part.path] if site().folder.serve(each) == asked.file)
    file = tab.words_of(next(known, path))
    word = file.word_at(asked.line, asked.column) if asked.line < len(file.source.lines) else None
    if word is None:
        return {"spot": None}
    spot = navigation.spot_of(tab.proofs, file, word, asked.pages, _files_under(tab))
    return {"spot": spot and spot._asdict()}


@routes.post("/contents")
def list_contents() -> Json:
    asked = sent(_OnPage)
    proof = site().builder.tab(asked.tab).proof(asked.proof)
    return {"spots": [spot._asdict() for spot in navigation.contents(proof)]}


@routes.post("/search")
def search_pages() -> Json:
    asked = sent(_Searching)
    proofs = site().builder.tab(asked.tab).proofs
    return {"spots": [spot._asdict() for spot in navigation.search(proofs, asked.query)]}


@routes.post("/handles")
def list_handles() -> Json:
    """What can be dragged on one page."""
    asked = sent(_OnPage)
    tab = site().builder.tab(asked.tab)
    page = tab.page(asked.proof, asked.page)
    if not page or not page.may_say("map"):
        return {"handles": []}
    part = part_under(_parts(tab), navigation.bookmark_over(tab.proof(asked.proof), asked.page))
    regions = page.words.regions
    return {"handles": [handle for region in regions if region.is_map for handle in _handles(region, part)]}


def _handles(drawn: Region, part: Part) -> list[Json]:
    layout = layouts_of(part.scenario).get(drawn.layout) if part.scenario else None
    file = site().folder.serve(part.path)
    if not layout or not drawn.table or not site().folder.is_writable(file):
        return []
    scale, step = drawn.table.width / layout.board.size.width, step_of(layout)
    handles: list[Json] = []
    for grip in sorted(grips(layout), key=lambda each: -each.box.width * each.box.height):
        x, y, width, height = (value * scale for value in grip.box)
        box = Box(drawn.table.x + x, drawn.table.y + y, width, height)
        if drawn.shows((box.x + width / 2, box.y + height / 2)):
            what = {"file": file, "layout": drawn.layout, "name": grip.name, "number": grip.number}
            handles.append(
                what | {"box": box, "scale": scale, "step": step, "at": location_json(grip.phrase.at)}
            )
    return handles


def _parts(tab: Tab) -> list[Part]:
    return parts_of(tab.shown.plan) if tab.shown else []


def _files_under(tab: Tab) -> navigation.FilesUnder:
    parts = _parts(tab)

    @cache
    def files_under(bookmark: str) -> list[SourceWords]:
        return [tab.words_of(path) for path in files_of(part_under(parts, bookmark))]

    return files_under
