"""What each tab of the browser is showing, and the one builder that they share."""

import gc
import os
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from kit import build
from kit.check.remaining import with_remaining
from kit.compose.plans import COMMAND_LINE, BadRequest, Plan, Request
from kit.findings import Code, Finding, InputError, Location, Source
from kit.kept import Keeper, Store, Superseded
from kit.preview.builds import Build, Page, PageNumber, Proof, is_secret
from kit.preview.refusals import Refusal
from kit.preview.tracing.source_words import SourceWords
from kit.read.files import read_source, unsaved
from kit.read.yaml.parser import no_collection

_MOST_TABS = 6
_STEP_SECONDS = 0.25  # of work between reports to the page


class Draft(NamedTuple):
    """All that a build is made from."""

    kit: Path
    texts: Mapping[Path, str]  # of the files that have unsaved changes
    request: Request
    secrets: bool = False

    @property
    def root(self) -> Path:
        return self.request.root or self.kit.parent

    @contextmanager
    def in_place_of_files(self) -> Iterator[None]:
        token = unsaved.set({Path(os.path.realpath(path)): text for path, text in self.texts.items()})
        try:
            yield
        finally:
            unsaved.reset(token)

    def source(self, path: Path) -> Source:
        with self.in_place_of_files():
            return read_source(path)


@dataclass
class Tab:
    draft: Draft
    keeper: Keeper = field(default_factory=lambda: Keeper(Store()))
    status: Literal["working", "done", "failed"] = "working"
    findings: list[Finding] = field(default_factory=list)
    shown: Build | None = None
    last_good: Build | None = None
    steps: Iterator[bool] = field(default_factory=lambda: iter(()))
    pages_by_key: dict[str, Page] = field(default_factory=dict)  # those that the browser was told of
    _words: dict[Path, SourceWords] = field(default_factory=dict)

    @property
    def proofs(self) -> list[Proof]:
        proofs = self.shown.proofs if self.shown else []
        return [proof for proof in proofs if self.draft.secrets or not is_secret(proof.name)]

    def proof(self, name: str) -> Proof:
        if proof := next((each for each in self.proofs if each.name == name), None):
            return proof
        raise Refusal("The kit no longer has that page.")

    def page(self, name: str, number: int) -> Page | None:
        pages = next((proof.pages for proof in self.proofs if proof.name == name), [])
        return pages[number] if 0 <= number < len(pages) else None

    def words_of(self, path: Path) -> SourceWords:
        """By the newest text, which may be ahead of the pages."""
        if path not in self._words:
            self._words[path] = SourceWords(self.draft.source(path))
        return self._words[path]

    def restart(self, draft: Draft, store: Store) -> None:
        if draft.kit != self.draft.kit:
            self.shown = self.last_good = None
        self.draft, self.keeper, self.status, self._words = draft, Keeper(store), "working", {}


class Builder:
    """One build runs at a time, since the typesetter's caches are shared."""

    def __init__(self) -> None:
        self._tabs: dict[str, Tab] = {}
        self._busy = threading.Lock()
        self._stores: WeakValueDictionary[Path, Store] = WeakValueDictionary()
        self._art_count = 0

    def tab(self, name: str) -> Tab:
        if tab := self._tabs.get(name):
            return tab
        raise Refusal("This tab's pages must be built again.", "forgotten")

    def start(self, name: str, draft: Draft, in_view: Sequence[PageNumber], art_count: int) -> Tab:
        """Check the draft, and draw it as far as the pages in view."""
        if name in self._tabs:
            self._tabs[name].keeper.is_superseded = True
        with self._working_on(draft):
            store = self._store_for(draft.kit, art_count)
            tab = self._tabs[name] = self._tabs.pop(name, Tab(draft))
            for old in list(self._tabs)[:-_MOST_TABS]:
                del self._tabs[old]
            tab.restart(draft, store)
            with _reporting_faults(tab), tab.keeper.keeping():
                plan = build.plan(draft.kit, draft.request)
                tab.shown = Build(plan, tab.shown.proofs if tab.shown else [])
                tab.steps = tab.shown.steps(in_view, tab.keeper)
                _advance(tab)
        return tab

    def go_on(self, name: str) -> Tab:
        tab = self.tab(name)
        with self._working_on(tab.draft), _reporting_faults(tab), tab.keeper.keeping():
            if tab.status == "working" and not tab.keeper.is_superseded:
                _advance(tab)
        return tab

    @contextmanager
    def planning(self, draft: Draft) -> Iterator[Plan]:
        """A plan of its own, with nothing kept, so that a download is just what `kit build` would write."""
        with self._working_on(draft):
            try:
                yield build.plan(draft.kit, draft.request)
            except InputError as refused:
                first = next(each for each in refused.findings if each.severity == "error")
                where = f"{first.at.source.path.name}, line {first.at.line}"
                raise Refusal(
                    f"This cannot be printed until it is fixed: {first.message} ({where})."
                ) from None
            except BadRequest as error:
                raise Refusal(f"This cannot be printed: {error}") from None

    def _store_for(self, kit: Path, art_count: int) -> Store:
        """Tabs that show one kit share what is kept of it, until a picture, a font or a template changes."""
        if art_count != self._art_count:
            self._art_count, self._stores = art_count, WeakValueDictionary()
        return self._stores.setdefault(kit, Store())

    @contextmanager
    def _working_on(self, draft: Draft) -> Iterator[None]:
        with self._busy, draft.in_place_of_files(), no_collection():
            yield


def _advance(tab: Tab) -> None:
    assert tab.shown
    pause = time.monotonic() + _STEP_SECONDS
    for view_is_ready in tab.steps:
        if view_is_ready or time.monotonic() > pause:
            break
    else:
        tab.status, tab.last_good = "done", tab.shown
        tab.keeper.store.sweep()
        if tab.keeper.store.finished == 1:
            _settle_memory()
    tab.findings = tab.shown.plan.findings


def _settle_memory() -> None:
    """Most of a first build is kept for good. Searching it for cycles would hold up later edits."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


@contextmanager
def _reporting_faults(tab: Tab) -> Iterator[None]:
    try:
        yield
        return
    except Superseded:
        return
    except InputError as refused:
        tab.findings = with_remaining(refused, tab.draft.kit, tab.draft.request.root)
    except BadRequest as error:
        hint = "Choose again under Options, or start the preview with other options."
        tab.findings = [Finding(Location(COMMAND_LINE), Code.SCHEMA, str(error), hint)]
    tab.status, tab.shown = "failed", tab.last_good or tab.shown
