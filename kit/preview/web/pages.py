"""Addresses that build a kit, and give its pages and files."""

from itertools import groupby
from urllib.parse import quote

import flask
from pydantic import BaseModel

from kit.findings import Code, Finding, in_order
from kit.names import as_typed
from kit.preview import downloads
from kit.preview.builds import PageNumber, Proof, is_secret
from kit.preview.choices import is_forced, offers
from kit.preview.parts import parts_of
from kit.preview.tabs import Tab
from kit.preview.web.site import Json, SentDraft, edit_json, location_json, sent, site
from kit.read.files import YAML
from kit.resolve.input_files import scenarios_among

routes = flask.Blueprint("pages", __name__)

_MOST_FINDINGS = 100
_MOST_KEYS = 400  # remembered for one tab


class _Viewing(BaseModel):
    tab: str
    pages: list[PageNumber] = []


class _Building(SentDraft, _Viewing):
    """The text, and the pages to draw first."""


class _Downloading(SentDraft):
    pieces: tuple[str, ...] = ()  # with none, every file
    name: str = ""


@routes.post("/build")
def start_build() -> Json:
    asked = sent(_Building)
    tab = site().builder.start(asked.tab, asked.draft(), asked.pages, site().changes.art_count)
    return _state(tab, asked.pages)


@routes.post("/go-on")
def go_on() -> Json:
    asked = sent(_Viewing)
    return _state(site().builder.go_on(asked.tab), asked.pages)


@routes.post("/keys")
def page_keys() -> Json:
    asked = sent(_Viewing)
    return {"keys": _keys(site().builder.tab(asked.tab), asked.pages)}


@routes.get("/page/<tab>/<key>.svg")
def page_by_key(tab: str, key: str) -> flask.Response:
    page = site().builder.tab(tab).pages_by_key.get(key) or flask.abort(404)
    return flask.Response(page.svg(), mimetype="image/svg+xml")


@routes.get("/sheet/<tab>/<int:number>/<path:proof>")
def page_by_number(tab: str, number: int, proof: str) -> flask.Response:
    page = site().builder.tab(tab).page(proof, number) or flask.abort(404)
    return flask.Response(page.svg(), mimetype="image/svg+xml")


@routes.post("/download")
def download() -> flask.Response:
    asked = sent(_Downloading)
    with site().builder.planning(asked.draft()) as plan:
        if asked.pieces:
            name, data = downloads.one_output(plan, asked.pieces, asked.name, asked.secrets)
        else:
            name, data = downloads.every_file(plan, asked.secrets)
    kind = "application/pdf" if name.endswith(".pdf") else "application/octet-stream"
    return flask.Response(data, mimetype=kind, headers={"X-File-Name": quote(as_typed(name))})


def _state(tab: Tab, in_view: list[PageNumber]) -> Json:
    build, folder = tab.shown, site().folder
    findings = in_order(tab.findings)
    state: Json = {
        "status": tab.status,
        "findings": [_finding(each) for each in findings[:_MOST_FINDINGS]],
        "more_findings": max(0, len(findings) - _MOST_FINDINGS),
        "proofs": [_proof(proof) for proof in tab.proofs],
        "keys": _keys(tab, in_view),
    }
    _serve_broken_parts(findings)
    if not build:
        return state
    plan, parts = build.plan, parts_of(build.plan)
    return state | {
        "title": parts[0].title,
        "is_booklet": bool(plan.book),
        "has_secrets": any(is_secret(proof.name) for proof in build.proofs),
        "offers": [
            offer._asdict() | {"forced": is_forced(offer.key, site().request)} for offer in offers(plan)
        ],
        "parts": [{"title": part.title, "file": folder.serve(part.path, writable=True)} for part in parts],
    }


def _serve_broken_parts(findings: list[Finding]) -> None:
    """A booklet that has never been built has no list of parts, but those with errors must be editable."""
    if any(finding.code == Code.BROKEN_SCENARIO for finding in findings):
        paths = {finding.at.source.path for finding in findings}
        for path in scenarios_among(sorted(path for path in paths if path.suffix.lower() in YAML)):
            site().folder.serve(path, writable=True)


def _keys(tab: Tab, numbers: list[PageNumber]) -> list[tuple[str, int, str]]:
    keys = []
    for name, number in numbers:
        if page := tab.page(name, number):
            tab.pages_by_key.pop(page.key, None)
            tab.pages_by_key[page.key] = page
            keys.append((name, number, page.key))
    for old in list(tab.pages_by_key)[:-_MOST_KEYS]:
        tab.pages_by_key.pop(old, None)
    return keys


def _proof(proof: Proof) -> Json:
    drawings = (page.drawing for page in proof.pages)
    sizes = ((page.width + 2 * page.bleed, page.height + 2 * page.bleed) for page in drawings)
    return {
        "name": proof.name,
        "piece": proof.piece,
        "title": proof.title,
        "secret": is_secret(proof.name),
        "sizes": [[*size, len(list(alike))] for size, alike in groupby(sizes)],
        "bookmarks": {page.bookmark: n for n, page in enumerate(proof.pages) if page.bookmark},
    }


def _finding(finding: Finding) -> Json:
    is_in_own_file = finding.edit and finding.edit.span.source.path == finding.at.source.path
    return location_json(finding.at) | {
        "severity": finding.severity,
        "code": finding.code,
        "message": finding.message[:500],
        "hint": finding.hint[:1000],
        "edit": edit_json(finding.edit) if finding.edit and is_in_own_file else None,
    }
