"""What is wrong with a board once everything has its place."""

from collections.abc import Iterator

import shapely

from kit.board.plan import SLACK, BoardItem, BoardLayout, distance
from kit.board.shapes import merged
from kit.findings import Code, Finding
from kit.model.board import Zone
from kit.model.scenario import Scenario
from kit.names import fold


def off_board(plan: BoardLayout) -> Iterator[Finding]:
    _, _, width, height = plan.table.bounds
    for piece in plan.pieces:
        if not piece.parts:
            continue
        left, top, right, bottom = shapely.total_bounds([part.shape for part in piece.parts]).tolist()
        past = {"north": -top, "east": right - width, "south": bottom - height, "west": -left}
        edge = max(past, key=past.__getitem__)
        if past[edge] > SLACK:
            unit = plan.board.unit
            message = f'"{piece.entry.name}" reaches {distance(past[edge], unit)} past the {edge} edge'
            wide = width + 2 * max(0, past["east"], past["west"])
            deep = height + 2 * max(0, past["north"], past["south"])
            larger = f"{distance(wide, unit)} x {distance(deep, unit)}"
            hint = f"Move it, make it smaller, or use a table of {larger}."
            yield Finding(piece.entry.at, Code.OFF_BOARD, message, hint)


def unprintable(plan: BoardLayout) -> Iterator[Finding]:
    """A mat or a close-up needs an area to show. What the players place can be a mat if it has a size."""
    for piece in () if plan.findings else plan.pieces:
        entry = piece.entry
        if not (piece.parts and piece.parts[0].shape.area):
            for word, asked in (
                ("mat", entry.mat and not (piece.kind == "placed" and entry.size)),
                ("close up", entry.close_up),
            ):
                if asked:
                    hint = f"Give it a fixed place and a size or a width, or delete `{word}`."
                    yield Finding(entry.place(word), Code.SCHEMA, f'"{entry.name}" has no area to show', hint)


def too_few_tokens(plan: BoardLayout, scenario: Scenario) -> Iterator[Finding]:
    tokens = {fold(token.name): token for token in scenario.tokens if not (token.faces or token.chart)}
    for piece in (each for each in plan.pieces if not each.is_zone):
        token = tokens.get(fold(piece.entry.name))
        needed = piece.allowed.most if piece.allowed else len(piece.parts)
        if token and 0 < (printed := token.count.total(scenario.head_count)) < needed:
            message = f'The board needs up to {needed} of "{token.name}", but its count is {printed}'
            hint = f"Give the token `count: {piece.entry.count or needed}`."
            yield Finding(token.place("count"), Code.INCOMPLETE, message, hint)


def side_of(piece: BoardItem) -> str:
    entry = piece.entry
    return fold((isinstance(entry, Zone) and entry.side) or entry.name)


def overlaps(plan: BoardLayout) -> Iterator[Finding]:
    """Zones of different sides that share ground. Each is reported against the first that it meets."""
    zones = [
        (piece, seat, merged(parts).buffer(-SLACK))
        for piece in plan.pieces
        if piece.is_zone and piece.parts
        for seat, parts in enumerate([[part] for part in piece.parts] if piece.per_player else [piece.parts])
    ]
    tree = shapely.STRtree([shape for *_, shape in zones])
    for number, (piece, seat, shape) in enumerate(zones):
        for earlier in sorted(tree.query(shape, "intersects").tolist()):
            other, other_seat, _ = zones[earlier]
            if earlier < number and (side_of(other), other_seat) != (side_of(piece), seat):
                name = piece.entry.name
                message = (
                    f'The players\' "{name}" zones overlap each other'
                    if other is piece
                    else f'The zones "{name}" and "{other.entry.name}" overlap'
                )
                hint = "Make one shallower, or give it a `length`. Zones with the same `side` may overlap."
                yield Finding(piece.entry.at, Code.OVERLAP, message, hint)
                break
