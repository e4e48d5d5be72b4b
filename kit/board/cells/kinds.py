"""The cells that each kind of zone and feature fills."""

import math
from dataclasses import replace

from kit.board import areas, markers
from kit.board.cell_sets import cell_under, cells_in, cells_where, joined_groups, part_of, steps_from_parts
from kit.board.cells.paths import lay_cell_path, lay_cell_stretch
from kit.board.cells.placing import locate_cells, ring_of_cells, true_ways, whole_cells
from kit.board.items import BoardItem, Kind, Part
from kit.board.places import anchors_at
from kit.board.resolver import BoardResolver
from kit.findings import Code, refuse
from kit.model.board import forms
from kit.model.board.positions import Whereabouts
from kit.places.grids import BoardGrid, Cell
from kit.places.values import Target


def lay_in_cells(
    resolver: BoardResolver, grid: BoardGrid, form: forms.FeatureForm, where: Whereabouts
) -> BoardItem:
    entry = resolver.entry
    for word in ("depth", "length", "within", "beyond", "width", "spacing"):
        whole_cells(getattr(entry, word), grid, entry.place(word))
    for word in ("angle", "measure", *(() if entry.corner else ("shape",))):
        if getattr(entry, word):
            refuse(
                entry.place(word), Code.SCHEMA, f"`{word}` means nothing on a board of cells", "Delete it."
            )
    feature = _lay_form(resolver, grid, form)
    for cell in (cell for part in feature.parts for cell in part.cells if not grid.holds(cell)):
        edge = (
            "west"
            if cell[0] < 0
            else "north"
            if cell[1] < 0
            else "east"
            if cell[0] >= grid.columns
            else "south"
        )
        hint = (
            f"Move it, or make it smaller. The last cell is {grid.name((grid.columns - 1, grid.rows - 1))}."
        )
        refuse(entry.at, Code.OFF_BOARD, f'"{entry.name}" reaches past the {edge} edge', hint)
    if facing := where.facing:
        ways = [true_ways(resolver, grid, part, facing.meaning, facing.at) for part in feature.parts]
        parts = [
            part._replace(facing=next(iter(own), None)) for part, own in zip(feature.parts, ways, strict=True)
        ]
        feature = replace(feature, parts=tuple(parts))
    return replace(feature, spans=(), guides=())


def _lay_form(resolver: BoardResolver, grid: BoardGrid, form: forms.FeatureForm) -> BoardItem:
    match form:
        case forms.Solid():
            return _solid(resolver, grid, form)
        case forms.Doorway(pairs):
            return BoardItem(resolver.entry, "door", tuple(part_of(pair.meaning, grid) for pair in pairs))
        case forms.Covering():
            return _covering(resolver, grid, form)
        case forms.Cornered():
            feature = areas.lay_polygon(resolver, form)
            return _snap(resolver, grid, feature, margin=grid.size / 4)
        case forms.Strip():
            return _snap(
                resolver, grid, areas.lay_strip(resolver, form._replace(depth=form.depth or grid.size))
            )
        case forms.InCorner(shape="round"):
            tips = [part for phrase in form.corners for part in resolver.targets(phrase.meaning, phrase.at)]
            reach = round(form.width / grid.size)
            return _of_cells(
                resolver, grid, "area", [cells_where(steps_from_parts([tip], grid) <= reach) for tip in tips]
            )
        case forms.InCorner():
            return _snap(resolver, grid, areas.lay_corner(resolver, form), margin=grid.size / 8)
        case forms.Share():
            return _snap(resolver, grid, areas.lay_share(resolver, form))
        case forms.Ring():
            return _ring(resolver, grid, form)
        case forms.Course():
            return lay_cell_path(resolver, grid, form)
        case forms.Stretch():
            return lay_cell_stretch(resolver, grid, form)
        case forms.MarkerRow() | forms.MarkerRing() | forms.MarkerGrid():
            cells = _marker_cells(resolver, grid, form)
            if len(set(cells)) < len(cells):
                message = f'The {len(cells)} of "{resolver.entry.name}" do not each have a cell'
                refuse(
                    resolver.entry.place("count"), Code.NO_ROOM, message, "Use fewer, or give them more room."
                )
            return _of_cells(resolver, grid, "markers", [[cell] for cell in cells])


def _of_cells(resolver: BoardResolver, grid: BoardGrid, kind: Kind, groups: list[list[Cell]]) -> BoardItem:
    entry = resolver.entry
    resolver.afford(len(groups), entry.at)
    if not all(groups):
        refuse(entry.at, Code.NO_ROOM, f'"{entry.name}" fills no cell', "Make it larger, or name its cells.")
    return BoardItem(entry, kind, tuple(part_of(group, grid) for group in groups))


