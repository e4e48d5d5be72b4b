"""The table and all that is on it, without a word."""

import math
from collections.abc import Iterator
from dataclasses import replace

from shapely import affinity
from shapely.geometry.base import BaseGeometry

from kit.assets import icons
from kit.board.shapes import corners, reach, right_of, step
from kit.drawing import Box, Group, Item, Path, fit_symbol, joined, line, moved, polygon, rectangle
from kit.figures import emblems
from kit.figures.board import structures
from kit.figures.board.fills import clip_to, fill_with_ground, hatch, kerb, rock
from kit.figures.board.grids import grid_lines
from kit.figures.board.looks import FeatureStyle, wash
from kit.figures.board.scene import DrawnPart, Scene
from kit.figures.board.textures import GroundShades, palette
from kit.figures.board.view import View, about, block, bounds, outline_of
from kit.model.keys.values import NamedFile
from kit.typeset.theme import ResolvedTheme, mix
from kit.units import INCH, MM

# The smallest icon that can be made out.
LEGIBLE = 7.0
_MOST_TINTS = 24
_WALLED = ("pit", "planks", "stone")


def paint_scene(scene: Scene, has_grid: bool = True) -> list[Item]:
    grid, lying = scene.layout.board.grid, [each for each in scene.shown if not each.look.stands]
    overlays = [each for each in lying if each.is_overlay]
    # On a mat they are only lines. On a map, a few tints can be told apart, and those of zones matter most.
    tinted = (
        set()
        if scene.view.true_size
        else set(sorted(overlays, key=lambda each: not each.feature.is_zone)[:_MOST_TINTS])
    )
    items = [*_table(scene), *_allowed(scene, under=True)]
    if not (scene.shades or scene.layout.board.map):
        for each in (each for each in overlays if each not in tinted):
            items += [
                Path(outline_of(each.shape), each.look.fill),
                *hatching(each.shape, each.look, scene.view.weight),
            ]
    items += _guide_squares(scene) if has_grid and not (grid or scene.layout.board.map) else ()
    items += [item for each in lying if not each.is_overlay for item in _terrain(scene, each, each.look)]
    items += [_tint(scene, each) for each in overlays if each in tinted and not scene.theme.low_ink]
    if grid and has_grid:
        # Rock with squares on it would be taken for floor.
        lines = [*grid_lines(scene, grid)]
        items += [clip_to(lines, scene.frame.difference(scene.rock))] if scene.rock.area else lines
    items += [item for each in lying for item in _border(scene, each)]
    items += [*_allowed(scene, under=False), *_guides(scene), *structures.walls(scene)]
    for each in scene.shown:
        if each.feature.kind == "door":
            items += structures.door(scene, each)
        elif each.look.stands:
            items += _standing(scene, each)
        elif each.feature.entry.arrow and each.part.line:
            arrow = structures.route(
                scene.view.shape(each.part.line), each.look, scene.theme, scene.view.weight
            )
            items.append(Group(arrow, label=each.feature.entry.name))
    return [*items, *(item for each in scene.shown if each.part.facing for item in _pointer(scene, each))]


def grid_step(scene: Scene) -> float:
    steps = (
        [n * INCH for n in (24, 12, 6, 3, 1)]
        if scene.layout.board.unit == "in"
        else [n * MM for n in (600, 300, 200, 100, 50, 10)]
    )
    return next((each for each in steps if min(scene.view.window[2:]) / each >= 2.9), steps[-1])


def _table(scene: Scene) -> Iterator[Item]:
    board, view = scene.layout.board, scene.view
    if scene.shades:
        yield from fill_with_ground(scene.frame, board.ground, scene.shades, view)
    else:
        yield Path(rectangle(*view.box), scene.table_colour)
    if board.map:
        yield _own_map(scene, board.map, view.shape(scene.layout.table), 0)
    if scene.rock.area:
        yield from rock(scene.rock, scene.theme, view)


