"""The table and all that is on it, without a word."""

import math
from collections.abc import Iterator

from shapely.geometry.base import BaseGeometry

from kit.assets import icons
from kit.board.shapes import corners, reach, right_of, step
from kit.drawing import Box, Group, Item, Path, fit_symbol, joined, line, polygon, rectangle
from kit.figures import emblems
from kit.figures.board.fills import clip_to, fill_with_ground, hatch, kerb
from kit.figures.board.scene import DrawnPart, FeatureStyle, Scene, wash
from kit.figures.board.textures import GroundShades, palette
from kit.figures.board.view import View, about, bounds, outline_of
from kit.typeset.theme import mix
from kit.units import INCH, MM

# The smallest icon that can be made out.
LEGIBLE = 7.0
_WALLED = ("pit", "planks", "stone")


def paint_scene(scene: Scene) -> list[Item]:
    lying = [each for each in scene.shown if not each.look.stands]
    return [
        *_table(scene),
        *_allowed(scene, under=True),
        *_grid(scene),
        *(item for each in lying for item in _lying(scene, each)),
        *(
            item
            for each in lying
            if each.feature.is_zone or each.feature.kind == "range"
            for item in _border(scene, each)
        ),
        *_allowed(scene, under=False),
        *_guides(scene),
        *(item for each in scene.shown if each.look.stands for item in _standing(scene, each)),
        *(item for each in scene.shown if each.part.facing for item in _pointer(scene, each)),
    ]


def grid_step(scene: Scene) -> float:
    steps = (
        [n * INCH for n in (24, 12, 6, 3, 1)]
        if scene.layout.board.unit == "in"
        else [n * MM for n in (600, 300, 200, 100, 50, 10)]
    )
    return next((each for each in steps if min(scene.view.window[2:]) / each >= 2.9), steps[-1])


def _table(scene: Scene) -> Iterator[Item]:
    view = scene.view
    if scene.shades:
        yield from fill_with_ground(scene.frame, scene.layout.board.ground, scene.shades, view)
    else:
        yield Path(rectangle(*view.box), scene.table_colour)


def _grid(scene: Scene) -> Iterator[Item]:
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
    dash = (3.5 * weight, 1.8 * weight) if kind in ("range", "placed") and look.side is None else ()
    width = 0.9 if shape.area else 1.6
    return Path(outline_of(shape), None, look.tone.line, width * weight, dash)


def _lying(scene: Scene, shown: DrawnPart) -> Iterator[Item]:
    shape, look, feature, view = shown.shape, shown.look, shown.feature, scene.view
    if shape.area and not is_bare(scene, shown):
        turn = float(feature.entry.angle)
        if shown.part.line:
            (x, y), *_, (end_x, end_y) = corners(shown.part.line)
            turn = math.degrees(math.atan2(end_y - y, end_x - x)) + 90 * (look.ground == "planks")
        yield from fill_shape(shape, look, view, turn)
        if look.shades and look.ground in _WALLED and feature.kind == "solid" and shown.girth > 60:
            yield from kerb(shape, palette("stone", "", scene.theme, view.true_size))
    if not (feature.is_zone or feature.kind == "range"):
        yield Group([outline_shape(shape, look, feature.kind, view.weight)], label=feature.entry.name)


def is_bare(scene: Scene, shown: DrawnPart) -> bool:
    """On a mat, a zone or a range ring is only a line where there is a ground to show through."""
    if not (shown.feature.kind == "range" or shown.feature.is_zone) or shown.look.ground:
        return False
    under = [each for each in scene.meeting(shown.shape) if each.shape.area > shown.shape.area]
    return scene.view.true_size and any([scene.shades, *(each.look.ground for each in under)])


def _border(scene: Scene, shown: DrawnPart) -> Iterator[Item]:
    """Zones and range rings show through whatever lies across them."""
    weight, border = (
        scene.view.weight,
        outline_shape(shown.shape, shown.look, shown.feature.kind, scene.view.weight),
    )
    if not is_bare(scene, shown):
        yield from hatching(shown.shape, shown.look, weight)
    if scene.view.true_size:
        yield Path(border.outline, None, shown.look.tone.line, 7.5)
        yield Path(border.outline, None, scene.theme.colour("white"), 6.5 if scene.theme.low_ink else 5)
    yield Group([border], label=shown.feature.entry.name)


def _allowed(scene: Scene, under: bool) -> Iterator[Item]:
    """Where players may place things: ticks on the allowed side of a line. A lone area is tinted too."""
    view, alone = scene.view, len(scene.ruled) == 1
    for feature in scene.ruled:
        assert feature.allowed
        shape, [look] = view.shape(feature.allowed.area), scene.looks[feature]
        edge = view.shape(feature.allowed.area.boundary.difference(scene.layout.table.exterior.buffer(0.5)))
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
    return [fit_symbol(icons.symbol(look.icon), box, colour)] if look.icon else []


def _standing(scene: Scene, shown: DrawnPart) -> Iterator[Item]:
    look, view, theme, entry = shown.look, scene.view, scene.theme, shown.feature.entry
    outline, centre, side = outline_of(shown.shape), view.point(shown.part.centre), shown.girth * 0.68
    # On a mat it is the space where the real thing stands.
    pale = view.true_size or bool(look.ground)
    ink = look.tone.line if pale else look.tone.on
    if shown.girth > 4 or shown.feature.kind == "solid":
        yield Path(outline, None, theme.colour("white"), min(2 * view.weight, shown.girth / 2.5))
    fill = wash(look.tone, theme, 0.12) if pale else look.tone.solid
    yield Group(
        [Path(outline, fill, look.tone.line, min(0.6 * view.weight, shown.girth / 6))], label=entry.name
    )
    if view.true_size and shown.girth > INCH:
        yield Path(outline_of(shown.shape.buffer(-shown.girth * 0.04)), None, ink, 0.8, (4, 3))
    if entry.numbered and side >= LEGIBLE:
        style = theme.style("label").but(size=round(max(7, side * 0.8), 1), bold=True, colour=ink)
        yield from style.runs(str(shown.number + 1), centre[0], centre[1] + style.cap_height / 2, "centre")
    elif side >= LEGIBLE * 0.8:
        yield from picture(scene, look, about(centre, side, side), ink)


def _pointer(scene: Scene, shown: DrawnPart) -> Iterator[Item]:
    """A wedge just inside the edge that it faces."""
    way, centre = shown.part.facing, scene.view.point(shown.part.centre)
    assert way
    size = min(max(2.2, shown.girth * 0.09), max(bounds(shown.shape)[2:]) / 2)
    far = reach(shown.shape, way) - centre[0] * way[0] - centre[1] * way[1]
    base, side = step(centre, way, far - size * 0.7), right_of(way)
    wedge = polygon(step(base, way, size * 1.5), step(base, side, size), step(base, side, -size))
    yield Path(wedge, scene.theme.colour("ink"), scene.theme.colour("white"), 0.4 * scene.view.weight)
