"""A booklet, for a screen, a stapler or a print shop. Its scenarios are set as their handouts are."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property, partial
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose import pieces
from kit.compose.booklet.chapters import TEMPLATE, Chapters, FinishedChapter
from kit.compose.booklet.covers import cover
from kit.compose.booklet.pagination import (
    Section,
    Spread,
    bookmark_headings,
    notes_page,
    on_ground,
    page_items,
    paginate,
)
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs
from kit.compose.print_job import join_pieces
from kit.drawing import Drawing, Item
from kit.model.keys.values import NamedFile
from kit.model.printing.settings import BookSettings
from kit.model.things import Thing
from kit.names import fold
from kit.press.saddle import impose, pad_to_fours
from kit.press.sheet import BLEED, CLEAR
from kit.read.tree import texts
from kit.resolve.booklet_file import BookletFile, Chapter
from kit.resolve.front_matter import with_link
from kit.resolve.pack_references import glossary
from kit.typeset.blocks import Column
from kit.typeset.hyphens import hyphenator
from kit.typeset.links import Links
from kit.typeset.markup import BadMarkup, MarkupCompiler, number

_FRONT = "front"  # the scope of the booklet's own pages; a part's is its place in the list
_TWO_COLUMNS = 500.0


class GlossaryTerm(NamedTuple):
    """An entry of the glossary, and the part whose pack it is from."""

    thing: Thing
    part: int


def _part(count: int) -> str:
    """The booklet's own anchors have a capital letter, which no folded name of an author's has."""
    return f"Part {count}"


def _meaning(thing: Thing) -> tuple[str, ...]:
    """Two packs may give one name to different things."""
    return fold(thing.name), *texts(thing.node)


def outputs(book: "Book", only: Collection[str]) -> Iterator[Output]:
    say, settings = book.front.theme.say, book.settings
    if "booklet" in only and settings.shop:
        yield Pdf("booklet", "", book.on_paper(book.title_page(), None, -BLEED), in_kit=False, linked=True)
        yield Pdf("booklet-cover", say("Cover"), book.covers(-BLEED), in_kit=False)
    elif "booklet" in only:
        yield Pdf("booklet", "", book.on_screen(), in_kit=False, linked=True)
    if "booklet" in only and settings.png:
        yield Pngs((f"png/page-{count:02}", page) for count, page in enumerate(book.on_screen(), 1))
    if "print" in only and not settings.shop:
        front, back = book.covers(CLEAR)
        pages = list(book.on_paper(front, back, CLEAR))
        sheets = impose(pages, settings.flip, min(settings.creep, 4 * CLEAR / len(pages)), book.fold_note)
        yield Pdf("booklet-print", say("To fold and staple"), sheets, two_sided=True, in_kit=False)
    if "components" in only and (components := _components(book)):
        yield join_pieces(
            book.front, "booklet-components", say("Components"), "booklet-components.xml", components
        )


def _components(book: "Book") -> list[Pdf]:
    made = (
        (job, each)
        for job in book.jobs.values()
        for piece in pieces.PIECES
        if piece.component
        for each in piece.outputs(job)
    )
    return [
        each._replace(title=f"{job.scenario.title}: {each.title}", pages=list(each.pages))
        for job, each in made
        if isinstance(each, Pdf) and each.in_kit
    ]


class Book:
    """`front` is the job of the booklet's own pages, and `jobs` are its scenarios', by place in the list."""

    def __init__(self, file: BookletFile, settings: BookSettings, front: Job, jobs: dict[int, Job]) -> None:
        self.file, self.settings, self.front, self.jobs = file, settings, front, jobs
        self.size = file.booklet.page(settings.paper)
        self.spread, self.links = Spread(self.size), Links()
        self.columns = 2 if self.size.width > _TWO_COLUMNS else 1
        self.compiler = self._compiler(front, _FRONT)
        self._unlinked = front.compiler_for("book", None, _FRONT)  # for chapters that refer to nothing

    def __reduce__(self) -> tuple[object, ...]:
        return Book, (self.file, self.settings, self.front, self.jobs)

    def _compiler(self, job: Job, scope: str) -> MarkupCompiler:
        return job.compiler_for("book", self.links, scope, hyphenator(self._language(job)))

    def _language(self, job: Job) -> str:
        return str(job.scenario.language or self.file.booklet.language or "en-GB")

    @cached_property
    def terms(self) -> list[GlossaryTerm]:
        asked = [pair for rule in self.front.scenario.rules for pair in self.file.names[fold(rule.name)]]
        found = {
            _meaning(thing): GlossaryTerm(thing, part)
            for part, job in reversed(self.jobs.items())
            for thing in glossary(job.scenario, [name for owner, name in asked if owner == part])
        }
        return [found[key] for key in sorted(found)]

    @cached_property
    def markup(self) -> Element:
        parts = [
            {
                "title": part.title,
                "scenario": self.file.scenarios.get(count),
                "facts": self.jobs[count].facts if count in self.jobs else None,
                "key": _part(count),
            }
            for count, part in enumerate(self.file.parts)
        ]
        known = {"booklet": self.file.booklet, "parts": parts, "terms": self.terms, "columns": self.columns}
        return self.front.markup("booklet.xml", **known, linked=partial(with_link, known=self.file.names))

    @cached_property
    def sections(self) -> list[Section]:
        listed = (each for each in self.markup if each.tag in ("section", "part"))
        sections = [self._section(each, f"Section {count}") for count, each in enumerate(listed)]
        entries = list(self._glossary())
        self.compiler.makers["glossary"] = lambda _, style: Column(
            [compiler.inside(root, style) for root, compiler in entries]
        )
        self._aim(sections)
        paginate(sections, self.links, self.spread, first=2)
        return sections

    @cached_property
    def _chapters(self) -> Chapters:
        return Chapters(self.front, self.spread, _FRONT, self._language(self.front), self.columns)

    @cached_property
    def _settled(self) -> dict[int, FinishedChapter | None]:
        tasks = {
            count: (part, _part(count))
            for count, (_, part) in enumerate(self.file.parts)
            if isinstance(part, Chapter) and "[[" not in part.text
        }
        return dict(zip(tasks, self.front.each(self._chapters.settled, [*tasks.values()]), strict=True))

    def _section(self, element: Element, place: str) -> Section:
        if element.tag == "section":
            bookmark_headings(element, place)
            return Section(element, self.front, self.compiler, "booklet.xml")
        count = int(number(element, "number"))
        if not 0 <= count < len(self.file.parts):
            raise BadMarkup(element, f"The booklet has no part {count}")
        if settled := self._settled.get(count):
            return Section(settled.root, self.front, self._unlinked, TEMPLATE, settled.frames, settled.scale)
        if isinstance(part := self.file.parts[count].content, Chapter):
            return self._chapters.section(part, _part(count), self.links)
        job, template = self.jobs[count], "booklet-scenario.xml"
        root = job.markup(template, columns=self.columns, place=_part(count))
        bookmark_headings(root, place)
        return Section(root, job, self._compiler(job, str(count)), template)

    def _glossary(self) -> Iterator[tuple[Element, MarkupCompiler]]:
        meanings = Counter(fold(term.thing.name) for term in self.terms)
        for count, (thing, part) in enumerate(self.terms):
            job, disputed = self.jobs[part], meanings[fold(thing.name)] > 1
            markup = job.markup("booklet-term.xml", thing=thing, place=f"Term {count}", disputed=disputed)
            yield markup, self._compiler(job, str(part))

    def _aim(self, sections: list[Section]) -> None:
        """Give every name its anchor: its own, else its glossary entry's, else its scenario's opening."""
        targets = self.links.targets
        for section in sections:
            scope = section.compiler.scope
            for anchor in section.root.iter("anchor"):
                targets[scope, anchor.get("name", "")] = f"{scope}/{anchor.get('name', '')}"
        listed = self.markup.find(".//glossary") is not None
        terms = {_meaning(thing): f"{part}/Term {count}" for count, (thing, part) in enumerate(self.terms)}
        for count, job in self.jobs.items():
            if opening := targets.get((str(count), _part(count))):
                targets[_FRONT, _part(count)] = opening
                for name, (entry, *_) in job.scenario.by_name.items():
                    term = terms.get(_meaning(entry)) if listed and isinstance(entry, Thing) else None
                    targets.setdefault((str(count), name), term or opening)
        for name, [(count, own), *_] in self.file.names.items():
            if target := targets.get((str(count), own) if own else (_FRONT, _part(count))):
                targets.setdefault((_FRONT, name), target)

    def _leaves(self) -> Iterator[list[Item]]:
        for section in self.sections:
            head = section.root.get("head", "")
            for page, body in section.pages(self.spread):
                heads = ("", "") if page == section.first else (self.file.booklet.title, head)
                yield page_items(body, page, heads, self.spread, self.front.theme)

    def on_screen(self) -> Iterator[Drawing]:
        front, back = self.covers(0)
        yield front
        yield from (on_ground(items, self.size, 0, self.front.theme) for items in self._leaves())
        yield back

    def on_paper(self, first: Drawing, last: Drawing | None, inset: float) -> Iterator[Drawing]:
        """With pages for notes, where the count needs making up."""
        theme = self.front.theme

        def notes(page: int) -> Drawing:
            items = page_items(notes_page(self.spread.frame(page), theme), page, ("", ""), self.spread, theme)
            return on_ground(items, self.size, inset, theme)

        inner = (on_ground(items, self.size, inset, theme) for items in self._leaves())
        return pad_to_fours(chain([first], inner), last, notes)

    def covers(self, inset: float) -> list[Drawing]:
        art = self.file.booklet.cover
        sides = ("front", art if isinstance(art, NamedFile) else None), ("back", None)
        with self.front.templates.blaming("booklet.xml"):
            return [cover(self._side(tag), picture, self.front, self.size, inset) for tag, picture in sides]

    def title_page(self) -> Drawing:
        """It takes the front cover's place inside a shop's cover, so every page keeps its number and side."""
        with self.front.templates.blaming("booklet.xml"):
            return cover(self._side("inside"), None, self.front, self.size, -BLEED)

    def _side(self, tag: str) -> Element:
        side = self.markup.find(tag)
        return Element(tag) if side is None else side

    def fold_note(self, sheet: int, sheets: int) -> list[Item]:
        say, small = self.front.theme.say, self.front.theme.style("card foot")
        edge = (
            say("flip on the long edge")
            if self.settings.flip == "long edge"
            else say("flip on the short edge")
        )
        words = say(
            "Sheet {sheet} of {sheets} · print at 100%, two-sided, {edge}",
            sheet=sheet,
            sheets=sheets,
            edge=edge,
        )
        return [*small.runs(words, 0, small.cap_height / 2, "centre")]