def _own_map(scene: Scene, file: NamedFile, shape: BaseGeometry, turn: float) -> Item:
    """The whole picture covers the whole shape, so that its corners are the shape's."""
    box = bounds(affinity.rotate(shape, -turn, origin=(0, 0)))
    width, height = scene.gallery.size(file)
    scale = max(box.width / width, box.height / height)
    art = scene.gallery.draw(file, Box(0, 0, width * scale, height * scale))
    matrix = (box.width / width / scale, 0, 0, box.height / height / scale, box.x, box.y)
    return clip_to([moved([Group(art, matrix)], 0, 0, turn)], shape)


def _guide_squares(scene: Scene) -> Iterator[Item]:
    view, theme = scene.view, scene.theme
    side, (x, y, width, height) = grid_step(scene), view.window
    rules = [
        *(
            ((n * side, y), (n * side, y + height))
            for n in range(math.ceil(x / side), math.ceil((x + width) / side))
        ),
        *(
            ((x, n * side), (x + width, n * side))
            for n in range(math.ceil(y / side), math.ceil((y + height) / side))
        ),
    ]
    colour = mix(
        theme.colour("muted" if scene.shades else "hairline"),
        scene.table_colour,
        0.55 if scene.shades else 0.3,
    )
    if rules and not (view.true_size and scene.shades):
        yield Path(joined(line(*map(view.point, rule)) for rule in rules), None, colour, 0.35 * view.weight)


def fill_shape(shape: BaseGeometry, look: FeatureStyle, view: View, turn: float = 0.0) -> list[Item]:
    if look.shades:
        return fill_with_ground(shape, look.ground, look.shades, view, turn)
    return [Path(outline_of(shape), look.fill)]


def hatching(shape: BaseGeometry, look: FeatureStyle, weight: float) -> list[Item]:
    if look.side is None:
        return []
    return [hatch(shape, look.side, mix(look.tone.line, look.fill, 0.55), weight)]


def outline_shape(shape: BaseGeometry, look: FeatureStyle, kind: str, weight: float) -> Path:
    dash = (3.5 * weight, 1.8 * weight) if kind == "placed" or (kind == "range" and look.side is None) else ()
    width = 0.9 if shape.area else 1.6
    return Path(outline_of(shape), None, look.tone.line, width * weight, dash)


def _terrain(scene: Scene, shown: DrawnPart, look: FeatureStyle) -> Iterator[Item]:
    shape, feature, view, entry = shown.shape, shown.feature, scene.view, shown.feature.entry
    if not shape.area:
        return
    turn = float(entry.angle)
    if shown.part.line and not shown.part.course:
        (x, y), *_, (end_x, end_y) = corners(shown.part.line)
        turn = math.degrees(math.atan2(end_y - y, end_x - x)) + 90 * (look.ground == "planks")
    yield from fill_shape(shape, look, view, turn)
    if entry.map:
        yield _own_map(scene, entry.map, shape, entry.angle)
    elif (
        look.ground in _WALLED
        and feature.kind == "solid"
        and shown.girth > 60
        and not (entry.walls or shown.part.cells)
    ):
        yield from kerb(shape, palette("stone", "", scene.theme, view.true_size))
    if not (feature.is_zone or feature.kind == "range"):
        edge = outline_shape(shape, look, "placed" if feature.where.is_choice else feature.kind, view.weight)
        yield Group([edge], label=entry.name if look is shown.look else "")


