"""The grammar of dice. Each method reads one form, from the loosest to the tightest."""

import re
from itertools import product

from kit import limits
from kit.dice import languages
from kit.dice.arithmetic import Divide, Name, Product, Versus, add
from kit.dice.expression import Dice, Die, Sum
from kit.dice.plain import Unreadable
from kit.dice.pools import Best, Bounded, Count, Explode, Pool, Reroll
from kit.dice.rolls import Roll, read_roll
from kit.findings import Code

_END = "highest|lowest|higher|lower|high|low|best|worst|better|worse"
_KEEP = "keep|take|pick|choose|use|drop|discard"
_COUNT = "count(?:ing)?|(?:success(?:es)?|hits?|hitting) on"
_REROLL, _EXPLODE = "re-?roll(?:ing)?", "explod(?:e|es|ing)"
_KEYWORDS = (
    rf"{_KEEP}|{_COUNT}|{_REROLL}|{_EXPLODE}|{languages.VERSUS}|{languages.DICE}"
    "|x|and|or|with|round(?:ed|ing)?|halved|once|twice|repeatedly|min|max"
)
_SIDES = r"[0-9]+|%|f(?![a-z])"
_DIE = rf"(?:[{languages.DIE_LETTERS}] ?({_SIDES})(?:s\b)?|(?<=[0-9])[dwt](?!\w))"
_WORD = rf"(?!(?:{_KEYWORDS})\b|x?{_DIE}|x[0-9]|xmine|xtheirs)[^\W\d][\w']*"
_NAME = rf"{_WORD}(?: {_WORD})*"
_OPEN = rf"\+(?![\w(])| (?:{languages.OR}) (?:{languages.MORE}|{languages.LESS})(?!\w)"
_FACE = rf"[<>]=? ?[0-9]+|[0-9]+-[0-9]+|[0-9]+(?:'?s\b)?(?:{_OPEN})?(?!\w)|{_NAME}"
_FACES = rf"(?:on )?((?:{_FACE})(?:(?:, ?| or | and )(?![0-9]* ?{_DIE})(?:{_FACE}))*)"
_COMPARED = r"([<>]=?|=|) ?([0-9]+)"
_ROUNDING = r",? ?(\()?round(?:ed|ing)? (up|down)(?(1)\))"
_FACTOR = rf" ?(?:[0-9({{]|[{languages.DIE_LETTERS}][0-9%]|(?<= )[^\W\d]|mine|theirs)"


class NotDice(Exception):
    pass


