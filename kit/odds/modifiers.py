"""A chart's modifiers, with the amounts that they take from other charts."""

import re
from typing import NamedTuple

from kit.dice.afresh import with_die_letter
from kit.dice.chances.reach import Bonus
from kit.dice.expression import Say
from kit.dice.modifiers import Effect, signed
from kit.dice.plain import normalise
from kit.findings import Code, Finding, InputError, refuse
from kit.model.charts import Modifier
from kit.model.scenario import Scenario
from kit.names import fold
from kit.read.prose_marks import cells
from kit.read.suggestions import unknown_name


class Option(NamedTuple):
    """For print: `+1`, `per earlier search`, and the cap that its `max` gives, or blank."""

    amount: str
    condition: str
    cap: str
    effect: Effect
    modifier: Modifier

    def amount_said(self, say: Say) -> str:
        return with_die_letter(self.amount, say)

    def worded(self, say: Say) -> str:
        """The condition, with the words that join its keys in the kit's language."""
        if not self.condition:
            return say("to every roll") if self.effect.always else ""
        english = self.modifier.condition()
        if not self.condition.endswith(english):
            return self.condition
        return self.condition.removesuffix(english) + self.modifier.condition(say)


class ModifierGroup(NamedTuple):
    """One modifier, or several of which only one applies."""

    options: tuple[Option, ...]

    @property
    def exclusive(self) -> bool:
        return len(self.options) > 1


def group(modifier: Modifier, scenario: Scenario) -> ModifierGroup:
    """Raises `InputError`."""
    if isinstance(effect := modifier.effect, Finding):
        raise InputError(effect)
    if modifier.one_of:
        groups = (group(each, scenario) for each in modifier.one_of)
        options = [option for each in groups for option in each.options]
        if len(options) > 1:  # then none of them always applies
            options = [option._replace(effect=option.effect._replace(always=None)) for option in options]
        return ModifierGroup(tuple(options))
    effect = effect or _column(modifier, scenario)
    falls = min(effect.bonus.amounts) < 0
    cap = "" if modifier.cap is None else signed(-modifier.cap if falls else modifier.cap)
    return ModifierGroup((Option(effect.amount, effect.condition, cap, effect, modifier),))


def _column(modifier: Modifier, scenario: Scenario) -> Effect:
    chart = scenario.chart(modifier.from_)
    if not chart:
        raise InputError  # it is reported with the other unknown names
    columns = [fold(column) for column in chart.columns]
    if fold(modifier.column) not in columns:
        message = f'"{chart.name}" has no column "{modifier.column}"'
        hint = "Add it to that chart's `columns`."
        raise InputError(unknown_name(modifier.column, message, chart.columns, hint))
    amounts = set() if chart.outcomes else {0}
    for row in chart.outcomes:
        cell = normalise(cells(row.text, len(columns))[columns.index(fold(modifier.column))])
        if not re.fullmatch("[-+] ?[0-9]{1,4}|[0-9]{0,4}|-", cell):
            hint = f'Write one such as +1, 0 or -2 under "{modifier.column}".'
            refuse(row.at, Code.SCHEMA, f'"{cell}" is used as a modifier, but is not a number', hint)
        amounts.add(int(cell.replace(" ", "")) if cell.strip("-") else 0)
    shown = " … ".join(dict.fromkeys(map(signed, (min(amounts), max(amounts)))))
    bonus = Bonus(tuple(sorted(amounts | ({0} if modifier.if_ else set()))))
    return Effect(shown, modifier.condition(), bonus)
