"""The key to a map: a swatch for each zone and feature, with its measures and its place."""

from collections.abc import Mapping, Sequence
from html import escape
from xml.etree.ElementTree import fromstring

import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.items import BoardItem, distance
from kit.board.shapes import grow
from kit.drawing import Box, Item, Symbol
from kit.figures.board.paint import fill_shape, grid_step, hatching, outline_shape, picture
from kit.figures.board.scene import Scene
from kit.figures.board.view import View, about, block
from kit.figures.board.wording import describe
from kit.typeset import prose
from kit.typeset.blocks import Column, Content, Stamp
from kit.typeset.markup import MarkupCompiler
from kit.typeset.panels import Adjusted, Columns
from kit.typeset.styles import Style
from kit.typeset.table import Table, TableRow

_SIDE = 16.0
_SWATCH = Box(0.5, 0.5, _SIDE - 1, _SIDE - 1)
_DISC = grow(shapely.Point(_SIDE / 2, _SIDE / 2), _SWATCH.width / 2)


def legend(
    scene: Scene,
    features: Sequence[BoardItem],
    keys: Mapping[BoardItem, str],
    compiler: MarkupCompiler,
    style: Style,
    width: float,
    brief: bool = False,
) -> Content:
    """A `brief` one has only the names that the map gives as letters."""
    rows: list[Content] = []
    for feature in sorted(features, key=lambda each: keys.get(each, "").rjust(3)):
        if brief and feature not in keys:
            continue
        name = escape(
            prose.typographic((f"{keys[feature]} · " if feature in keys else "") + feature.entry.name)
        )
        facts = "" if brief else prose.inline(describe(feature, scene))
        stop = "." * (bool(facts) and name[-1:].isalnum())
        words = compiler.inside(
            fromstring(f'<p><b>{name}{stop}</b> <span colour="muted">{facts}</span></p>'), style
        )
        swatch = Stamp(_swatch(scene, feature), style.size * (1.2 if brief else 1.7))
        row = Table([TableRow([swatch, words])], [1], 0, style.size * 0.6, 0, bands=False)
        rows.append(Adjusted(row, 1.0, below=style.size * (0.2 if brief else 0.35)))
    count = max(1, min(len(rows), int(width / (style.size * (9 if brief else 14.5 if width < 400 else 17)))))
    notes: list[str] = (
        [] if scene.view.window[2:] != scene.layout.table.bounds[2:] else [scene.layout.board.text]
    )
    say = scene.theme.say
    notes.append(say("Each square is {length}.", length=distance(grid_step(scene), scene.layout.board.unit)))
    if brief:
        notes.append(say("The board sheet has the key to this map."))
    elif any(feature.allowed for feature in features):
        notes += [say("Ticks point to where a thing may go.")] * bool(scene.ruled)
        notes.append(say("Faint pictures are only examples."))
    small = style.but(italic=True, colour=scene.theme.colour("muted"), below=0)
    note = Adjusted(compiler.prose(" ".join(" ".join(notes).split()), small), above=style.size * 0.45)
    return Column([Columns(Column(rows), count, style.size), note] if count > 1 else [*rows, note])


def _swatch(scene: Scene, feature: BoardItem) -> Symbol:
    looks, view, middle = scene.looks[feature], View(_SWATCH, 1, 0.7), (_SIDE / 2, _SIDE / 2)
    look, shape = looks[0], _outline(feature)
    if (kept := (*looks, feature.kind, shape.area)) in scene.swatches:
        return scene.swatches[kept]
    items: list[Item] = []
    for number, each in enumerate(looks[:4]):
        deep = _SWATCH.height / len(looks[:4])
        strip = (
            shape.intersection(block(Box(0, _SWATCH.y + deep * number, _SIDE, deep))) if shape.area else shape
        )
        items += [*(fill_shape(strip, each, view) if strip.area else ()), *hatching(strip, each, 0.6)]
        items.append(outline_shape(strip, each, feature.kind, 0.7))
    if feature.kind in ("solid", "markers", "placed") and not feature.is_zone:
        dark = (look.stands and not look.ground) or look.ground == "pit"
        items += picture(scene, look, about(middle, 10.5, 10.5), look.tone.on if dark else look.tone.line)
    return scene.swatches.setdefault(kept, Symbol(_SIDE, _SIDE, items, spill=1))


def _outline(feature: BoardItem) -> BaseGeometry:
    middle = shapely.Point(_SIDE / 2, _SIDE / 2)
    if feature.kind == "path":
        road = shapely.LineString([(0.5, middle.y), (_SIDE - 0.5, middle.y)])
        return road.buffer(4, cap_style="flat") if feature.entry.width else road
    curved = feature.parts and shapely.get_num_coordinates(feature.parts[0].shape) > 100
    return _DISC if curved and not feature.is_zone else block(_SWATCH)
