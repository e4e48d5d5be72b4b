"""What is wrong with a board once everything has its place."""

from collections.abc import Iterator

import shapely

from kit.board.cells.rooms import shut_rooms, stray_doors
from kit.board.items import SLACK, BoardItem, BoardLayout
from kit.board.shapes import merge
from kit.findings import Code, Finding
from kit.model.scenario import Scenario
from kit.names import fold
from kit.units import show_distance


def all_faults(layout: BoardLayout, scenario: Scenario) -> Iterator[Finding]:
    yield from (*layout.findings, *_off_board(layout), *_overlaps(layout), *_unprintable(layout))
    yield from _too_few_tokens(layout, scenario)
    if layout.board.cells and not layout.findings:
        yield from shut_rooms(layout.features, layout.board.cells)
        yield from stray_doors(layout.features, layout.board.cells)


def _off_board(layout: BoardLayout) -> Iterator[Finding]:
    _, _, width, height = layout.table.bounds
    for feature in layout.features:
        if not feature.parts or feature.parts[0].cells:
            continue
        left, top, right, bottom = shapely.total_bounds([part.shape for part in feature.parts]).tolist()
        past = {"north": -top, "east": right - width, "south": bottom - height, "west": -left}
        edge = max(past, key=past.__getitem__)
        if past[edge] > SLACK:
            unit = layout.board.unit
            message = f'"{feature.entry.name}" reaches {show_distance(past[edge], unit)} past the {edge} edge'
            wide = width + 2 * max(0, past["east"], past["west"])
            deep = height + 2 * max(0, past["north"], past["south"])
            larger = f"{show_distance(wide, unit)} x {show_distance(deep, unit)}"
            hint = f"Move it, make it smaller, or use a table of {larger}."
            yield Finding(feature.entry.at, Code.OFF_BOARD, message, hint)


def _unprintable(layout: BoardLayout) -> Iterator[Finding]:
    """A mat or a close-up needs an area to show. What the players place can be a mat if it has a size."""
    for feature in () if layout.findings else layout.features:
        entry, is_tile = feature.entry, feature.kind == "placed" and feature.entry.size
        if not (feature.parts and feature.parts[0].shape.area):
            for word, asked in (
                ("map", entry.map and not (is_tile and entry.mat)),
                ("walls", entry.walls and feature.kind != "path"),
                ("mat", entry.mat and not is_tile),
                ("close up", entry.close_up),
            ):
                if asked:
                    hint = f"Give it a fixed place and a size or a width, or delete `{word}`."
                    yield Finding(entry.place(word), Code.SCHEMA, f'"{entry.name}" has no area to show', hint)


def _too_few_tokens(layout: BoardLayout, scenario: Scenario) -> Iterator[Finding]:
    tokens = {fold(token.name): token for token in scenario.tokens if not (token.faces or token.chart)}
    for feature in (each for each in layout.features if not each.is_zone):
        token = tokens.get(fold(feature.entry.name))
        needed = (
            feature.allowed.most if feature.allowed else 1 if feature.where.is_choice else len(feature.parts)
        )
        if token and 0 < (printed := token.count.total(scenario.heads(token.count.per))) < needed:
            message = f'The board needs up to {needed} of "{token.name}", but its count is {printed}'
            hint = f"Give the token `count: {feature.entry.typed('count') or needed}`."
            yield Finding(token.place("count"), Code.INCOMPLETE, message, hint)


def side_of(feature: BoardItem) -> str:
    entry = feature.entry
    return fold(entry.side or entry.name)


def _overlaps(layout: BoardLayout) -> Iterator[Finding]:
    """Zones of different sides that share ground. Each is reported against the first that it meets."""
    zones = [
        (feature, seat, merge(parts).buffer(-SLACK))
        for feature in layout.features
        if feature.is_zone and feature.parts
        for seat, parts in enumerate(
            [[part] for part in feature.parts] if feature.per_player else [feature.parts]
        )
    ]
    tree = shapely.STRtree([shape for *_, shape in zones])
    for number, (feature, seat, shape) in enumerate(zones):
        for earlier in sorted(tree.query(shape, "intersects").tolist()):
            other, other_seat, _ = zones[earlier]
            if earlier < number and (side_of(other), other_seat) != (side_of(feature), seat):
                name = feature.entry.name
                message = (
                    f'The players\' "{name}" zones overlap each other'
                    if other is feature
                    else f'The zones "{name}" and "{other.entry.name}" overlap'
                )
                hint = "Make one shallower, or give it a `length`. Zones with the same `side` may overlap."
                yield Finding(feature.entry.at, Code.OVERLAP, message, hint)
                break
