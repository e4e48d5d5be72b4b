"""References between the pages of one document."""

from dataclasses import dataclass, field


@dataclass
class Links:
    """A reference prints a page number once it has been seen on another page than its target."""

    targets: set[str] = field(default_factory=set)
    pages: dict[str, int] = field(default_factory=dict)
    far: set[int] = field(default_factory=set)  # the mentions that print a page number
    mentions: int = 0
    digits: int = 2  # the room that a line keeps for a page number

    def find(self, scope: str, name: str) -> str | None:
        """A scenario's own names come before those of the whole document."""
        return next((target for target in (f"{scope}/{name}", f"/{name}") if target in self.targets), None)