def _tint(scene: Scene, overlay: DrawnPart) -> Item:
    """The ground under a zone is drawn again in the zone's colour, as if through a pane of glass."""

    def tinted(colour: str) -> str:
        return mix(colour, wash(overlay.look.tone, scene.theme, 0.45), 0.38)

    def tinted_shades(shades: GroundShades) -> GroundShades:
        light, base, shade, line = map(tinted, shades[:4])
        return GroundShades(light, base, shade, line, shades.jewels)

    board, items = scene.layout.board, list[Item]()
    if scene.shades and not board.map:
        items += fill_with_ground(overlay.shape, board.ground, tinted_shades(scene.shades), scene.view)
    elif not board.map:
        items.append(Path(outline_of(overlay.shape), overlay.look.fill))
    for each in scene.meeting(overlay.shape):
        if not (each.is_overlay or each.look.stands):
            shades = each.look.shades and tinted_shades(each.look.shades)
            # A flat colour has no pattern to show through, so what it carries would hardly show on it.
            carries = each.shape.area > overlay.shape.area
            fill = mix(each.look.fill, overlay.look.fill, 0.8) if carries else tinted(each.look.fill)
            items += _terrain(scene, each, replace(each.look, fill=fill, shades=shades))
    return clip_to(items, overlay.shape)


def _border(scene: Scene, shown: DrawnPart) -> Iterator[Item]:
    """The edges of zones and range rings, and plain lines, show over whatever lies across them."""
    feature, look, view = shown.feature, shown.look, scene.view
    is_line = not shown.shape.area and not feature.entry.arrow
    if not (shown.is_overlay or feature.is_zone or feature.kind == "range" or is_line):
        return
    weight = view.weight * (1.5 if feature.is_zone and not view.true_size else 1)
    border = outline_shape(shown.shape, look, "placed" if feature.where.is_choice else feature.kind, weight)
    if view.true_size and not is_line:
        yield Path(border.outline, None, look.tone.line, 7.5)
        yield Path(border.outline, None, scene.theme.colour("white"), 6.5 if scene.theme.low_ink else 5)
    elif not is_line:
        if scene.layout.board.map:
            yield Path(border.outline, None, scene.theme.colour("white"), 2.4 * weight)
        yield from hatching(shown.shape, look, view.weight)
    yield Group([border], label=feature.entry.name)


def _allowed(scene: Scene, under: bool) -> Iterator[Item]:
    """Where players may place things: ticks on the allowed side of a line. A lone area is tinted too."""
    view, alone = scene.view, len(scene.ruled) == 1 and not (scene.layout.board.map or scene.view.grid)
    for feature in scene.ruled if alone or not under else ():
        assert feature.allowed
        shape, [look] = scene.allowed_area(feature), scene.looks[feature]
        edge = shape.boundary.difference(scene.table.boundary.buffer(0.5 * view.scale))
        if under:
            if scene.shades and alone:
                light, base, shade, dark = (mix(each, scene.shades.line, 0.45) for each in scene.shades[:4])
                barred = scene.frame.difference(shape)
                if barred.area and not scene.theme.low_ink:
                    yield from fill_with_ground(
                        barred, scene.layout.board.ground, GroundShades(light, base, shade, dark), view
                    )
            elif alone:
                yield Path(outline_of(shape), mix(scene.theme.colour("panel"), look.tone.tint, 0.25))
        elif edge.length:
            ticks = Path(outline_of(edge), None, look.tone.line, 6 * view.weight, (0.4, 3.2 * view.weight))
            yield clip_to([ticks], shape)
            yield Group(
                [Path(outline_of(edge), None, look.tone.line, 0.7 * view.weight)], label=feature.entry.name
            )


def _guides(scene: Scene) -> Iterator[Item]:
    weight = scene.view.weight
    for feature in scene.layout.features:
        for guide in feature.guides:
            colour = scene.looks[feature][0].tone.line
            yield Path(
                outline_of(scene.view.shape(guide)),
                None,
                colour,
                0.6 * weight,
                (0.01, 2 * weight),
                rounded=True,
            )


def picture(scene: Scene, look: FeatureStyle, box: Box, colour: str) -> list[Item]:
    if look.image:
        return list(scene.gallery.draw(look.image, box))
    if look.icon and scene.theme.low_ink and box.width > 36:
        return emblems.outlined(look.icon, box, colour)
    if look.icon:
        return [fit_symbol(icons.symbol(look.icon), box, colour)]
    return _initials(scene, look.initials, box, colour) if look.initials else []


