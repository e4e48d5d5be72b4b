"""Markdown chapters that refer to nothing. Their pages owe nothing to the rest, so any core may set them."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.booklet.kept_sections import kept_section
from kit.compose.booklet.pagination import FinishedFrame, Section
from kit.compose.booklet.spread import Spread
from kit.compose.job import Job
from kit.compose.kept_markup import surroundings
from kit.compose.leaves import Leaf
from kit.kept import Same, kept
from kit.resolve.booklet_file import Chapter
from kit.typeset.blocks import drawn
from kit.typeset.hyphens import hyphenator
from kit.typeset.links import Links

TEMPLATE = "booklet-chapter.xml"


class FinishedChapter(NamedTuple):
    """A section in its frames. Of its markup, only the root and the anchors are kept."""

    root: Element
    leaves: Sequence[Leaf]


class Chapters(NamedTuple):
    """What every chapter of one booklet is set with."""

    job: Job
    spread: Spread
    scope: str
    language: str
    columns: int

    def section(self, chapter: Chapter, place: str, links: Links | None) -> Section:
        job = replace(self.job, home=chapter.text.source)
        root = job.markup(TEMPLATE, chapter=chapter, columns=self.columns, place=place)
        return Section(
            root, job, job.compiler_for("book", links, self.scope, hyphenator(self.language)), TEMPLATE, place
        )

    def linked(self, chapter: Chapter, place: str, links: Links) -> Section:
        def make(job: Job, own_links: Links) -> Section:
            return self._replace(job=job).section(chapter, place, own_links)

        return kept_section(self.job, self._details(chapter, place), links, make)

    def settled(self, task: tuple[Chapter, str]) -> FinishedChapter | None:
        """None if the chapter has a reference, whose page number may change its lines."""
        return kept(lambda: (surroundings(self.job), self._details(*task)), lambda: self._finish(task))

    def _details(self, chapter: Chapter, place: str) -> Hashable:
        return Same(chapter), place, self.spread, self.language

    def _finish(self, task: tuple[Chapter, str]) -> FinishedChapter | None:
        section = self.section(*task, None)
        if section.root.find(".//*[@to]") is not None:
            return None
        section.lay(self.spread)
        root = Element(section.root.tag, section.root.attrib)
        root.extend(list(section.root.iter("anchor")))
        leaves = [
            leaf._replace(frame=FinishedFrame(leaf.frame, self.job.portable(drawn(leaf.frame))))
            for leaf in section.leaves
        ]
        return FinishedChapter(root, leaves)
