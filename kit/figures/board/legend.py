"""The key to a map: a swatch for each zone and feature, with its measures and its place."""

from collections.abc import Mapping, Sequence
from html import escape
from xml.etree.ElementTree import fromstring

import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.items import BoardItem
from kit.board.shapes import grow
from kit.drawing import Box, Item, Path, Symbol, line, rectangle
from kit.figures.board.looks import wash
from kit.figures.board.paint import fill_shape, grid_step, hatching, outline_shape, picture, side_rim
from kit.figures.board.scene import Scene
from kit.figures.board.structures import exit_marks, route
from kit.figures.board.view import View, about, block, outline_of
from kit.figures.board.wording import describe
from kit.typeset import prose
from kit.typeset.blocks import Column, Content, Stamp
from kit.typeset.markup import MarkupCompiler
from kit.typeset.panels import Adjusted, Columns
from kit.typeset.styles import Style
from kit.typeset.table import Table, TableRow
from kit.units import show_distance

_SIDE = 16.0
_SWATCH = Box(0.5, 0.5, _SIDE - 1, _SIDE - 1)
_DISC = grow(shapely.Point(_SIDE / 2, _SIDE / 2), _SWATCH.width / 2)


def legend_rows(
    scene: Scene,
    features: Sequence[BoardItem],
    keys: Mapping[BoardItem, str],
    compiler: MarkupCompiler,
    style: Style,
    width: float,
    brief: bool = False,
) -> Content:
    """A `brief` legend has only the names that the map gives as letters."""
    rows: list[Content] = []
    for feature in sorted(features, key=lambda each: keys.get(each, "").rjust(3)):
        if (brief or not feature.entry.legend) and feature not in keys:
            continue
        name = escape(
            prose.typographic((f"{keys[feature]} · " if feature in keys else "") + feature.entry.name)
        )
        if feature not in scene.legend_entries:
            scene.legend_entries[feature] = _swatch(scene, feature), prose.inline(describe(feature, scene))
        symbol, facts = scene.legend_entries[feature]
        facts = "" if brief or not feature.entry.legend else facts
        stop = "." * (bool(facts) and name[-1:].isalnum())
        words = compiler.inside(
            fromstring(f'<p><b>{name}{stop}</b> <span colour="muted">{facts}</span></p>'), style
        )
        swatch = Stamp(symbol, style.size * (1.2 if brief else 1.7))
        row = Table([TableRow([swatch, words])], [1], 0, style.size * 0.6, 0, bands=False)
        rows.append(Adjusted(row, 1.0, below=style.size * (0.2 if brief else 0.35)))
    count = max(1, min(len(rows), int(width / (style.size * (9 if brief else 14.5 if width < 560 else 17)))))
    return Columns(Column(rows), count, style.size) if count > 1 else Column(rows)


def legend_note(
    scene: Scene, features: Sequence[BoardItem], texts: Sequence[str], compiler: MarkupCompiler, style: Style
) -> Content:
    """The author's notes, and then how to read the map."""
    say, notes = scene.theme.say, [*texts, *_scale_notes(scene)]
    if scene.layout.board.measure == "centre":
        notes.append(say("Distances run to the centre of each feature."))
    if any(feature.allowed for feature in features):
        notes += [say("Ticks point to where a thing may go.")] * bool(scene.ruled)
        notes.append(say("Faint pictures are only examples."))
    if any(feature.where.is_choice for feature in features):
        notes.append(say("Of places with a dashed edge, use only one."))
    small = style.but(italic=True, colour=scene.theme.colour("muted"), below=0)
    return Adjusted(compiler.prose(" ".join(" ".join(notes).split()), small), above=style.size * 0.45)


def _scale_notes(scene: Scene) -> list[str]:
    board, say = scene.layout.board, scene.theme.say
    if not board.grid:
        return [] if board.map else [say("Each square is {length}.", length=scene.length(grid_step(scene)))]
    length = scene.theme.words.measure(
        show_distance(board.grid.size, getattr(board.grid.size, "unit", board.unit))
    )
    if board.grid.hexes:
        return [say("Each hex is {length} across.", length=length)]
    diagonals = {
        1.5: say("Every second diagonal step counts as two."),
        2: say("A diagonal step counts as two."),
    }
    return [say("Each square is {length}.", length=length), diagonals.get(board.grid.diagonal, "")]


def _swatch(scene: Scene, feature: BoardItem) -> Symbol:
    looks, view, middle = scene.looks[feature], View(_SWATCH, 1, 0.7), (_SIDE / 2, _SIDE / 2)
    look, shape = looks[0], _outline(feature)
    if (
        kept := (*looks, feature.kind, shape.area, feature.entry.walls, feature.entry.arrow)
    ) in scene.swatches:
        return scene.swatches[kept]
    items: list[Item] = []
    if feature.entry.arrow:
        return Symbol(
            _SIDE, _SIDE, route(shapely.LineString([(1, 8), (_SIDE, 8)]), look, scene.theme, 0.8), spill=1
        )
    if feature.kind == "door":
        wall = Path(line((0, 8), (_SIDE, 8)), None, scene.theme.colour("ink"), 2)
        leaf = Path(rectangle(2.5, 5.5, _SIDE - 5, 5), wash(look.tone, scene.theme, 0.55), wall.stroke, 0.6)
        return Symbol(_SIDE, _SIDE, [wall] if feature.entry.walls else [wall, leaf], spill=1)
    for number, each in enumerate(looks[:4]):
        deep = _SWATCH.height / len(looks[:4])
        strip = (
            shape.intersection(block(Box(0, _SWATCH.y + deep * number, _SIDE, deep))) if shape.area else shape
        )
        items += [*(fill_shape(strip, each, view) if strip.area else ()), *hatching(strip, each, 0.6)]
        items.append(outline_shape(strip, each, feature.kind, 0.7))
    if feature.entry.walls:
        items.append(Path(outline_of(shape), None, scene.theme.colour("ink"), 1.6))
    if feature.kind == "exit":
        items.append(exit_marks(shape, (0, -1), look))
    if feature.kind in ("solid", "markers", "placed") and not feature.is_zone:
        items += side_rim(shape, look, scene.theme)
        dark = (look.stands and not look.ground) or look.ground == "pit"
        items += picture(scene, look, about(middle, 10.5, 10.5), look.tone.on if dark else look.tone.line)
    return scene.swatches.setdefault(kept, Symbol(_SIDE, _SIDE, items, spill=1))


def _outline(feature: BoardItem) -> BaseGeometry:
    middle = shapely.Point(_SIDE / 2, _SIDE / 2)
    if feature.kind == "path" and not feature.entry.walls:
        road = shapely.LineString([(0.5, middle.y), (_SIDE - 0.5, middle.y)])
        return road.buffer(4, cap_style="flat") if feature.parts and feature.parts[0].width else road
    is_terrain = feature.parts and len(feature.parts[0].cells) > 1
    curved = feature.parts and not is_terrain and shapely.get_num_coordinates(feature.parts[0].shape) > 100
    return _DISC if curved and not feature.is_zone else block(_SWATCH)
