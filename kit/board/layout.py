"""Working out a whole board: each zone and feature after those that it is placed by."""

from dataclasses import replace

import shapely

from kit import limits, units
from kit.board import areas, markers, paths, rules
from kit.board.arrangement import with_examples
from kit.board.cell_sets import as_squares, shape_of
from kit.board.cells.finish import with_true_shapes
from kit.board.cells.kinds import lay_in_cells
from kit.board.cells.rooms import solid_cells
from kit.board.cells.rules import lay_by_cell_rules
from kit.board.items import BoardItem, BoardLayout
from kit.board.resolver import BoardResolver, Waiting
from kit.board.spaces import CellSpace, TableSpace
from kit.findings import Code, Finding, InputError, refuse
from kit.model.board import Layout
from kit.model.board.features import Feature
from kit.model.board.forms import (
    Cornered,
    Course,
    Covering,
    Doorway,
    FeatureForm,
    InCorner,
    MarkerGrid,
    MarkerRing,
    MarkerRow,
    Markers,
    Ring,
    Share,
    Solid,
    Stretch,
    Strip,
)
from kit.model.board.positions import Whereabouts
from kit.model.scenario import Scenario


def lay_out_all(scenario: Scenario) -> tuple[BoardLayout, ...]:
    """One for each of the board's layouts; or one for the board, if it has none."""
    return scenario.derived(_lay_out_all)


def lay_out_board(scenario: Scenario, layout: int = 0) -> BoardLayout:
    return lay_out_all(scenario)[layout]


def _lay_out_all(scenario: Scenario) -> tuple[BoardLayout, ...]:
    return tuple(_lay_out(scenario, each) for each in scenario.board.every_layout) if scenario.board else ()


def _lay_out(scenario: Scenario, board: Layout) -> BoardLayout:
    grid, table = board.cells, shapely.box(0, 0, *board.size[:2])
    if past := _past_limits(board):
        return BoardLayout(board, table, (), (past,))
    if not grid:
        features, findings = _lay_entries(BoardResolver(scenario, board, table))
        features, unplaced = with_examples(features, TableSpace(features, table))
        return BoardLayout(board, table, tuple(features), (*findings, *unplaced))
    features, findings = _lay_entries(
        BoardResolver(scenario, board, shapely.box(0, 0, *as_squares(grid).extent))
    )
    solid = frozenset(solid_cells(features, grid))
    features, unplaced = with_examples(with_true_shapes(features, grid), CellSpace(features, grid, solid))
    return BoardLayout(board, shape_of(grid.cells, grid), tuple(features), (*findings, *unplaced), solid)


def _lay_entries(resolver: BoardResolver) -> tuple[list[BoardItem], list[Finding]]:
    board, numbers = resolver.board, range(len(resolver.board.entries))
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
            resolver.shapes += len(feature.parts) + (feature.allowed.most if feature.allowed else 0)
    return [resolver.done[number] for number in numbers], findings


def _past_limits(board: Layout) -> Finding | None:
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
    entry, grid, form = resolver.entry, resolver.board.cells, where.form
    if where.mistakes:
        raise InputError(*where.mistakes)
    region = None
    if form:
        region = lay_in_cells(resolver, grid, form, where) if grid else _lay_form(resolver, form)
        is_counted_out = not entry.count or markers.fixed_count(resolver) == len(region.parts)
        if isinstance(form, Markers) or (is_counted_out and not where.rules):
            return region
        if isinstance(form, Solid) and not resolver.is_zone:
            # With a count or a rule, `at` names the area in which the players place it.
            region = areas.named_areas(resolver, form.places)
        if not region:
            message = f'"{entry.name}" has a fixed place, so it takes no count or rule'
            hint = "Use `ring`, `grid` or `along` for a set of markers; or name an area to fill."
            refuse(entry.place("at"), Code.SCHEMA, message, hint)
        region = replace(region, per_player=resolver.per_player)
    resolver.afford(resolver.most, entry.place("count"))
    return lay_by_cell_rules(resolver, grid, region) if grid else rules.lay_by_rules(resolver, region)


def _lay_form(resolver: BoardResolver, form: FeatureForm) -> BoardItem:
    assert not isinstance(form, Doorway)
    match form:
        case Solid():
            return areas.lay_solid(resolver, form)
        case Covering():
            return areas.lay_covering(resolver, form)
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
