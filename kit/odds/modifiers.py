"""A chart's modifiers, with the amounts that they take from other charts."""

import re
from collections.abc import Callable
from typing import NamedTuple

from kit.dice.modifiers import Effect, signed
from kit.dice.plain import normalise
from kit.dice.reach import Bonus
from kit.findings import Code, Finding, InputError, refuse
from kit.model.charts import Modifier
from kit.model.scenario import Scenario
from kit.names import fold
from kit.read.prose_marks import cells
from kit.read.suggestions import unknown_name


class Option(NamedTuple):
    """An `Effect`, as templates take it."""

    amount: str
    condition: str
    cap: str
    bonus: Bonus
    keyed: Modifier | None = None  # where our own words join its keys into a condition

    def worded(self, say: Callable[..., str]) -> str:
        """The condition, in the author's own wording for the fixed words."""
        return self.keyed.condition(say) if self.keyed else self.condition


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


def group(modifier: Modifier, scenario: Scenario) -> ModifierGroup:
    """Raises `InputError`."""
    if isinstance(effect := modifier.effect, Finding):
        raise InputError(effect)
    if modifier.one_of:
        groups = (group(each, scenario) for each in modifier.one_of)
        return ModifierGroup(tuple(option for each in groups for option in each.options))
    worded_by_keys = modifier.add if effect else not modifier.text
    effect = effect or _column(modifier, scenario)
    keyed = worded_by_keys and effect.condition == modifier.condition()
    return ModifierGroup((Option(*effect, modifier if keyed else None),))


def _column(modifier: Modifier, scenario: Scenario) -> Effect:
    chart = scenario.chart(modifier.from_)
    if not chart:
        raise InputError  # it is reported with the other unknown names
    columns = [fold(column) for column in chart.columns]
    if fold(modifier.column) not in columns:
        message = f'"{chart.name}" has no column "{modifier.column}"'
        hint = "Add it to that chart's `columns`."
        raise InputError(unknown_name(modifier.column, message, chart.columns, hint))
    amounts = {0} if modifier.if_ or not chart.outcomes else set()
    for row in chart.outcomes:
        cell = normalise(cells(row.text, len(columns))[columns.index(fold(modifier.column))])
        if not re.fullmatch("[-+] ?[0-9]{1,4}|[0-9]{0,4}|-", cell):
            hint = f'Write one such as +1, 0 or -2 under "{modifier.column}".'
            refuse(row.at, Code.SCHEMA, f'"{cell}" is used as a modifier, but is not a number', hint)
        amounts.add(int(cell.replace(" ", "")) if cell.strip("-") else 0)
    shown = " … ".join(dict.fromkeys(map(signed, (min(amounts), max(amounts)))))
    return Effect(shown, modifier.text or modifier.condition(), "", Bonus(tuple(amounts)))