class Grammar:
    """Reads folded words. Where they have two readings, `second` picks the less likely."""

    def __init__(self, words: str, text: str, second: bool = False) -> None:
        self.words, self.text, self.second = words, text, second
        self.at = 0

    def read(self) -> Dice:
        """Raises `NotDice` for words of no known form, and `Unreadable` for dice that cannot be rolled."""
        dice = self._sum()
        if self._take(rf"(?:{languages.VERSUS})(?![^\W\d]{{2}})"):
            dice = Versus(dice, self._sum())
        if self.at < len(self.words):
            raise NotDice
        return dice

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(f" ?(?:{pattern})").match(self.words, self.at)
        self.at = found.end() if found else self.at
        return found

    def _need(self, pattern: str) -> re.Match[str]:
        if found := self._take(pattern):
            return found
        raise NotDice

    def _refuse(self, fault: str, hint: str) -> Unreadable:
        return Unreadable(Code.BAD_DICE, f"{self.text} {fault}", hint)

    def _sum(self) -> Dice:
        terms: list[tuple[Dice, int]] = []
        while (sign := self._take("[-+]")) or not terms:
            terms.append((self._product(), -1 if sign and "-" in sign[0] else 1))
        if isinstance(last := terms[-1][0], Count) and not self.second:  # as in 2 Red + 1 Blue count Hit
            terms = [(_counted(dice, last.hits), times) for dice, times in terms]
        return add(*terms)

    def _product(self) -> Dice:
        dice = self._factor()
        while True:
            if sign := self._take(f"([x*])(?={_FACTOR})"):
                dice = self._multiplied(dice, self._factor(), sign[1])
            elif by := self._take(r"[/÷] ?([1-9][0-9]*)|,? ?halved"):
                dice = Divide(dice, int(by[1] or 2), self._rounds_up())
            else:
                return dice

    def _multiplied(self, left: Dice, right: Dice, sign: str) -> Dice:
        for number, dice in ((left, right), (right, left)):
            if isinstance(number, Sum) and not number.terms:
                if not number.plus:
                    raise NotDice
                if sign == "x" and number is left and isinstance(dice, Pool) and not dice.keep:
                    several = number.plus * dice.number
                    if not self.second and 0 < several <= limits.DICE:
                        return Pool(several, dice.die)
                return add((dice, number.plus))
        return Product(left, right)

    def _rounds_up(self) -> bool:
        rounding = self._take(_ROUNDING)
        return rounding[2] == "up" if rounding else not self.second

    def _factor(self) -> Dice:
        if self._take(r"half (?:of )?(?:an? )?"):
            return Divide(self._factor(), 2, self._rounds_up())
        if way := self._take(r"(floor|ceil)\("):
            dice = self._sum()
            self._need(r"\)")
            return Divide(dice.dice, dice.by, way[1] == "ceil") if isinstance(dice, Divide) else dice
        if self._take(r"\("):
            dice = self._sum()
            self._need(r"\)")
            hits = self._hits()
            return _counted(dice, hits) if hits else dice
        if way := self._take(r"(max|min)\("):
            return self._best(self._rolls(r"\)"), 1, way[1] == "max")
        if self._take(r"\{"):
            rolls = self._rolls(r"\}")
            return self._kept(rolls) or add(*((dice, 1) for dice in rolls))
        if end := self._take(rf"(?:the )?({_END}) ?([0-9]*) of "):
            return self._best(self._rolls(""), int(end[2] or 1), _is_high(end[1]))
        return self._pool()

    def _rolls(self, closing: str) -> list[Dice]:
        part = self._sum if closing else self._product
        rolls = [part()]
        while self._take(r",(?: and\b)?|and\b|or\b"):
            rolls.append(part())
        if closing:
            self._need(closing)
        return rolls

    def _pool(self) -> Dice:
        number = self._take(r"[0-9]+")
        name = self._take(rf"({_NAME})(?: (?:{languages.DICE})\b)?")
        sides = self._take(_DIE)
        if not (name or sides):
            if not number:
                raise NotDice
            return Sum((), int(number[0]))
        if name and sides and number:
            raise NotDice
        die = self._die(sides[1] or "6") if sides else Name(name[1] if name else "")
        count = int(number[0]) if number else 1
        if not count:
            raise self._refuse("rolls no dice", f"Write {die} for one die.")
        pool = Pool(count, self._thrown_again(die))
        hits = self._hits()
        dice = Count(pool.number, pool.die, hits) if hits else self._kept([pool]) or pool
        if name and sides:
            return Name(name[1], dice)
        return die if dice == Pool(1, die) and not sides else dice

    def _die(self, sides: str) -> Die:
        if sides == "f":
            return Die("DF", (-1, 0, 1))
        number = 100 if sides in ("%", "00") else int(sides)
        if number < 2:
            raise self._refuse("has a die with fewer than two sides", "Did you mean D6 or D10?")
        if re.fullmatch("[3468]{2,3}", str(number)):
            throws = product(*("12345678"[: int(digit)] for digit in str(number)))
            return Die(f"D{number}", [int("".join(digits)) for digits in throws])
        return Die(f"D{number}", range(1, number + 1))

    def _thrown_again(self, die: Dice) -> Dice:
        if self._take(rf",? ?(?:{_REROLL}) (?:any |all )?"):
            on, often = self._faces(), self._take("once|repeatedly")
            die = Reroll(die, on, once=not (often and "repeatedly" in often[0]))
        elif short := self._take(rf"(r[ro]?){_COMPARED}"):
            # Roll20 has `r` without end and `ro` once. Foundry has `r` once and `rr` without end.
            roll20 = short[1] == "ro" or (short[1] == "r" and self.second)
            once = short[1] == "ro" if roll20 else short[1] == "r"
            die = Reroll(die, _compared(short[2], short[3], inclusive=roll20), once)
        while bound := self._take(r"(min|max) ?([0-9]+)"):
            die = Bounded(die, int(bound[2]), bound[1] == "min")
        return self._exploding(die) or die

    def _exploding(self, die: Dice) -> Dice | None:
        if self._take(rf",? ?(?:{_EXPLODE})\b"):
            on = self._faces() if re.match(rf" (?![0-9]+ times){_FACES}", self.words[self.at :]) else None
            return Explode(die, on, self._times())
        if marks := self._take(r"(!!?)(?:([<>]=?|=|)([0-9]+))?"):
            on = _compared(marks[2], marks[3], inclusive=True) if marks[3] else None
            return Explode(die, on, self._times(), compounds=marks[1] == "!!")
        if letters := self._take(rf"x(?!{_FACTOR})(o?)(?:{_COMPARED})?"):
            on = _compared(letters[2], letters[3]) if letters[3] else None
            return Explode(die, on, 1 if letters[1] else 0)
        return None

    def _times(self) -> int:
        often = self._take(r"(once)|twice|(?:up to |at most )?([1-9][0-9]*) times")
        return 0 if not often else 1 if often[1] else int(often[2] or 2)

    def _hits(self) -> Roll | None:
        if self._take(rf",? ?(?:{_COUNT})(?: (?:success(?:es)?|hits) on)?\b"):
            return self._faces()
        if foundry := self._take(rf"cs{_COMPARED}"):
            return _compared(foundry[1], foundry[2])
        if roll20 := self._take(r"([<>]=?|=) ?([0-9]+)"):
            return _compared(roll20[1], roll20[2], inclusive=True)
        return None

    def _faces(self) -> Roll:
        return read_roll(re.sub(r"(?<=[0-9])'?s\b", "", self._need(_FACES)[1]))

    def _kept(self, rolls: list[Dice]) -> Dice | None:
        if edge := self._take(r",? ?(\()?(?:with )?(dis)?advantage(?(1)\))"):
            [pool, *_] = rolls
            return self._best([Pool(2, pool.die)] if isinstance(pool, Pool) else rolls * 2, 1, not edge[2])
        worded = rf"({_KEEP})(?: the)?(?: ([0-9]+))? ({_END})(?: ([0-9]+))?"
        if found := self._take(rf",? ?(\()?{worded}(?(1)\))"):
            drops, count, high = found[2].startswith("d"), int(found[3] or found[5] or 1), _is_high(found[4])
        elif found := self._take(r"(k[hl]?|d[hl]|d(?=[0-9]))([0-9]*)(?![a-wyz])"):
            drops, count, high = found[1][0] == "d", int(found[2] or 1), found[1] in ("k", "kh", "dh")
        elif _number_of(rolls) > 1 and (found := self._take(r"- ?([lh])\b")):
            drops, count, high = True, 1, found[1] == "h"
        else:
            return None
        return (
            self._best(rolls, _number_of(rolls) - count, not high)
            if drops
            else self._best(rolls, count, high)
        )

    def _best(self, rolls: list[Dice], count: int, high: bool) -> Dice:
        number = _number_of(rolls)
        if not 0 < count <= number:
            raise self._refuse(
                "keeps no dice, or more than it rolls", f"Keep from 1 to {number} of the dice."
            )
        if count == number:
            return add(*((dice, 1) for dice in rolls))
        keep = count if high else -count
        if len(rolls) == 1 and isinstance(pool := rolls[0], Pool):
            return Pool(pool.number, pool.die, keep)
        return Best(tuple(rolls), keep)


def _number_of(rolls: list[Dice]) -> int:
    """Of one pool, its dice are kept. Of several rolls, their totals are."""
    return rolls[0].number if len(rolls) == 1 and isinstance(rolls[0], Pool) else len(rolls)


def _is_high(end: str) -> bool:
    return not end.startswith(("l", "w"))


def _compared(sign: str, number: str, inclusive: bool = False) -> Roll:
    """In Roll20, `>` and `<` include the number."""
    return read_roll(f"{sign}{'=' if inclusive and sign in ('<', '>') else ''}{number}")


def _counted(dice: Dice, hits: Roll) -> Dice:
    if isinstance(dice, Sum):
        return Sum(tuple((_counted(term, hits), times) for term, times in dice.terms), dice.plus)
    if isinstance(dice, Name) and not dice.pool:
        return Count(1, dice, hits)
    return Count(dice.number, dice.die, hits) if isinstance(dice, Pool) and not dice.keep else dice
