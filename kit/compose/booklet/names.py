"""Where each name in a booklet leads: to the thing itself, to the glossary, or to its scenario."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kit.compose.booklet.chapters import TEMPLATE
from kit.compose.booklet.index import indexed_entries
from kit.compose.booklet.pagination import Section
from kit.model.things import Thing
from kit.names import fold
from kit.read.tree import texts
from kit.resolve.booklet_file import BookletFile
from kit.resolve.pack_references import glossary
from kit.typeset.links import Links

FRONT = "front"  # the scope of the booklet's own pages; a scenario's is its place in the list


class GlossaryTerm(NamedTuple):
    """An entry of the glossary, and the part whose pack it is from."""

    thing: Thing
    part: int


def part_anchor(count: int) -> str:
    """The booklet's own anchors have a capital letter, which no folded name of an author's has."""
    return f"Part {count}"


def term_anchor(count: int) -> str:
    return f"Term {count}"


def _meaning(thing: Thing) -> tuple[str, ...]:
    """Two packs may give one name to different things."""
    return fold(thing.name), *texts(thing.node)


@dataclass
class BookNames:
    file: BookletFile
    links: Links

    @cached_property
    def terms(self) -> list[GlossaryTerm]:
        """The glossary: what the scenarios and the chapters use from the system packs."""
        asked = [pair for rule in self.file.front.rules for pair in self.file.names[fold(rule.name)]]
        found = {
            _meaning(thing): GlossaryTerm(thing, part)
            for part, scenario in reversed(self.file.scenarios.items())
            for thing in glossary(scenario, [name for owner, name in asked if owner == part])
        }
        return [found[key] for key in sorted(found)]

    def _term_targets(self) -> Iterator[tuple[Thing, str]]:
        return ((thing, f"{part}/{term_anchor(count)}") for count, (thing, part) in enumerate(self.terms))

    def aim(self, sections: list[Section], has_glossary: bool) -> None:
        """Give every name its anchor: its own, else its glossary entry's, else its scenario's opening."""
        targets = self.links.targets
        for section in sections:
            self.links.open_scope(section.compiler.scope, section.root)
        if self.file.booklet.index:
            targets[FRONT, "Index"] = f"{FRONT}/Index"
        terms = {_meaning(thing): target for thing, target in self._term_targets() if has_glossary}
        for count, scenario in self.file.scenarios.items():
            if opening := targets.get((str(count), part_anchor(count))):
                targets[FRONT, part_anchor(count)] = opening
                for name, (entry, *_) in scenario.by_name.items():
                    term = terms.get(_meaning(entry)) if isinstance(entry, Thing) else None
                    targets.setdefault((str(count), name), term or opening)
        for name, [(count, own), *_] in self.file.names.items():
            if target := targets.get((str(count), own) if own else (FRONT, part_anchor(count))):
                targets.setdefault((FRONT, name), target)

    def indexed(self, sections: list[Section]) -> list[tuple[str, str]]:
        """Each name for the index, with its anchor."""
        targets = self.links.targets
        names = [(str(thing.name), target) for thing, target in self._term_targets()]
        for count, part in enumerate(self.file.parts):
            names.append((part.title, targets.get((FRONT, part_anchor(count)), "")))
        for count, scenario in self.file.scenarios.items():
            names += [(entry.name, f"{count}/{fold(entry.name)}") for entry in indexed_entries(scenario)]
        for section in (each for each in sections if each.template == TEMPLATE):
            headings = (anchor for anchor in section.root.iter("anchor") if anchor.get("level") == "1")
            names += [(each.get("title", ""), f"{FRONT}/{each.get('name')}") for each in headings]
        # The index links to each by the anchor's full name.
        targets.update({(FRONT, anchor): anchor for _, anchor in names if anchor})
        return names
