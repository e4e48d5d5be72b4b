"""The kinds of value that hold dice and rolls."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from kit.dice.notation import DicePhrase, dice_phrase
from kit.dice.rolls import RollPhrase, roll_phrase
from kit.model.keys.entry import Mistake
from kit.model.keys.reader import ReadBy
from kit.model.keys.values import read_line, read_pairs
from kit.read.tree import BLANK, Map, Node, Parsed, Text

T = TypeVar("T")


def parsed_by(grammar: Callable[[str], T]) -> ReadBy:
    return ReadBy(lambda node: Parsed(line := read_line(node), grammar(str(line))))


DiceText = Annotated[Parsed[DicePhrase], parsed_by(dice_phrase)]
RollText = Annotated[Parsed[RollPhrase], parsed_by(roll_phrase)]
NO_DICE, NO_ROLL = Parsed(BLANK, dice_phrase("")), Parsed(BLANK, roll_phrase(""))
# Each situation with its target. A lone target has a blank one.
Targets = tuple[tuple[Text, Parsed[RollPhrase]], ...]


def _need(node: Node) -> Parsed[Targets]:
    if not isinstance(node, Map):
        text = read_line(node)
        return Parsed(text, ((BLANK, Parsed(text, roll_phrase(str(text)))),))
    targets = tuple((where, Parsed(need, roll_phrase(str(need)))) for where, need in read_pairs(node))
    if blank := next((where for where, need in targets if not need), None):
        raise Mistake(blank.at, f'"{blank}" has no target', "Write one after the colon, such as 4+.")
    listed = ", ".join(f"{need} ({where})" for where, need in targets)
    return Parsed(Text(listed).standing_for(node), targets)


Need = Annotated[Parsed[Targets], ReadBy(_need)]
NO_NEED: Need = Parsed(BLANK, ())
