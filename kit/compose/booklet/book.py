"""A booklet, for a screen, a stapler or a print shop. Its scenarios are set as their handouts are."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.booklet.chapters import TEMPLATE, Chapters, FinishedChapter
from kit.compose.booklet.covers import Covers
from kit.compose.booklet.index import index_by_letter, indexed_entries
from kit.compose.booklet.pagination import Section, paginate
from kit.compose.booklet.spread import Spread
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs
from kit.compose.pages import paper_ground
from kit.compose.print_job import join_pieces
from kit.drawing import Drawing, Item
from kit.model.booklet import is_american
from kit.model.keys.sizes import named_sizes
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
from kit.typeset.markup import BadMarkup, MarkupCompiler, is_empty, number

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
    untagged, book = book, book.tagged() if "booklet" in only and not settings.shop else book
    if "booklet" in only and settings.shop:
        yield Pdf("booklet", "", book.on_paper(book.title_page(), None, -BLEED), in_kit=False, linked=True)
        yield Pdf("booklet-cover", say("Cover"), book.covers(-BLEED), in_kit=False)
    elif "booklet" in only:
        yield Pdf("booklet", "", book.on_screen(), in_kit=False, linked=True, tagged=True)
    if "booklet" in only and settings.png:
        yield Pngs((f"png/page-{count:02}", page) for count, page in enumerate(book.on_screen(), 1))
    if "print" in only and not settings.shop:
        front, back = book.covers(CLEAR)
        pages = list(book.on_paper(front, back, CLEAR))
        creep = min(settings.creep, 4 * CLEAR / len(pages))
        paper = named_sizes("paper")["letter" if is_american(settings.paper) else "a4"]
        sheets = impose(pages, settings.flip, creep, book.fold_note, paper)
        yield Pdf("booklet-print", say("To fold and staple"), sheets, two_sided=True, in_kit=False)
    if "components" in only:
        yield from _components(untagged)


def _components(book: "Book") -> Iterator[Pdf]:
    from kit.compose.components import components  # it loads every piece

    if pieces := components(list(book.jobs.values()), book.file.booklet.title):
        secret_files = dict(pair for job in book.jobs.values() for pair in job.facts.secret_files)
        job = replace(book.front, given={"secret_files": list(secret_files.items())})
        title = job.theme.say("Components")
        yield join_pieces(job, "booklet-components", title, "booklet-components.xml", pieces)


class Book:
    """`front` is the job of the booklet's own pages, and `jobs` are its scenarios', by place in the list."""

    def __init__(self, file: BookletFile, settings: BookSettings, front: Job, jobs: dict[int, Job]) -> None:
        self.file, self.settings, self.front, self.jobs = file, settings, front, jobs
        self.size = file.booklet.page(settings.paper)
        self.spread, self.links = Spread.of(self.size, settings.shop), Links()
        self.columns = 2 if self.size.width > _TWO_COLUMNS else 1
        self.compiler = self._compiler(front, _FRONT)
        self._unlinked = front.compiler_for("book", None, _FRONT)  # for chapters that refer to nothing

    def __reduce__(self) -> tuple[object, ...]:
        return Book, (self.file, self.settings, self.front, self.jobs)

    def tagged(self) -> "Book":
        """The same pages, which also say how they are read aloud."""
        jobs = {count: replace(job, tagged=True) for count, job in self.jobs.items()}
        return Book(self.file, self.settings, replace(self.front, tagged=True), jobs)

    def _book_job(self, count: int) -> Job:
        """Its templates know that they are setting a book, and not a handout."""
        return replace(self.jobs[count], given={"in_book": True})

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
                "players": self._booked_players(count),
            }
            for count, part in enumerate(self.file.parts)
        ]
        known = {"booklet": self.file.booklet, "parts": parts, "terms": self.terms, "columns": self.columns}
        return self.front.markup("booklet.xml", **known, linked=partial(with_link, known=self.file.names))

    def _booked_players(self, count: int) -> int:
        """The head count that the part's line has chosen, or 0."""
        line = self.file.parts[count].line
        return self.jobs[count].scenario.head_count if line.players or line.variant else 0

    @cached_property
    def sections(self) -> list[Section]:
        listed = (
            each
            for each in self.markup
            if each.tag == "part" or (each.tag == "section" and not is_empty(each))
        )
        sections = [self._section(each, f"Section {count}") for count, each in enumerate(listed)]
        booklet = self.file.booklet
        if booklet.copyright or booklet.isbn:
            sections.insert(0, self._own_section("booklet-copyright.xml", booklet=booklet))
        entries = list(self._glossary())
        self.compiler.makers["glossary"] = lambda _, style: Column(
            [compiler.inside(root, style) for root, compiler in entries]
        )
        self._aim(sections)
        paginate(sections, self.links, self.spread, first=2)
        if booklet.index:
            self._add_index(sections)
            paginate(sections, self.links, self.spread, first=2)
        return sections

    def _add_index(self, sections: list[Section]) -> None:
        """It shares the last page, where that holds only a few lines of credits."""
        letters = index_by_letter(self._indexed(sections), sections, self.links)
        index = self._own_section("booklet-index.xml", letters=letters, columns=self.columns)
        last = sections[-1]
        used = sum(leaf.frame.height * leaf.scale for leaf in last.leaves)
        if last.template == "booklet.xml" and used < self.spread.frame(1).height / 3:
            index.root[:0] = [*sections.pop().root, Element("space", height="24")]
        sections.append(index)

    def _own_section(self, template: str, **context: object) -> Section:
        return Section(self.front.markup(template, **context), self.front, self.compiler, template, template)

    def _indexed(self, sections: list[Section]) -> list[tuple[str, str]]:
        """Each name for the index, with its anchor."""
        targets = self.links.targets
        names = [(str(thing.name), f"{part}/Term {count}") for count, (thing, part) in enumerate(self.terms)]
        for count, part in enumerate(self.file.parts):
            names.append((part.title, targets.get((_FRONT, _part(count)), "")))
        for count, job in self.jobs.items():
            entries = indexed_entries(job.scenario)
            names += [(entry.name, f"{count}/{fold(entry.name)}") for entry in entries]
        for section in (each for each in sections if each.template == TEMPLATE):
            headings = (anchor for anchor in section.root.iter("anchor") if anchor.get("level") == "1")
            names += [(each.get("title", ""), f"{_FRONT}/{each.get('name')}") for each in headings]
        targets.update({(_FRONT, anchor): anchor for _, anchor in names if anchor})
        return names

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
            return Section(element, self.front, self.compiler, "booklet.xml", place)
        count = int(number(element, "number"))
        if not 0 <= count < len(self.file.parts):
            raise BadMarkup(element, f"The booklet has no part {count}")
        if settled := self._settled.get(count):
            return Section(settled.root, self.front, self._unlinked, TEMPLATE, place, settled.leaves)
        if isinstance(part := self.file.parts[count].content, Chapter):
            return self._chapters.section(part, _part(count), self.links)
        job, template = self._book_job(count), "booklet-scenario.xml"
        root = job.markup(
            template, columns=self.columns, place=_part(count), players=self._booked_players(count)
        )
        return Section(root, job, self._compiler(job, str(count)), template, place)

    def _glossary(self) -> Iterator[tuple[Element, MarkupCompiler]]:
        meanings = Counter(fold(term.thing.name) for term in self.terms)
        for count, (thing, part) in enumerate(self.terms):
            job, disputed = self._book_job(part), meanings[fold(thing.name)] > 1
            markup = job.markup("booklet-term.xml", thing=thing, place=f"Term {count}", disputed=disputed)
            yield markup, self._compiler(job, str(part))

    def _aim(self, sections: list[Section]) -> None:
        """Give every name its anchor: its own, else its glossary entry's, else its scenario's opening."""
        targets = self.links.targets
        for section in sections:
            self.links.open_scope(section.compiler.scope, section.root)
        if self.file.booklet.index:
            targets[_FRONT, "Index"] = f"{_FRONT}/Index"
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

    def _pages(self, inset: float) -> Iterator[Drawing]:
        """`inset` is how far a ground stops short of the edge; less than zero, it is a bleed."""
        for section in self.sections:
            heads = self.file.booklet.title, section.root.get("head", "")
            opening = next((page for page, leaf in section.pages() if not leaf.is_plate), 0)
            for page, leaf in section.pages():
                items = leaf.art.draw(self.front.gallery, self.size, inset) if leaf.art else []
                items.append(leaf.text(self.spread.frame(page)))
                if not leaf.is_plate and section.root.get("folio") != "no":
                    head = "" if page == opening else heads[page % 2]
                    items += self.spread.margin_items(page, head, self.front.theme)
                yield self._on_ground(items, inset, section.job.scenario.ground)

    def _on_ground(self, items: list[Item], inset: float, own: NamedFile | None = None) -> Drawing:
        art = own or self.file.booklet.ground
        ground = paper_ground(self.front.pictures, self.front.theme, self.size, inset, art)
        return Drawing(self.size.width, self.size.height, [*ground, *items], max(0, -inset))

    def on_screen(self) -> Iterator[Drawing]:
        front, back = self.covers(0)
        yield front
        yield from self._pages(0)
        yield back

    def on_paper(self, first: Drawing, last: Drawing | None, inset: float) -> Iterator[Drawing]:
        """With pages for notes, where the count needs making up."""

        def notes(page: int) -> Drawing:
            return self._on_ground(self.spread.notes(page, self.front.theme), inset)

        return pad_to_fours(chain([first], self._pages(inset)), last, notes)

    def covers(self, inset: float) -> list[Drawing]:
        return [self._cover("front", inset), self._cover("back", inset)]

    def title_page(self) -> Drawing:
        """It takes the front cover's place inside a shop's cover, so every page keeps its number and side."""
        return self._cover("inside", -BLEED)

    def _cover(self, tag: str, inset: float) -> Drawing:
        side = self.markup.find(tag)
        with self.front.templates.blaming("booklet.xml"):
            return Covers(self.file.booklet, self.front, self.size, inset).side(
                Element(tag) if side is None else side
            )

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
