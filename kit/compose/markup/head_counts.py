"""How a scenario's map and counts change with the number of players."""

from collections.abc import Mapping
from typing import NamedTuple

from kit.figures.token.kinds import token_kinds
from kit.model.references import all_words
from kit.model.scenario import Scenario


class HeadCountChanges(NamedTuple):
    players: list[int]
    counts: list[tuple[str, list[int]]]  # each thing whose number changes, with that for each head count
    maps: list[str]  # keys for <edition of>; none if the map is always the same


def head_count_changes(editions: Mapping[str, Scenario]) -> HeadCountChanges:
    counted = [_counts(scenario) for scenario in editions.values()]
    names = dict.fromkeys(name for each in counted for name in each)
    rows = [(name, [each.get(name, 0) for each in counted]) for name in names]
    maps_differ = len({_map_shape(scenario) for scenario in editions.values()}) > 1
    return HeadCountChanges(
        [scenario.head_count for scenario in editions.values()],
        [(name, numbers) for name, numbers in rows if len(set(numbers)) > 1],
        [key for key, scenario in editions.items() if scenario.board and maps_differ],
    )


def _counts(scenario: Scenario) -> dict[str, int]:
    """What stands on the board counts for more than the tokens that are printed for it."""
    counts: dict[str, int] = {}
    for kind in token_kinds(scenario):
        counts[kind.token.name] = counts.get(kind.token.name, 0) + kind.copies
    for feature in scenario.board.all_features if scenario.board else ():
        if feature.count and feature.count.is_fixed:
            counts[feature.name] = feature.count.total(scenario.heads(feature.count.per))
    return counts


def _map_shape(scenario: Scenario) -> object:
    if not scenario.board:
        return None
    from kit.board.layout import lay_out_all

    parts = tuple(len(item.parts) for layout in lay_out_all(scenario) for item in layout.features)
    return tuple(all_words(scenario.board.node)), parts
