"""Addresses that help with the text. They change nothing: the editor makes each edit, and can undo it."""

from collections.abc import Sequence
from pathlib import Path

import flask

from kit.findings import Edit, Source
from kit.model.sections import SECTIONS
from kit.preview.parts import Part, parts_of
from kit.preview.refusals import Refusal
from kit.preview.web.site import Json, SentText, edit_json, location_json, sent, site
from kit.preview.writing import additions, completion, dragging
from kit.preview.writing.edits import put, readable_tree
from kit.preview.writing.pasted_table import chart_from
from kit.preview.writing.renaming import find_renaming
from kit.read.files import YAML

routes = flask.Blueprint("writing", __name__)


class _Naming(SentText):
    name: str


class _Pasting(SentText):
    rows: list[list[str]]
    caption: str = ""


class _Dragging(SentText):
    layout: str
    name: str
    number: int
    by: tuple[float, float]


class _Retyping(SentText):
    was: str


class _Setting(SentText):
    key: str
    value: str


@routes.get("/additions")
def list_additions() -> Json:
    return {
        "additions": [
            {"name": each.name, "label": each.label or each.name, "icon": each.icon}
            for each in additions.ADDITIONS
        ]
    }


@routes.post("/complete")
def complete() -> Json:
    asked = sent(SentText)
    source = asked.source()
    found = completion.complete(source, asked.line_in(source), asked.column, _lent_names(asked.tab, source))
    return {"typed": found.typed, "options": [option._asdict() for option in found.options]}


@routes.post("/meaning")
def meaning() -> Json:
    asked = sent(SentText)
    source = asked.source()
    return {"meaning": completion.meaning_at(source, asked.line_in(source), asked.column)}


@routes.post("/renaming")
def renaming() -> Json:
    asked = sent(_Retyping)
    source = asked.source()
    found = find_renaming(source, asked.line_in(source), asked.was)
    return {"renaming": found and _edits(found.edits) | {"old": found.old, "new": found.new}}


@routes.post("/add")
def add_sample() -> Json:
    asked = sent(_Naming)
    source = _scenario_source(asked)
    return _added(additions.add_sample(source, asked.name, _root(asked.tab)))


@routes.post("/add-chart")
def add_chart() -> Json:
    asked = sent(_Pasting)
    chart = chart_from(asked.rows, asked.caption)
    added = additions.add_entry(_scenario_source(asked), "charts", chart.name, chart.body)
    return _added(added) | {"remark": chart.remark}


@routes.post("/add-image")
def add_image() -> Json:
    asked = sent(_Naming)
    source = asked.source()
    return _added(additions.add_image(source, asked.line_in(source), asked.name))


@routes.post("/drag")
def drag() -> Json:
    asked = sent(_Dragging)
    source = asked.source()
    part = _part(asked.tab, source)
    if not part or not part.scenario:
        raise Refusal(f"{asked.name} is not on the map now.")
    move = dragging.Move(asked.layout, asked.name, asked.number, asked.by)
    edit, phrase = dragging.drag(source, move, part.scenario.edition, _root(asked.tab))
    return _edits([edit]) | {"remark": f"{asked.name}: {phrase}"}


@routes.post("/set")
def set_printing() -> Json:
    asked = sent(_Setting)
    source = asked.source()
    return _edits(put(readable_tree(source), ["print", asked.key], asked.value, completion.model_of(source)))


def _edits(edits: Sequence[Edit]) -> Json:
    return {"edits": [edit_json(edit) for edit in edits]}


def _added(added: additions.Added) -> Json:
    return _edits(added.edits) | {
        "select": added.name and location_json(added.name.place_of(0, len(added.name)))
    }


def _scenario_source(asked: SentText) -> Source:
    source = asked.source()
    if source.path.suffix.lower() not in YAML or "charts" not in completion.model_of(source).keywords():
        raise Refusal(f"{source.path.name} is not a scenario. Choose one of the booklet's scenarios first.")
    return source


def _root(tab: str) -> Path:
    return site().builder.tab(tab).draft.root


def _part(tab: str, source: Source) -> Part | None:
    shown = site().builder.tab(tab).shown
    parts = parts_of(shown.plan) if shown else []
    return next((part for part in parts if part.path.resolve() == source.path.resolve()), None)


def _lent_names(tab: str, source: Source) -> dict[str, str]:
    """Those of its system pack or, for a booklet's own words, those of its scenarios."""
    shown, part = site().builder.tab(tab).shown, _part(tab, source)
    if not shown or not part:
        return {}
    front, *listed = parts_of(shown.plan)
    if part.scenario and not (listed and part.path == front.path):
        pack = part.scenario.pack
        sections = [each.key for each in SECTIONS if each.in_pack] + ["tests"]
        return {str(entry.name): key for key in sections for entry in getattr(pack, key, ()) if entry.name}
    scenarios = [each.scenario for each in listed if each.scenario]
    names = {str(same[0].name): str(each.title) for each in scenarios for same in each.by_name.values()}
    return names | {str(each.title): "booklet" for each in listed}
