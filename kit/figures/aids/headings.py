"""The headings of an aid's rows and columns, as they are printed."""

from collections.abc import Iterator, Sequence

from kit.model.keys.counts import Amount
from kit.model.scenario import Scenario
from kit.model.tracks import Heading
from kit.names import fold
from kit.read.tree import Parsed
from kit.typeset.theme import ResolvedTheme


def owners(count: Amount, scenario: Scenario, theme: ResolvedTheme) -> list[str]:
    """Whose each of so many is; blank where it is nobody's."""
    return [name for name in _heads(count.per, scenario, theme) for _ in range(count.number)]


def _heads(per: str, scenario: Scenario, theme: ResolvedTheme) -> list[str]:
    """Players go by their sides' names, where each side has one."""
    if not per:
        return [""]
    count, sides = scenario.heads(per), [side.name for side in scenario.sides]
    if own := next((side for side in sides if fold(side) == fold(per)), None):
        return [f"{own} {number}" for number in range(1, count + 1)] if count > 1 else [own]
    if len(sides) == count:
        return [*sides]
    return [theme.say("Player {number}", number=number) for number in range(1, count + 1)]


def written_out(
    headings: Sequence[Parsed[Heading]], scenario: Scenario, theme: ResolvedTheme
) -> Iterator[tuple[str, Heading]]:
    """`1 per player` becomes the players' names."""
    for heading in headings:
        count = heading.meaning.several
        yield from (
            (name, heading.meaning) for name in (owners(count, scenario, theme) if count else [heading])
        )
