"""The kinds of value that hold dice and rolls."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from pydantic import PlainValidator

from kit.dice.notation import DicePhrase, dice_phrase
from kit.dice.rolls import RollPhrase, roll_phrase
from kit.model.keys.values import read_line
from kit.read.tree import BLANK, Parsed

T = TypeVar("T")


def parsed_by(grammar: Callable[[str], T]) -> PlainValidator:
    return PlainValidator(lambda node: Parsed(line := read_line(node), grammar(str(line))))


DiceText = Annotated[Parsed[DicePhrase], parsed_by(dice_phrase)]
RollText = Annotated[Parsed[RollPhrase], parsed_by(roll_phrase)]
NO_DICE, NO_ROLL = Parsed(BLANK, dice_phrase("")), Parsed(BLANK, roll_phrase(""))
