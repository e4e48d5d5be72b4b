"""A chart's modifiers: what each adds, when, and how often."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from kit.dice.notation import read_dice
from kit.dice.plain import Unreadable, normalise
from kit.dice.reach import Bonus
from kit.dice.totals import totals_of
from kit.findings import Code, Finding, InputError, Location
from kit.limits import MODIFIED_TOTALS
from kit.model.charts import Modifier
from kit.model.scenario import Scenario
from kit.names import did_you_mean, fold
from kit.read.prose_marks import cells


class Option(NamedTuple):
    """For print: `+1`, `per earlier search` (the author's prose), and a cap such as `+3`, or blank."""

    amount: str
    condition: str
    cap: str
    bonus: Bonus
    keyed: Modifier | None = None  # where our own words join its keys into a condition

    def worded(self, say: Callable[..., str]) -> str:
        """The condition, in the author's own wording for the fixed words."""
        return _condition(self.keyed, say) if self.keyed else self.condition


def _condition(modifier: Modifier, say: Callable[..., str] = str.format) -> str:
    """Its keys joined into words; by default, English ones."""
    per = modifier.per and say("per {thing}", thing=modifier.per)
    if_ = modifier.if_ and say("if {condition}", condition=modifier.if_)
    source = modifier.from_ and f"[[{modifier.from_}]]: {modifier.column}"
    return ", ".join(filter(None, [source or per, if_, modifier.text]))


class ModifierGroup(NamedTuple):
    """One modifier, or several of which only one applies."""

    options: tuple[Option, ...]

    @property
    def exclusive(self) -> bool:
        return len(self.options) > 1

    @property
    def bonus(self) -> Bonus:
        amounts = {amount for option in self.options for amount in option.bonus.amounts}
        steps = {step for option in self.options for step in option.bonus.endless}
        return Bonus(tuple(sorted(amounts)), tuple(sorted(steps)))


_SIGN = "[-+‐‑‒–—−]"
_AMOUNT = r"[0-9]{0,3}D[0-9]{1,3}(?:[-+][0-9]{1,3})?|[0-9]{1,9}"
_LEADING = re.compile(rf"\**(?:({_SIGN}|add |subtract |)\s?({_AMOUNT}))\b\**[:,]?\s*(.*)", re.I | re.S)
_TRAILING = re.compile(rf"(.*?)[:,]?\s\(?({_SIGN}|(?=0))({_AMOUNT})\)?\.?", re.I | re.S)
_UNKNOWN = re.compile(rf"({_SIGN}|add |subtract )\s?(\D.*)", re.I | re.S)
_CAP = re.compile(
    rf"""[,;]?\s\(?(?:
        (?:(?:up|down)\ )?to\ an?\ (?:max|min)\w*(?:\ of)?\s{_SIGN}?
      | (?:max\w*|min\w*|cap|capped\ at|at\ most)[.:]?(?:\ of)?\s{_SIGN}?
      | (?:up|down)\ to\s{_SIGN}?
    )([0-9]{{1,9}})(?:\ in\ (?:all|total))?\)?\.?$""",
    re.I | re.VERBOSE,
)
_REPEATS = re.compile(r"(?:to (?:the |this )?\w+ )?(?:per|each|(?:for )?(?:each|every))\b", re.I)
_FORMS = "Write it as `+1 if he is wounded`, or `+1 per earlier search, up to +3`."


def group(modifier: Modifier, scenario: Scenario) -> ModifierGroup:
    """Raises `Refused`."""
    if modifier.one_of:
        if modifier.text or modifier.add or modifier.from_:
            raise _refused(modifier.at, "`one of` cannot stand beside an amount", "Move that into the list.")
        return ModifierGroup(
            tuple(option for each in modifier.one_of for option in group(each, scenario).options)
        )
    try:
        return ModifierGroup(
            (_column(modifier, scenario) if modifier.from_ or modifier.column else _option(modifier),)
        )
    except Unreadable as error:
        raise _refused(
            (modifier.add or modifier.text or modifier).at, error.message, error.hint, error.code
        ) from None


def _refused(at: Location, message: str, hint: str, code: Code = Code.SCHEMA) -> InputError:
    return InputError(Finding(at, code, message, hint))


def _option(modifier: Modifier) -> Option:
    if not (modifier.add or modifier.if_ or modifier.per or modifier.max):
        return _short(str(modifier.text).strip())
    if not modifier.add:
        raise _refused(modifier.at, "This modifier has no amount", "Add a line such as `add: +1`.")
    cap = re.fullmatch(rf"{_SIGN}?([0-9]{{1,9}})", modifier.max)
    if modifier.max and not (cap and modifier.per):
        raise _refused(modifier.max.at, "`max` takes a number, and goes with `per`", "Write `max: +3`.")
    condition = _condition(modifier)
    if (found := _LEADING.fullmatch(modifier.add)) and not found[3]:
        return _built(found[1], found[2], condition, int(cap[1]) if cap else None)._replace(keyed=modifier)
    return _short(f"{modifier.add} {condition}".strip())


@lru_cache(maxsize=4096)
def _short(text: str) -> Option:
    found = _CAP.search(text) if len(text) < 2000 else None
    cap, rest = (int(found[1]), text[: found.start()]) if found else (None, text)
    if found and not re.search(r"\b(per|each|every)\b|^\W+[^\W\d]", rest, re.I):  # "if he carries up to 3"
        cap, rest = None, text
    leading, trailing = _LEADING.fullmatch(rest), _TRAILING.fullmatch(rest)
    if leading and (leading[1] or not trailing):
        sign, amount, condition = leading.groups()
    elif trailing:
        condition, sign, amount = trailing.groups()
    elif unknown := _UNKNOWN.fullmatch(rest):  # such as `+ his Strength`, which may be any number
        step = _direction(unknown[1])
        return _built(unknown[1], "1", "per", cap)._replace(
            amount="+" if step > 0 else "−", condition=unknown[2]
        )
    else:
        raise Unreadable(Code.SCHEMA, "This modifier does not say what it adds", _FORMS)
    return _built(sign, amount, condition, cap)


def _direction(sign: str) -> int:
    return 1 if sign.lower() in ("", "+", "add ") else -1


def _built(sign: str, amount: str, condition: str, cap: int | None) -> Option:
    way = _direction(sign)
    sizes = [int(amount)] if amount.isdigit() else totals_of(read_dice(amount)).numbers
    shown = signed(way * int(amount)) if amount.isdigit() else f"{'+' if way > 0 else '−'}{amount.upper()}"
    if max(sizes[-1], cap or 0) > MODIFIED_TOTALS:
        raise Unreadable(Code.LIMIT, "This modifier is too large", f"The most is {MODIFIED_TOTALS:,}.")
    if cap is None and not _REPEATS.match(condition):
        amounts = [*sizes, 0] if condition else sizes
        return Option(shown, condition, "", Bonus(tuple(way * each for each in amounts)))
    step = sizes[0] if len(sizes) == 1 else 1
    if cap is None or not step:
        return Option(shown, condition, "", Bonus((0,), (way * step,) if step else ()))
    capped = Bonus(tuple(way * each for each in (*range(0, cap, step), cap)))
    return Option(shown, condition, signed(way * cap), capped)


def _column(modifier: Modifier, scenario: Scenario) -> Option:
    chart = scenario.chart(modifier.from_)
    if not (modifier.from_ and modifier.column):
        raise _refused(
            modifier.at, "`from` and `column` go together", "Name a chart, and one of its columns."
        )
    if not chart:
        hint = did_you_mean(modifier.from_, [each.name for each in scenario.charts], "Add it under `charts`.")
        raise _refused(modifier.from_.at, f'There is no chart "{modifier.from_}"', hint, Code.UNKNOWN_REF)
    columns = [fold(column) for column in chart.columns]
    if fold(modifier.column) not in columns:
        hint = did_you_mean(modifier.column, chart.columns, "Add it to that chart's `columns`.")
        message = f'"{chart.name}" has no column "{modifier.column}"'
        raise _refused(modifier.column.at, message, hint, Code.UNKNOWN_REF)
    amounts = {0} if modifier.if_ or not chart.outcomes else set()
    for row in chart.outcomes:
        cell = normalise(cells(row.text, len(columns))[columns.index(fold(modifier.column))])
        if not re.fullmatch("[-+] ?[0-9]{1,4}|[0-9]{0,4}|-", cell):
            message = f'"{cell}" is used as a modifier, but is not a number'
            raise _refused(row.at, message, f'Write one such as +1, 0 or -2 under "{modifier.column}".')
        amounts.add(int(cell.replace(" ", "")) if cell.strip("-") else 0)
    shown = " … ".join(dict.fromkeys(map(signed, (min(amounts), max(amounts)))))
    condition = modifier.text or _condition(modifier)
    return Option(shown, condition, "", Bonus(tuple(amounts)), None if modifier.text else modifier)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
