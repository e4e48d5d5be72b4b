"""A system pack's tests, ordinary profile and look-up tables: each can be worked out."""

from collections.abc import Iterator

from kit.dice.arithmetic import Versus
from kit.dice.plain import Unreadable
from kit.findings import Code, Finding
from kit.model.mechanics import Test
from kit.model.system import System
from kit.names import fold
from kit.odds.lookups import worked_out
from kit.odds.profiles import pass_chance, short_stat
from kit.read.suggestions import unknown_name


def check_mechanics(pack: System) -> Iterator[Finding]:
    for test in pack.tests:
        yield from _test(test, pack)
    columns = [short for short, _ in pack.profile]
    for stat, _ in pack.ordinary if columns else ():
        if fold(short_stat(stat, pack)) not in map(fold, columns):
            yield unknown_name(stat, f'A profile has no column "{stat}"', columns, "Add it under `profile`.")
    for lookup in pack.needs:
        for case in lookup.table:
            try:
                if case.need.meaning:
                    worked_out(case.need.meaning, lookup, lookup.values[0], lookup.values[-1], pack)
            except Unreadable as error:
                hint = "Write a roll such as 4+, a sum such as 7 + theirs - mine, or D20+mine vs D20+theirs."
                yield error.finding(case.need.at)._replace(
                    hint=error.hint if error.code == Code.LIMIT else hint
                )


def _test(test: Test, pack: System) -> Iterator[Finding]:
    phrase = test.dice.meaning
    try:
        for value in (test.values[0], test.values[-1]):
            pass_chance(test, value, pack)
    except Unreadable as error:
        yield error.finding(test.need.at if error.code == Code.BAD_ROLL and test.need else test.dice.at)
        return
    has_stat = bool(phrase.other_names(pack.named_dice))
    if has_stat and not (test.need or isinstance(phrase.notation, Versus)):
        message = f'"{test.name}" has its characteristic in its dice, but no target'
        yield Finding(test.dice.at, Code.SCHEMA, message, "Add one, such as `need: 12+`.")
    elif test.need and not has_stat:
        message = f'"{test.name}" has a target, so its characteristic changes nothing'
        hint = f"Name it in the dice, as in {test.dice}+{test.stat or test.name}; or delete `need`."
        yield Finding(test.need.at, Code.SCHEMA, message, hint)
