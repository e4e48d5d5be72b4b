"""What a scenario's words hold, wherever they stand: references and dice."""

import re
from collections.abc import Iterator

from kit.check.rolls import check_dice
from kit.dice.notation import dice_phrase
from kit.findings import Finding
from kit.model.keys.entry import Mistake
from kit.model.keys.values import read_line
from kit.model.scenario import Scenario
from kit.names import keyword
from kit.read.tree import Map, Node, Seq, Text

# Only dice that can be wrong: a multiplier in front, no dice, or no sides.
_SUSPECT = re.compile(r"[0-9](?: ?[xX×]|(?<=0)[dD]|[dD]0)")
_DICE = re.compile(
    r"(?<![\w/.#-])(?:[0-9]+ ?[x×] ?[0-9]*d(?:[0-9]+|%)|0+d[0-9]+|[0-9]+d0)(?:[-+][0-9]+)?(?!\w|\.\w)", re.I
)


def words_of(node: Node) -> list[Text]:
    """Every key and value. `[[Eel]]` alone is text, though YAML reads a list."""
    found: list[Text] = []
    branches = [node]
    for branch in branches:
        if isinstance(branch, Text):
            found.append(branch)
        elif isinstance(branch, Seq) and branch.flow and (text := _reference(branch)):
            found.append(text)
        else:
            for item in branch.items:
                (found if isinstance(item, Text) else branches).append(item)  # type: ignore[arg-type]
    return found


def _reference(node: Seq) -> Text | None:
    try:
        return read_line(node) if node.items and isinstance(node.items[0], Seq) else None
    except Mistake:
        return None


def check_prose_dice(scenario: Scenario) -> Iterator[Finding]:
    """Rulings are passed over, as they recount the faults that they settle."""
    tree: Map = scenario.node
    for word, section in tree.pairs:
        if keyword(word) != "rulings":
            for text in words_of(section):
                if len(text) > 2 and _SUSPECT.search(text):
                    yield from _dice_in(text)


def _dice_in(text: Text) -> Iterator[Finding]:
    for found in _DICE.finditer(text):
        at = text.at if found[0] == text else text.place_of(*found.span())
        yield from check_dice(dice_phrase(found[0]), at)
