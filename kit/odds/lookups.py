"""What a creature needs to roll, by the system pack's look-up tables and its own weapons."""

import re
from itertools import groupby
from typing import NamedTuple

from kit.dice.arithmetic import Versus
from kit.dice.chances.percent import percent
from kit.dice.chances.table import RollTable, chances
from kit.dice.chances.totals import totals_of
from kit.dice.plain import Unreadable
from kit.model.creatures import Item, Weapon
from kit.model.mechanics import Formula, Lookup
from kit.model.scenario import Scenario
from kit.model.system import System
from kit.odds.profiles import short_stat, spellings, typed_value, value_of

_OF_USER = re.compile(r"(?:as )?(?:user|wielder|bearer|own|[^\W\d]{1,2})? ?(?:([-+x]) ?([0-9]{1,4}))?")


class Need(NamedTuple):
    against: str  # such as 4–8; blank where the opponent does not matter
    need: str


class Needs(NamedTuple):
    title: str  # To hit
    stat: str  # the opponent's, such as WS
    cells: tuple[Need, ...]


def needs(creature: Item, scenario: Scenario) -> tuple[Needs, ...]:
    """A group for each look-up table and each value of it that the creature or its weapons have."""
    pack, groups = scenario.pack, []
    for lookup in pack.needs:
        own = value_of(creature.profile, lookup.mine, pack)
        users: dict[tuple[Need, ...], list[str]] = {}
        for weapon in creature.weapons or (None,):
            mine = _wielded(weapon, own, lookup.mine, pack) if weapon else own
            if mine is not None and (cells := _cells(lookup, mine, pack)):
                users.setdefault(cells, []).append(weapon.name if weapon else "")
        for cells, weapons in users.items():
            is_own = own is not None and cells == _cells(lookup, own, pack)
            is_for_all = len(weapons) == max(1, len(creature.weapons))
            title = str(lookup.name) if is_own and is_for_all else f"{lookup.name}: {', '.join(weapons)}"
            groups.append(Needs(title, short_stat(lookup.theirs, pack), cells))
    return tuple(groups)


def _wielded(weapon: Weapon, own: int | None, stat: str, pack: System) -> int | None:
    """A weapon's value is a number, or changes that of its user: `5`, `+1`, `User +1` or `as user`."""
    value = typed_value(weapon.profile, stat, pack)
    if value is None:
        return own
    if value.isdecimal() and len(value) < 10:
        return int(value)
    found = _OF_USER.fullmatch(value)
    if not found or own is None:
        return None
    return own * int(found[2]) if found[1] == "x" else own + int(f"{found[1]}{found[2]}" if found[1] else 0)


def _cells(lookup: Lookup, mine: int, pack: System) -> tuple[Need, ...]:
    def need(theirs: int) -> str:
        typed = next((case.need for case in lookup.table if case.holds(mine, theirs)), None)
        try:
            return (
                worked_out(typed.meaning, lookup, mine, theirs, pack)
                if typed and typed.meaning
                else str(typed or "")
            )
        except Unreadable:
            return ""

    cells = []
    for roll, same in groupby(lookup.values, need):
        first, *rest = same
        if roll:
            cells.append(Need(f"{first}{f'–{rest[-1]}' if rest else ''}" if lookup.theirs else "", roll))
    return tuple(cells)


def worked_out(formula: Formula, lookup: Lookup, mine: int, theirs: int, pack: System) -> str:
    """Raises `Unreadable`. An opposed roll gives the chance to win it, and a sum gives its number."""
    own = dict.fromkeys({"mine", *spellings(lookup.mine, pack)}, mine)
    other = dict.fromkeys({"theirs", *spellings(lookup.theirs, pack)}, theirs)
    phrase, named = formula.dice, pack.named_dice
    dice = phrase.dice(named, other | own)
    if isinstance(dice, Versus) and isinstance(second := phrase.dice(named, own | other), Versus):
        table = RollTable(Versus(dice.left, second.right), (formula.wins,))
        return percent(chances(table)[0])
    totals_of(dice)
    return str(dice).replace("-", "−") + formula.ending
