"""References between the pages of one document."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element


@dataclass
class Links:
    """A reference prints a page number once it has been seen on another page than its target."""

    targets: dict[tuple[str, str], str] = field(default_factory=dict)  # the anchor for a name in a scope
    pages: dict[str, int] = field(default_factory=dict)  # each anchor's page
    far: set[int] = field(default_factory=set)  # the mentions that print a page number
    digits: int = 2  # the room that a line keeps for a page number

    def open_scope(self, scope: str, markup: Element) -> None:
        """Within the scope, each anchor's name leads to it."""
        for anchor in markup.iter("anchor"):
            name = anchor.get("name", "")
            self.targets[scope, name] = f"{scope}/{name}"

    def inherit(self, scope: str, outer: str, names: Iterable[str]) -> None:
        """Names that the scope has no anchor for lead where they do in the outer one."""
        for name in names:
            if target := self.targets.get((outer, name)):
                self.targets.setdefault((scope, name), target)
