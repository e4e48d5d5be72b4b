"""The last good build of one file, kept as drawings. A page or a PDF is rendered when it is asked for."""

import hashlib
import pickle
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from kit import build, limits
from kit.check.remaining import with_remaining
from kit.compose import pieces
from kit.compose.faults import tracing_faults
from kit.compose.outputs import Output, Pdf
from kit.compose.plans import BadRequest, Plan, Request
from kit.drawing import Drawing, Pen
from kit.findings import Code, Finding, InputError, Location, Source, in_order
from kit.read.yaml.parser import no_collection
from kit.render.svg import to_svg
from kit.resolve.input_files import is_booklet

# Seconds in which the browser has the processor, to show the pages in view before the rest are set.
_HEAD_START = 0.15
_MOST_FINDINGS = 100


class Proof(NamedTuple):
    """One PDF, with a key for each page that changes only when the page does."""

    pdf: Pdf
    pages: list[tuple[str, Drawing]]


class Build(NamedTuple):
    plan: Plan | None
    pieces: dict[str, list[Proof]]
    bound: tuple[str, ...] = ()  # PDFs that hold the same pages again, and so are not shown

    def proofs(self) -> Iterator[tuple[str, Proof]]:
        return ((piece, proof) for piece, proofs in self.pieces.items() for proof in proofs)


class Proofs:
    def __init__(self, path: Path, request: Request) -> None:
        self.path, self.request = path, request
        self.in_view: list[str] = []  # the names of the PDFs whose pages the browser shows
        self._shown = Build(None, {})
        self._drawings: dict[str, Drawing] = {}
        self._pictures: dict[str, bytes] = {}
        self._typesetter = threading.Lock()  # its caches are not safe to share between threads
        self._changed = threading.Condition()
        self._state: dict[str, Any] = {"version": 0}

    def state(self, after: int, patience: float) -> dict[str, Any]:
        """What the page shows, as soon as that differs from version `after`."""
        with self._changed:
            self._changed.wait_for(lambda: self._state["version"] not in (0, after), patience)
            return self._state

    def picture(self, key: str) -> bytes | None:
        if (picture := self._pictures.get(key)) is None and (drawing := self._drawings.get(key)):
            with self._typesetter:
                picture = self._pictures[key] = to_svg(drawing)
        return picture

    def pdf(self, name: str) -> bytes | None:
        shown = self._shown
        if not shown.plan:
            return None
        made: Iterable[Output] = (proof.pdf for _, proof in shown.proofs())
        with self._typesetter:
            for output in build.outputs(shown.plan) if name in shown.bound else made:
                if isinstance(output, Pdf) and output.name == name:
                    return next(build.files(shown.plan, output))[1]
        return None

    def rebuild(self) -> None:
        good = self._shown
        try:
            with no_collection():
                self._rebuild(good)
        except InputError as refused:
            self._show(good, with_remaining(refused, self.path, self.request.root), "failed")
        except BadRequest as error:
            hint = "Put it back, or start the preview again with other options."
            self._show(
                good, [Finding(Location(Source(self.path, "")), Code.SCHEMA, str(error), hint)], "failed"
            )

    def _rebuild(self, good: Build) -> None:
        booklet = is_booklet(self.path)
        with self._typesetter:
            plan = build.plan(self.path, replace(self.request, only=()))
        every = ("booklet",) if booklet else tuple(piece.name for piece in pieces.PIECES)
        names = [each for each in every if each in self.request.only] or every
        edition = Build(plan, {name: good.pieces.get(name, []) for name in names}, _BOUND[booklet])
        looked_at = self.in_view
        first = [name for name in names if any(each.pdf.name in looked_at for each in edition.pieces[name])]
        for name in first:
            edition.pieces[name] = self._set(plan, name)
        if first and len(first) < len(names):
            self._show(edition, plan.findings, "working")
            time.sleep(_HEAD_START)
        rest = {name: self._set(plan, name) for name in names if name not in first}
        self._show(edition._replace(pieces=edition.pieces | rest), plan.findings, "done")

    def _set(self, plan: Plan, piece: str) -> list[Proof]:
        proofs = []
        with self._typesetter, tracing_faults(plan):
            for output in plan.outputs() if piece == "booklet" else pieces.kit_outputs(plan.job, [piece]):
                if isinstance(output, Pdf):
                    pages = list(islice(output.pages, limits.PAGES + 1))
                    proofs.append(Proof(output._replace(pages=pages), [(_key(page), page) for page in pages]))
                    if piece == "booklet":
                        break
        return proofs

    def _show(self, edition: Build, findings: list[Finding], status: str) -> None:
        self._shown = edition
        self._drawings = {key: page for _, proof in edition.proofs() for key, page in proof.pages}
        self._pictures = {key: each for key, each in self._pictures.copy().items() if key in self._drawings}
        state = {
            "file": str(self.path),
            "title": edition.plan.title if edition.plan else self.path.name,
            "status": status,
            "findings": [_finding(each) for each in in_order(findings)[:_MOST_FINDINGS]],
            "bound": edition.bound,
            "pieces": [_proof(proof) for _, proof in edition.proofs()],
        }
        with self._changed:
            self._state = state | {"version": self._state["version"] + 1}
            self._changed.notify_all()


_BOUND = {False: ("kit",), True: ("booklet-print",)}


def _key(page: Drawing) -> str:
    """Pickling is the quickest way to read a whole drawing. Nothing is ever unpickled."""
    pickler = pickle.Pickler(written := BytesIO())
    pickler.dispatch_table = {
        Pen: lambda pen: (tuple, ((str(pen.font.path), pen.size, pen.colour, pen.tracking),))
    }
    pickler.dump(page)
    return hashlib.sha256(written.getbuffer()).hexdigest()[:24]


def _proof(proof: Proof) -> dict[str, Any]:
    pages = [
        {"key": key, "width": page.width + 2 * page.bleed, "height": page.height + 2 * page.bleed}
        for key, page in proof.pages
    ]
    return {"name": proof.pdf.name, "title": proof.pdf.title or proof.pdf.name, "pages": pages}


def _finding(finding: Finding) -> dict[str, Any]:
    at = finding.at
    return {
        "where": f"{at.source.path.name}, line {at.line}",
        "severity": finding.severity,
        "code": finding.code,
        "quoted": at.quoted.rstrip()[:300],
        "message": finding.message[:500],
        "hint": finding.hint[:1000],
    }
