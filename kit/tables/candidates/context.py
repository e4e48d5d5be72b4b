"""The words round a table or a list."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kit.dice.notation import DicePhrase
from kit.tables import vocabulary
from kit.tables.mentions import bare_dice, may_name_dice, plain_words

_MOST_DICE = 12


@dataclass(eq=False)
class Section:
    """The prose under one title. Its properties are asked for only once the whole file is read."""

    title: str
    level: int = 0
    parent: "Section | None" = None
    prose: list[str] = field(default_factory=list)

    @cached_property
    def words(self) -> str:
        return plain_words(" ; ".join([self.title, *self.prose]))

    @cached_property
    def own_dice(self) -> list[DicePhrase]:
        lines = filter(may_name_dice, [self.title, *self.prose])
        return bare_dice(plain_words(" ; ".join(lines)))[:_MOST_DICE]

    @cached_property
    def dice(self) -> list[DicePhrase]:
        """Those named here, and then those named in the sections that it lies in."""
        outer = self.parent.dice if self.parent else []
        return list(dict.fromkeys([*self.own_dice, *outer]))[:_MOST_DICE]

    @cached_property
    def speaks_of_rolling(self) -> bool:
        return bool(vocabulary.ROLL.search(self.words))

    @cached_property
    def speaks_of_modifiers(self) -> bool:
        return bool(vocabulary.MODIFIER.search(self.words))


class Context(NamedTuple):
    section: Section
    label: str = ""  # a caption, or a title that stands over this alone
    lead: str = ""  # the text just above
    is_code: bool = False  # it is fenced, and may be only an example
