"""References between the pages of one document."""

from dataclasses import dataclass, field


@dataclass
class Links:
    """A reference prints a page number once it has been seen on another page than its target."""

    targets: dict[tuple[str, str], str] = field(default_factory=dict)  # the anchor for a name in a scope
    pages: dict[str, int] = field(default_factory=dict)  # each anchor's page
    far: set[int] = field(default_factory=set)  # the mentions that print a page number
    digits: int = 2  # the room that a line keeps for a page number