def _initials(scene: Scene, letters: str, box: Box, colour: str) -> list[Item]:
    style = scene.theme.style("label").but(size=10, bold=True, colour=colour)
    size = round(min(box.height * 0.85, 11 * box.width / style.width(letters)), 1)
    if size < LEGIBLE:
        return []
    style = style.but(size=size)
    return [
        *style.runs(letters, box.x + box.width / 2, box.y + (box.height + style.cap_height) / 2, "centre")
    ]


def _standing(scene: Scene, shown: DrawnPart) -> Iterator[Item]:
    look, view, theme, entry = shown.look, scene.view, scene.theme, shown.feature.entry
    outline, centre, side = outline_of(shown.shape), view.point(shown.part.centre), shown.girth * 0.68
    # On a mat it is the space where the real thing stands.
    is_choice = shown.feature.where.is_choice
    pale = view.true_size or bool(look.ground) or is_choice
    ink = look.tone.line if pale else look.tone.on
    if shown.girth > 4 or shown.feature.kind == "solid":
        yield Path(outline, None, theme.colour("white"), min(2 * view.weight, shown.girth / 2.5))
    fill = wash(look.tone, theme, 0.12) if pale else look.tone.solid
    yield Group(
        [
            Path(
                outline,
                fill,
                look.tone.line,
                min((1 + is_choice) * 0.6 * view.weight, shown.girth / 6),
                (2, 1.4) * is_choice,
            )
        ],
        label=entry.name,
    )
    yield from side_rim(shown.shape, look, theme)
    if view.true_size and shown.girth > INCH:
        yield Path(outline_of(shown.shape.buffer(-shown.girth * 0.04)), None, ink, 0.8, (4, 3))
    if entry.numbered and side >= LEGIBLE:
        style = theme.style("label").but(size=round(max(7, side * 0.8), 1), bold=True, colour=ink)
        yield from style.runs(str(shown.number + 1), centre[0], centre[1] + style.cap_height / 2, "centre")
    elif side >= LEGIBLE * 0.8:
        yield from picture(scene, look, about(centre, side, side), ink)


def side_rim(shape: BaseGeometry, look: FeatureStyle, theme: ResolvedTheme) -> list[Item]:
    """Without colour, the counters of each side but the first are known by a rim: whole, dashed or dotted."""
    if not (theme.low_ink and look.rim):
        return []
    width = min(min(bounds(shape)[2:]) * 0.1, 4)
    dash = ((), (width * 2.5, width), (width, width))[(look.rim - 1) % 3]
    return [Path(outline_of(shape.buffer(-width / 2)), None, theme.colour("ink"), width, dash)]


def _pointer(scene: Scene, shown: DrawnPart) -> Iterator[Item]:
    """A wedge just inside the edge that it faces."""
    way, centre = shown.part.facing, scene.view.point(shown.part.centre)
    assert way
    if shown.feature.kind == "exit":
        grid, view = scene.view.grid, scene.view
        bands = (
            [
                block(about(view.point(grid.centre(cell)), *[grid.size * view.scale * 0.6] * 2))
                for cell in shown.part.cells
            ]
            if grid
            else [shown.shape]
        )
        yield from (structures.exit_marks(band, way, shown.look) for band in bands)
        return
    size = min(
        max(2.2, shown.girth * (0.16 if shown.part.cells and shown.look.stands else 0.09)),
        max(bounds(shown.shape)[2:]) / 2,
    )
    far = reach(shown.shape, way) - centre[0] * way[0] - centre[1] * way[1]
    base, side = step(centre, way, far - size * 0.7), right_of(way)
    wedge = polygon(step(base, way, size * 1.5), step(base, side, size), step(base, side, -size))
    yield Path(wedge, scene.theme.colour("ink"), scene.theme.colour("white"), 0.4 * scene.view.weight)
