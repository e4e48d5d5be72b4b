"""The headings of an aid's rows and columns, as they are printed."""

from collections.abc import Iterator, Sequence

from kit.model.counts import Amount
from kit.model.scenario import Scenario
from kit.model.tracks import Heading
from kit.read.tree import Parsed
from kit.typeset.theme import ResolvedTheme


def player_names(scenario: Scenario, theme: ResolvedTheme) -> list[str]:
    return [theme.say("Player {number}", number=number) for number in range(1, scenario.head_count + 1)]


def owners(count: Amount, scenario: Scenario, theme: ResolvedTheme) -> list[str]:
    """Whose each of so many is; blank where it is nobody's."""
    names = player_names(scenario, theme) if count.per else [""]
    return [name for name in names for _ in range(count.number)]


def written_out(
    headings: Sequence[Parsed[Heading]], scenario: Scenario, theme: ResolvedTheme
) -> Iterator[tuple[str, Heading]]:
    """`1 per player` becomes the players' names."""
    for heading in headings:
        count = heading.meaning.count
        yield from ((name, heading.meaning) for name in (owners(count, scenario, theme) if count else [heading]))
