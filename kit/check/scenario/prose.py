"""Dice that stand in a scenario's prose."""

import re
from collections.abc import Iterator

from kit.check.rolls import check_dice
from kit.dice.notation import dice_phrase
from kit.findings import Finding
from kit.model.references import all_words
from kit.model.scenario import Scenario
from kit.names import keyword
from kit.read.tree import Text

# Only dice that can be wrong: a multiplier in front, no dice, or no sides.
_SUSPECT = re.compile(r"[0-9](?: ?[xX×]|(?<=0)[dD]|[dD]0)")
_DICE = re.compile(
    r"(?<![\w/.#-])(?:[0-9]+ ?[x×] ?[0-9]*d(?:[0-9]+|%)|0+d[0-9]+|[0-9]+d0)(?:[-+][0-9]+)?(?!\w|\.\w)", re.I
)


def check_prose_dice(scenario: Scenario) -> Iterator[Finding]:
    """Rulings are passed over, as they recount the faults that they settle."""
    for word, section in scenario.tree.pairs:
        if keyword(word) != "rulings":
            for text in all_words(section):
                if len(text) > 2 and _SUSPECT.search(text):
                    yield from _dice_in(text)


def _dice_in(text: Text) -> Iterator[Finding]:
    for found in _DICE.finditer(text):
        at = text.at if found[0] == text else text.place_of(*found.span())
        yield from check_dice(dice_phrase(found[0]), at)
