"""Who may know of an entry."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from kit.model.keys.entry import Entry, key
from kit.model.keys.reader import ReadBy
from kit.model.keys.values import read_words
from kit.names import fold, keyword
from kit.read.tree import Node, Text

# An audience is one of these, or the name of a side.
EVERYONE = ""
REFEREE = "referee"


@dataclass(frozen=True)
class Secret:
    """The referee knows every secret, and these sides know this one."""

    sides: tuple[Text, ...]

    @property
    def keepers(self) -> frozenset[str]:
        return frozenset(map(fold, self.sides))

    def is_known_to(self, audience: str) -> bool:
        return audience == REFEREE or fold(audience) in self.keepers


def _read_secret(node: Node) -> Secret | None:
    words = read_words(node)
    if [keyword(word) for word in words] in (["no"], ["false"], ["off"]):
        return None
    return Secret(tuple(word for word in words if keyword(word) not in (REFEREE, "yes", "true", "on")))


class Concealable(Entry):
    shares_secret: ClassVar[bool] = True  # with everything of its name

    secret: Annotated[Secret | None, ReadBy(_read_secret)] = key(
        None, "Who alone may know of it: a side, a list of sides, or referee."
    )
