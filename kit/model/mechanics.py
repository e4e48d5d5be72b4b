"""How a game uses its dice, as a system pack states it: special dice, tests and look-up tables."""

import operator
import re
from collections.abc import Callable
from typing import Annotated, NamedTuple

from kit.dice.expression import Dice
from kit.dice.notation import DicePhrase, dice_phrase
from kit.dice.plain import normalise
from kit.dice.rolls import FORMS, Roll, RollPhrase, roll_phrase
from kit.findings import Code
from kit.model.keys.dice import NO_ROLL, DiceText, RollText
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.reader import ReadBy
from kit.model.keys.values import Icon, Line, Prose, Words, choice, read_line
from kit.names import fold
from kit.read.tree import BLANK, Map, Node, Parsed, Text


def _roll(node: Node) -> Roll:
    text = read_line(node)
    _, roll, fault = roll_phrase(str(text))
    if fault:
        raise Mistake(text.at, fault.message, fault.hint, fault.code)
    if roll.words:
        raise Mistake(text.at, f'"{text}" cannot be read as a roll', FORMS, Code.BAD_ROLL)
    return roll


def _values(node: Node) -> range:
    ends = _roll(node).ends
    if not ends or max(ends) - min(ends) > 100:
        raise Mistake(
            node.at, "A range of values is expected here", "Write one such as 1-10, of 100 at most."
        )
    return range(min(ends), max(ends) + 1)


COMPARE: dict[str, Callable[[int, int], bool]] = {
    "<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq
}  # fmt: skip
_SIDE = r"(?:[-+]?(?:[0-9]{1,4}[x*]?)?(?:mine|theirs)|[-+]?[0-9]{1,4}(?![0-9]))"
_PART = re.compile(r"([-+]?)([0-9]*)[x*]?(mine|theirs)?")


class Formula(NamedTuple):
    """What is needed, where that depends on the two values: `7 + theirs - mine`, or an opposed roll."""

    dice: DicePhrase
    wins: RollPhrase  # the margins that win an opposed roll
    ending: str  # the plus of a target such as 4+


def _formula(text: Text) -> Parsed[Formula | None]:
    """None for what is only printed, such as 4+ or Auto."""
    words = re.sub(r"(?<=[0-9])(?=mine|theirs)|\*", " x ", text)
    ending = "+" if words.endswith("+") else ""
    compared = re.fullmatch(r"(.+?) ?(>=|<=|>|<) ?(.*(?:mine|theirs|d[0-9]).*)", words, re.IGNORECASE)
    phrase = dice_phrase(f"{compared[1]} vs {compared[3]}" if compared else words.removesuffix("+"))
    if not re.search(r"\b(?:mine|theirs)\b", fold(words)) and not (
        isinstance(phrase.notation, Dice) and phrase.notation.opposed
    ):
        return Parsed(text, None)
    return Parsed(text, Formula(phrase, roll_phrase(f"{compared[2] if compared else '>'}0"), ending))


class Case(NamedTuple):
    """A line of a look-up table, such as `theirs > 2 x mine: 5+`, with all brought to the left side."""

    mine: int
    theirs: int
    plus: int
    sign: str
    need: Parsed[Formula | None]

    def holds(self, mine: int, theirs: int) -> bool:
        return COMPARE[self.sign](self.mine * mine + self.theirs * theirs + self.plus, 0)


def _cases(node: Node) -> tuple[Case, ...]:
    hint = "Write lines such as `mine > theirs: 3+`, `theirs > 2 x mine: 5+` and `otherwise: 4+`."
    if isinstance(node, Text) and (lone := _formula(read_line(node))).meaning:
        return (Case(0, 0, 0, "=", lone),)
    if not isinstance(node, Map):
        raise Mistake(node.at, "Comparisons and their rolls are expected here", hint)
    cases = []
    for condition, need in node.pairs:
        words = fold(normalise(condition)).replace(" ", "")[:200]
        found = re.fullmatch(
            rf"({_SIDE}{{1,6}})(<=|>=|<|>|=)({_SIDE}{{1,6}})", "0=0" if words == "otherwise" else words
        )
        if not found:
            raise Mistake(condition.at, f'"{condition}" cannot be read as a comparison', hint)
        weights = {"mine": 0, "theirs": 0, "": 0}
        for side, way in ((found[1], 1), (found[3], -1)):
            for sign, times, word in _PART.findall(side):
                weights[word] += way * int(sign + (times or "1")) if times or word else 0
        cases.append(
            Case(weights["mine"], weights["theirs"], weights[""], found[2], _formula(read_line(need)))
        )
    return tuple(cases)


Values = Annotated[range, ReadBy(_values)]
_SAME = {"underorequal": "equal or under", "overorequal": "equal or over", "below": "under", "above": "over"}
Comparison = Annotated[str, choice("equal or under", "under", "equal or over", "over", **_SAME)]
Requirement = Annotated[str, choice("profiles", "zones", "ending", "board", "setup", "experience")]


class Die(Entry):
    short = "faces"

    faces: Words = key(..., "Every face, with commas between; repeat one that the die repeats.")
    text: Prose = key(BLANK, "How to use it, or what to use in its place.")
    icon: Icon = key(BLANK, "A bundled icon.")


class Test(Entry):
    """A roll against one characteristic."""

    stat: Line = key(BLANK, "The profile column that it tests; by default, the one with the test's name.")
    dice: DiceText = key(..., "What to roll. It may name the characteristic, as D20+Will does.")
    need: RollText = key(NO_ROLL, "The target, where the characteristic is part of the dice.")
    pass_: Comparison = key("equal or under", "How the roll must compare with the characteristic.")
    always_fails: Annotated[Roll, ReadBy(_roll)] = key(Roll("blank"), "Rolls that fail at any value.")
    always_passes: Annotated[Roll, ReadBy(_roll)] = key(Roll("blank"), "Rolls that pass at any value.")
    values: Values = key(range(1, 7), "The values of the characteristic to give odds for.")


class Lookup(Entry):
    """What a creature needs to roll, given one of its characteristics and one of its opponent's."""

    mine: Line = key(..., "The creature's own profile column.")
    theirs: Line = key(BLANK, "The opponent's profile column.")
    values: Values = key(range(1, 11), "The opponent's values to list.")
    table: Annotated[tuple[Case, ...], ReadBy(_cases)] = key(
        ..., "Comparisons of `mine` and `theirs`, each with the roll needed. The first that holds applies."
    )