def _snap(resolver: BoardResolver, grid: BoardGrid, feature: BoardItem, margin: float = 0.0) -> BoardItem:
    """Each part takes the cells whose middles it covers."""
    groups = [cells_in(part.shape.buffer(margin), grid) for part in feature.parts]
    snapped = _of_cells(resolver, grid, feature.kind, groups)
    parts = [new._replace(facing=old.facing) for new, old in zip(snapped.parts, feature.parts, strict=True)]
    return replace(snapped, parts=tuple(parts))


def _solid(resolver: BoardResolver, grid: BoardGrid, form: forms.Solid) -> BoardItem:
    """Cells of terrain that touch are one piece of it. Anything else stands by itself in each place."""
    entry, groups = resolver.entry, []
    for phrase in form.places:
        groups += locate_cells(resolver, grid, phrase.meaning, phrase, entry.size)
        resolver.afford(len(groups), phrase.at)
    if entry.is_terrain and not (entry.numbered or entry.count or resolver.where.is_choice):
        groups = joined_groups(dict.fromkeys(cell for group in groups for cell in group), grid)
    stands = not entry.is_terrain and all(len(group) == 1 for group in groups)
    return _of_cells(resolver, grid, "markers" if stands and not resolver.is_zone else "solid", groups)


def _covering(resolver: BoardResolver, grid: BoardGrid, form: forms.Covering) -> BoardItem:
    parts = [part for phrase in form.areas for part in resolver.targets(phrase.meaning, phrase.at)]
    groups = [list(part.cells) or _cells_of(part, grid) for part in parts]
    if not (resolver.per_player or resolver.where.is_choice):
        groups = joined_groups(dict.fromkeys(cell for group in groups for cell in group), grid)
    return _of_cells(resolver, grid, "area", groups)


def _cells_of(part: Part, grid: BoardGrid) -> list[Cell]:
    """Those of an area, or those along an edge."""
    return cells_where(steps_from_parts([part], grid) <= bool(part.inward))


def _ring(resolver: BoardResolver, grid: BoardGrid, form: forms.Ring) -> BoardItem:
    anchors: list[Part] = []
    for phrase in form.anchors:
        if isinstance(phrase.meaning, Target):
            anchors += anchors_at(resolver, phrase.meaning, phrase)
        else:
            anchors += [
                part_of(group, grid) for group in locate_cells(resolver, grid, phrase.meaning, phrase)
            ]
    within, beyond = round(form.within / grid.size) or math.inf, round(form.beyond / grid.size) or -1
    groups = []
    for group in [[anchor] for anchor in anchors] if resolver.per_player or len(anchors) < 2 else [anchors]:
        steps = steps_from_parts(group, grid)
        groups.append(cells_where((beyond < steps) & (steps <= within)))
    return _of_cells(resolver, grid, "range", groups)


def _marker_cells(resolver: BoardResolver, grid: BoardGrid, form: forms.Markers) -> list[Cell]:
    entry = resolver.entry
    if isinstance(form, forms.MarkerGrid):
        # Markers two cells apart have one cell between them.
        gap = form.spacing and form.spacing - grid.size * 0.9999
        return [
            cell_under(part.centre, grid)
            for part in markers.lay_grid(resolver, form._replace(spacing=gap)).parts
        ]
    if isinstance(form, forms.MarkerRing):
        middles = [
            each[0]
            for phrase in form.middles
            for each in locate_cells(resolver, grid, phrase.meaning, phrase)
        ]
        radius = min(whole_cells(form.diameter, grid, entry.place("ring")) // 2, grid.columns, grid.rows)
        rings = [ring_of_cells(each, radius, grid) for each in middles or [cell_under(resolver.middle, grid)]]
        count = markers.marker_count(resolver, len(rings))
        return [ring[number * len(ring) // count] for ring in rings for number in range(count)]
    along = form.along
    hosts = (
        lay_cell_path(resolver, grid, along).parts
        if isinstance(along, forms.Course)
        else resolver.targets(along.meaning, along.at)
    )
    count, cells = markers.marker_count(resolver, len(hosts)), []
    for host in hosts:
        line = host.course or _rim(list(host.cells) or _cells_of(host, grid), grid)
        pitch = round(form.spacing / grid.size) or len(line) / count
        first = (len(line) - pitch * (count - 1)) / 2
        if first <= 0 or pitch < 1:
            message = f'{count} of "{entry.name}" do not fit in {len(line)} cells'
            refuse(entry.place("count"), Code.NO_ROOM, message, "Use fewer, or give them more room.")
        cells += [line[int(first + pitch * number)] for number in range(count)]
    return cells


def _rim(cells: list[Cell], grid: BoardGrid) -> list[Cell]:
    """The outermost, in order round their middle; or in a row, if that is all that they are."""
    own = set(cells)
    rim = sorted(cell for cell in cells if not own.issuperset(grid.neighbours(cell)))
    if len({column for column, _ in rim}) < 2 or len({row for _, row in rim}) < 2:
        return rim
    x, y = (sum(cell[axis] for cell in rim) / len(rim) for axis in (0, 1))
    return sorted(rim, key=lambda cell: math.atan2(cell[0] - x, y - cell[1]) % math.tau)
