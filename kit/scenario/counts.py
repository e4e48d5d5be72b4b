"""How many of something to print."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from kit import limits
from kit.names import fold
from kit.scenario.entry import Mistake
from kit.scenario.tree import Node
from kit.scenario.values import line


class Amount(NamedTuple):
    number: int
    per_player: bool = False

    def total(self, players: int) -> int:
        return self.number * players if self.per_player else self.number


def _count(node: Node) -> Amount:
    text = line(node)
    found = re.fullmatch(r"([0-9]{1,12})( per player)?", fold(text))
    if not found:
        raise Mistake(text.at, f"{text} is not a count", "Write 6, or 4 per player, or enough for 3D6.")
    if int(found[1]) > limits.COUNT:
        raise Mistake(text.at, f"{text} is too many", f"The most is {limits.COUNT:,}.", "limit")
    return Amount(int(found[1]), bool(found[2]))


Count = Annotated[Amount, PlainValidator(_count)]
ONE = Amount(1)
