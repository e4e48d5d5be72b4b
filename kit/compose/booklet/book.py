"""A booklet as pages. Its scenarios are set as their handouts are."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain
from xml.etree.ElementTree import Element

from kit.compose.booklet.chapters import TEMPLATE, Chapters, FinishedChapter
from kit.compose.booklet.covers import Covers
from kit.compose.booklet.crew import WorkerFailed
from kit.compose.booklet.index import index_by_letter
from kit.compose.booklet.kept_sections import kept_section
from kit.compose.booklet.names import FRONT, BookNames, part_anchor, term_anchor
from kit.compose.booklet.pagination import Section, paginate
from kit.compose.booklet.shared_sections import SharedSections
from kit.compose.booklet.spread import Spread
from kit.compose.job import Job
from kit.compose.pages import paper_ground
from kit.drawing import Drawing, Item
from kit.kept import Same
from kit.model.keys.values import NamedFile
from kit.model.printing.settings import BookSettings
from kit.names import fold
from kit.press.saddle import pad_to_fours
from kit.press.sheet import BLEED
from kit.resolve.booklet_file import BookletFile, Chapter
from kit.resolve.front_matter import with_link
from kit.typeset.blocks import Column
from kit.typeset.hyphens import hyphenator
from kit.typeset.links import Links
from kit.typeset.markup import BadMarkup, MarkupCompiler, is_empty, number

_TWO_COLUMNS = 500.0
_LETTER_AREA = 55.0  # square points of a page for each character of running text


class Book:
    """`front` is the job of the booklet's own pages, and `jobs` are its scenarios', by place in the list."""

    def __init__(self, file: BookletFile, settings: BookSettings, front: Job, jobs: dict[int, Job]) -> None:
        self.file, self.settings, self.front, self.jobs = file, settings, front, jobs
        self.size = file.booklet.page(settings.paper)
        self.spread, self.links = Spread.of(self.size, settings.shop), Links()
        self.names = BookNames(file, self.links)
        self.columns = 2 if self.size.width > _TWO_COLUMNS else 1
        self.compiler = self._compiler(front, FRONT)
        self._unlinked = front.compiler_for("book", None, FRONT)  # for chapters that refer to nothing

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
    def markup(self) -> Element:
        parts = [
            {
                "title": part.title,
                "scenario": self.file.scenarios.get(count),
                "facts": self.jobs[count].facts if count in self.jobs else None,
                "key": part_anchor(count),
                "players": self._booked_players(count),
            }
            for count, part in enumerate(self.file.parts)
        ]
        known = {
            "booklet": self.file.booklet,
            "parts": parts,
            "terms": self.names.terms,
            "columns": self.columns,
        }
        return self.front.markup("booklet.xml", **known, linked=partial(with_link, known=self.file.names))

    def _booked_players(self, count: int) -> int:
        """The head count that the part's line has chosen, or 0."""
        line = self.file.parts[count].line
        return self.jobs[count].scenario.head_count if line.players or line.variant else 0

    @cached_property
    def sections(self) -> list[Section]:
        try:
            return self._paginated(self.front.all_cores)
        except WorkerFailed:
            return Book(self.file, self.settings, self.front, self.jobs)._paginated(all_cores=False)

    def _paginated(self, all_cores: bool) -> list[Section]:
        listed = (
            each
            for each in self.markup
            if each.tag == "part" or (each.tag == "section" and not is_empty(each))
        )
        sections = [self._section(each, f"Section {count}") for count, each in enumerate(listed)]
        parts = [each for each in sections if each.template != "booklet.xml" and not each.leaves]
        booklet = self.file.booklet
        if booklet.copyright or booklet.isbn:
            sections.insert(0, self._own_section("booklet-copyright.xml", booklet=booklet))
        entries = list(self._glossary())
        self.compiler.makers["glossary"] = lambda _, style: Column(
            [compiler.inside(root, style) for root, compiler in entries]
        )
        self.names.aim(sections, has_glossary=self.markup.find(".//glossary") is not None)
        self.links.digits = max(2, len(str(self._likely_pages())))
        with ExitStack() as running:
            shared = SharedSections(parts if all_cores else (), self.links, self.spread, running)
            paginate(sections, self.links, 2, shared.update)
            if booklet.index:
                self._add_index(sections)
                paginate(sections, self.links, 2, shared.update)
            shared.fetch()
        return sections

    def _likely_pages(self) -> int:
        """Lines keep room for a page number, so a good guess at its digits saves laying them again."""
        frame = self.spread.frame(1)
        per_page = frame.width * frame.height / _LETTER_AREA
        chapters = (part.content for part in self.file.parts if isinstance(part.content, Chapter))
        return sum(math.ceil(len(each.text) / per_page) for each in chapters) + 3 * len(self.jobs)

    def _add_index(self, sections: list[Section]) -> None:
        """It shares the last page, where that holds only a few lines of credits."""
        letters = index_by_letter(self.names.indexed(sections), sections, self.links)
        index = self._own_section("booklet-index.xml", letters=letters, columns=self.columns)
        last = sections[-1]
        used = sum(leaf.frame.height * leaf.scale for leaf in last.leaves)
        if (
            last.root.find("group/anchor[@name='Credits']") is not None
            and used < self.spread.frame(1).height / 3
        ):
            index.root[:0] = [*sections.pop().root, Element("space", height="24")]
        sections.append(index)

    def _own_section(self, template: str, **context: object) -> Section:
        return Section(self.front.markup(template, **context), self.front, self.compiler, template, template)

    @cached_property
    def _chapters(self) -> Chapters:
        return Chapters(self.front, self.spread, FRONT, self._language(self.front), self.columns)

    @cached_property
    def _settled(self) -> dict[int, FinishedChapter | None]:
        tasks = {
            count: (part, part_anchor(count))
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
            return self._chapters.linked(part, part_anchor(count), self.links)
        own = self._book_job(count)
        template, players, language = "booklet-scenario.xml", self._booked_players(count), self._language(own)

        def make(job: Job, links: Links) -> Section:
            root = job.markup(template, columns=self.columns, place=part_anchor(count), players=players)
            return Section(
                root, job, job.compiler_for("book", links, str(count), hyphenator(language)), template, place
            )

        details = Same(own.file), own.scenario.edition, count, place, players, language, self.spread
        return kept_section(own, details, self.links, make)

    def _glossary(self) -> Iterator[tuple[Element, MarkupCompiler]]:
        meanings = Counter(fold(term.thing.name) for term in self.names.terms)
        for count, (thing, part) in enumerate(self.names.terms):
            job, disputed = self._book_job(part), meanings[fold(thing.name)] > 1
            markup = job.markup("booklet-term.xml", thing=thing, place=term_anchor(count), disputed=disputed)
            yield markup, self._compiler(job, str(part))

    def _pages(self, inset: float) -> Iterator[Drawing]:
        """`inset` is how far a ground stops short of the edge; less than zero, it is a bleed."""
        for section in self.sections:
            heads = self.file.booklet.title, section.root.get("head", "")
            opening = next((page for page, leaf in section.pages() if not leaf.is_plate), 0)
            for page, leaf in section.pages():
                items = leaf.art.draw(self.front.gallery, self.size, inset) if leaf.art else []
                items.append(section.text(page, leaf, self.spread))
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
