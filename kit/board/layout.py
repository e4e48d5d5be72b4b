"""Working out a whole board: each zone and feature after those that it is placed by."""

from dataclasses import replace

import shapely

from kit import limits, units
from kit.board import areas, markers, paths, rules
from kit.board.items import BoardItem, BoardLayout
from kit.board.resolver import BoardResolver, Waiting
from kit.findings import Code, Finding, InputError
from kit.model.board import Board
from kit.model.features import Feature
from kit.model.forms import (
    Cornered,
    Course,
    FeatureForm,
    InCorner,
    MarkerGrid,
    MarkerRing,
    MarkerRow,
    Ring,
    Share,
    Solid,
    Stretch,
    Strip,
)
from kit.model.positions import Whereabouts
from kit.model.scenario import Scenario


def lay_out_board(scenario: Scenario) -> BoardLayout:
    return scenario.derived(_lay_out)


def _lay_out(scenario: Scenario) -> BoardLayout:
    board = scenario.board
    assert board
    table = shapely.box(0, 0, *board.size[:2])
    if past := _past_limits(board):
        return BoardLayout(board, table, (), (past,))
    resolver, numbers = BoardResolver(scenario, board, table), range(len(board.entries))
    findings: list[Finding] = []
    for number in numbers:
        chain = [] if number in resolver.done else [number]
        while chain:
            resolver.number, resolver.per_player = chain[-1], False
            where, feature = board.whereabouts[chain[-1]], BoardItem(resolver.entry, "solid", ())
            try:
                feature = _lay_entry(resolver, where)
            except Waiting as waiting:
                if waiting.number not in chain:
                    chain.append(waiting.number)
                    continue
                findings.append(
                    _cycle([board.entries[n] for n in chain[chain.index(waiting.number) :]], waiting)
                )
            except InputError as refused:
                findings += refused.findings
            resolver.done[chain.pop()] = replace(feature, per_player=resolver.per_player, where=where)
    return BoardLayout(board, table, tuple(resolver.done[number] for number in numbers), tuple(findings))


def _past_limits(board: Board) -> Finding | None:
    if max(board.size[:2]) > limits.BOARD_FEET * 12 * units.INCH or min(board.size[:2]) < units.INCH:
        hint = f"Each side is from 1″ to {limits.BOARD_FEET}′. Note that \" is inches, and ' is feet."
        return Finding(board.place("size"), Code.LIMIT, "No table is this size", hint)
    if len(board.entries) > limits.BOARD_ENTRIES:
        hint = f"The most is {limits.BOARD_ENTRIES}. A set of markers counts as one."
        return Finding(
            board.entries[limits.BOARD_ENTRIES].at,
            Code.LIMIT,
            "The board has too many zones and features",
            hint,
        )
    return None


def _cycle(chain: list[Feature], waiting: Waiting) -> Finding:
    names = [f'"{entry.name}"' for entry in (*chain, chain[0])]
    message = f"{names[0]} is placed by " + (
        ", which is placed by ".join(names[1:]) if chain[1:] else "itself"
    )
    return Finding(waiting.at, Code.CYCLE, message, "Place one of them by the centre, an edge or a corner.")


def _lay_entry(resolver: BoardResolver, where: Whereabouts) -> BoardItem:
    entry = resolver.entry
    if where.mistakes:
        raise InputError(*where.mistakes)
    if where.form is None:
        return rules.lay_by_rules(resolver, where, None)
    feature = _lay_form(resolver, where.form, where)
    is_counted_out = not entry.count or markers.fixed_count(resolver) == len(feature.parts)
    if feature.kind == "markers" or (is_counted_out and not where.rules):
        return feature
    if isinstance(where.form, Solid) and not feature.is_zone:
        # With a count or a rule, `at` names the area in which the players place it.
        message = f'"{entry.name}" has a fixed place, so it takes no count or rule'
        hint = "Use `ring`, `grid` or `along` for a set of markers; or name an area, for the players to fill."
        feature = areas.named_area(
            resolver, where.form, Finding(entry.place("at"), Code.SCHEMA, message, hint)
        )
    return rules.lay_by_rules(resolver, where, replace(feature, per_player=resolver.per_player))


def _lay_form(resolver: BoardResolver, form: FeatureForm, where: Whereabouts) -> BoardItem:
    match form:
        case Solid():
            return areas.lay_solid(resolver, form, where.facing)
        case Cornered():
            return areas.lay_polygon(resolver, form)
        case Strip():
            return areas.lay_strip(resolver, form)
        case InCorner():
            return areas.lay_corner(resolver, form)
        case Share():
            return areas.lay_share(resolver, form)
        case Ring():
            return areas.lay_ring(resolver, form)
        case Course():
            return paths.lay_path(resolver, form)
        case Stretch():
            return paths.lay_stretch(resolver, form)
        case MarkerRow():
            return markers.lay_row(resolver, form)
        case MarkerRing():
            return markers.lay_circle(resolver, form)
        case MarkerGrid():
            return markers.lay_grid(resolver, form)
