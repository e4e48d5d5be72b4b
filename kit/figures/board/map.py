"""Fitting a map and its legend to a frame."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kit.board.items import BoardItem, BoardLayout
from kit.board.layout import lay_out_board
from kit.board.shapes import merge
from kit.drawing import Box, Drawing, Group, Item, Path, moved, rectangle
from kit.figures.art.gallery import Gallery
from kit.figures.board.grids import margin_names
from kit.figures.board.legend import legend_note, legend_rows
from kit.figures.board.lettering import is_crowded, letter_scene
from kit.figures.board.lettering.arrows import compass, overall
from kit.figures.board.paint import paint_scene
from kit.figures.board.scene import Scene, lying_on
from kit.figures.board.view import View, about, block, bounds, outline_of
from kit.kept import kept
from kit.model.content import map_content
from kit.model.scenario import Scenario
from kit.names import fold
from kit.places.grids import letters
from kit.typeset.blocks import TALL, Block, Column, Content, Figure, Picture, Stack, drawn
from kit.typeset.markup import MarkupCompiler
from kit.typeset.styles import Style

_GAP = 9.0
# However long the legend is, the map keeps this share of the size that it could have without one.
_LEAST = 0.6
# The least area that a row of a legend and its share of the map take.
_ROW = 1500.0
_FEW = 12  # rows, which fit beside a map in a narrow column
# Lettering is slow, and fitting a page tries many sizes. So a map is drawn only at sizes this far apart.
_SIZE_STEP = 1.12


@dataclass
class BoardMap:
    """The whole table, or a close-up of `subject`. `features` are those that it names and measures."""

    layout: BoardLayout
    scenario: Scenario
    compiler: MarkupCompiler
    gallery: Gallery
    window: Box
    features: Sequence[BoardItem]
    subject: BoardItem | None = None
    _drawn: dict[tuple[float, bool], tuple[Drawing, dict[BoardItem, str]]] = field(default_factory=dict)

    @staticmethod
    def of(
        scenario: Scenario,
        compiler: MarkupCompiler,
        close_up: str = "",
        gallery: Gallery | None = None,
        number: int = 0,
    ) -> "BoardMap":
        layout, gallery = lay_out_board(scenario, number), gallery or Gallery(compiler.theme.low_ink)
        subjects = [each for each in layout.features if each.entry.close_up and each.parts]
        subject = next(
            (each for each in layout.features if fold(each.entry.name) == fold(close_up) and each.parts), None
        )
        if not subject:
            elsewhere = {feature for each in subjects for feature in lying_on(each, layout)} - set(subjects)
            features = [feature for feature in layout.features if feature not in elsewhere]
            return BoardMap(layout, scenario, compiler, gallery, bounds(layout.table), features)
        features = [subject, *lying_on(subject, layout)]
        own = bounds(subject.parts[0].shape)
        near, far = (block(own.inset(-max(own[2:]) * share)) for share in (0.1, 0.4))
        # Zones that hug it belong in the picture too.
        features += [
            each
            for each in layout.features
            if each.is_zone and each is not subject and each.parts and far.covers(merge(each.parts))
        ]
        seen = bounds(merge(part for each in features for part in each.parts if near.intersects(part.shape)))
        square = about((seen.x + seen.width / 2, seen.y + seen.height / 2), *[max(seen[2:]) * 1.06] * 2)
        window = bounds(
            near.union(block(square if min(seen[2:]) > max(seen[2:]) * 0.6 else seen)).intersection(
                layout.table.envelope
            )
        )
        return BoardMap(layout, scenario, compiler, gallery, window, features, subject)

    def figure(self, most: float, key: str = "") -> Content:
        """With the `key` whole, a legend too long to fit flows on below the map. With none, there is none."""
        if key == "whole":
            return _Flowing(self, most)
        if key == "none":
            return Figure(lambda width, height: self.drawing(self.scale(width, min(height, most)), False)[0])
        return Figure(lambda width, height: self.fitted(width, min(height, most)))

    def fitted(self, width: float, height: float) -> Drawing:
        """A legend that is too long gives only the names behind the map's letters, or is left out."""
        if made := self.with_key(width, height) or self.with_key(width, height, brief=True):
            return made
        style = self.style(width).but(italic=True, align="centre")
        note = self.compiler.plain(
            self.compiler.theme.say("The board sheet has the key to this map."), style
        ).lay(width)
        # The letters of a key that is elsewhere would only be in the way.
        picture, _ = self.drawing(self.scale(width, height - note.height - _GAP), has_legend=False)
        return _stacked(picture, note, width)

    def with_key(self, width: float, height: float, brief: bool = False) -> Drawing | None:
        """The legend goes below the map or beside it, whichever leaves the map larger."""
        if len(self.features) * _ROW > width * height:
            return None
        least, spare = (
            self.scale(width, height) * _LEAST,
            width - self.scale(width, height) * self.window.width - 42,
        )
        side = min(190.0, max(130.0, spare, width * 0.34 * (len(self.features) > _FEW)))
        keys = self._likely_keys(self.scale(width, height))
        # Letters in place of names lengthen the legend, which in turn shrinks the map.
        for _ in range(3):
            below, beside = (self.key(keys, each, brief, width).lay(each) for each in (width, side))
            under = self.scale(width, height - below.height - _GAP)
            next_to = self.scale(width - side - _GAP, height) if beside.height <= height else 0
            if max(under, next_to) < least:
                break
            picture, keys = self.drawing(max(under, next_to))
            room = width if under >= next_to else min(230, width - picture.width - _GAP)
            key = self.key(keys, room, brief, width).lay(room)
            made = _stacked(picture, key, width) if under >= next_to else _abreast(picture, key, room)
            if made.height <= height + 0.01:
                return made
        return None

    def _likely_keys(self, scale: float) -> dict[BoardItem, str]:
        """Known without drawing, so that a legend that cannot fit costs little."""
        box = View(self.window, scale).box
        crowded = is_crowded(self.features, box, self.style(box.width))
        return {
            feature: letters(n) for n, feature in enumerate(self.features) if crowded and not feature.is_zone
        }

    def style(self, width: float) -> Style:
        size = round(min(10.0, max(7.2, 4.6 + width / 95)) * 4) / 4
        return self.compiler.theme.style("label").but(size=size, below=0, align="left")

    def scale(self, width: float, height: float) -> float:
        margin = self._margin(min(width, height * self.window.width / self.window.height))
        return max(
            0.0, min((width - margin - 3) / self.window.width, (height - margin - 3) / self.window.height)
        )

    def _margin(self, width: float) -> float:
        return self.style(width).size * 3

    def _scene(self, scale: float) -> Scene:
        weight = self.style(self.window.width * scale).size / 8
        return Scene(
            self.layout,
            self.scenario,
            self.compiler.theme,
            View(self.window, scale, weight, grid=self.layout.board.cells),
            self.gallery,
        )

    @cached_property
    def unscaled(self) -> Scene:
        return self._scene(1)

    def legend_style(self, width: float) -> Style:
        return self.style(width).but(size=9 if width > 400 else 8.5 if width > 200 else 7.5)

    def key(self, keys: dict[BoardItem, str], width: float, brief: bool, frame: float) -> Content:
        scene, style, say = self.unscaled, self.legend_style(frame), self.compiler.theme.say
        assert self.scenario.board
        texts = [*dict.fromkeys([self.scenario.board.text, self.layout.board.text])] if scene.is_whole else []
        notes = [*texts, say("The board sheet has the key to this map.")] if brief else [*texts]
        rows = legend_rows(scene, self.features, keys, self.compiler, style, width, brief)
        return Column([rows, legend_note(scene, [] if brief else self.features, notes, self.compiler, style)])

    def drawing(
        self, scale: float, has_legend: bool = True, exactly: bool = False
    ) -> tuple[Drawing, dict[BoardItem, str]]:
        """The map alone, and its letters for names. It is the next smaller drawing, enlarged."""
        longest = max(self.window[2:])
        scale = max(scale, 20 / longest)
        step = math.floor(math.log(scale * longest, _SIZE_STEP))
        drawn_at = scale if exactly else _SIZE_STEP**step / longest
        if (drawn_at, has_legend) not in self._drawn:
            self._drawn[drawn_at, has_legend] = self._kept_drawing(drawn_at, has_legend)
        picture, keys = self._drawn[drawn_at, has_legend]
        if exactly:
            return picture, keys
        width, height = self._size(scale)
        zoom = min(width / picture.width, height / picture.height)
        items: list[Item] = [moved(picture.items, 0, 0, scale=zoom)]
        return Drawing(picture.width * zoom, picture.height * zoom, items), keys

    def _size(self, scale: float) -> tuple[float, float]:
        """With its margins."""
        width, height = self.window.width * scale, self.window.height * scale
        margin = self._margin(width) + 3
        return width + margin, height + margin

    def _kept_drawing(self, scale: float, has_legend: bool) -> tuple[Drawing, dict[BoardItem, str]]:
        """The preview keeps it for later builds, whose features are other objects."""

        def key() -> Hashable:
            which = str(self.layout.board.name), self.subject and str(self.subject.entry.name)
            return map_content(self.scenario), self.compiler.theme.identity, which, scale, has_legend

        def draw() -> tuple[Drawing, dict[int, str]]:
            picture, keys = self._draw(scale, has_legend)
            return picture, {self.unscaled.numbers[feature]: letter for feature, letter in keys.items()}

        picture, by_number = kept(key, draw)
        return picture, {self.layout.features[number]: letter for number, letter in by_number.items()}

    def _draw(self, scale: float, has_legend: bool) -> tuple[Drawing, dict[BoardItem, str]]:
        scene, theme, board = self._scene(scale), self.compiler.theme, self.layout.board
        view, box = scene.view, scene.view.box
        style, margin = self.style(box.width), self._margin(box.width)
        words, keys = letter_scene(scene, self.features, style, has_legend)
        edge = Path(outline_of(view.shape(self.layout.table)), None, theme.colour("ink"), 1.3 * view.weight)
        # The dashed frame of a close-up is no edge of the table.
        around = box.inset(0 if self.subject else -2.4)
        items: list[Item] = [
            Group(paint_scene(scene), clip=outline_of(scene.table)),
            Group([edge], clip=rectangle(*box.inset(-1)), label=theme.say("Table")),
            Path(rectangle(*around), None, theme.colour("ornament"), 0.6, (2, 2) * bool(self.subject)),
            *words,
            *self._margins(scene, style, margin),
            *compass(Box(-margin, -margin, margin - 4, margin - 2), theme, style.but(size=7, bold=True)),
        ]
        label = ": ".join(filter(None, [theme.say("Map"), board.name]))
        whole = Group(items, label=label, layout=str(board.name))
        return Drawing(*self._size(scale), [moved([whole], margin, margin)]), keys

    def _margins(self, scene: Scene, style: Style, margin: float) -> list[Item]:
        """The names of the columns and rows, or else the width and the depth."""
        board, view = self.layout.board, scene.view
        if board.grid and board.grid.names:
            return margin_names(scene, board.grid, style.but(size=min(style.size, 8.5), bold=True), 6)
        sides = bounds(self.subject.parts[0].shape if self.subject else self.layout.table)
        typed = self.subject.entry.size if self.subject else board.size
        width, height = typed[:2] if typed and math.dist(typed[:2], sides[2:]) < 0.1 else sides[2:]
        size = scene.length(width), scene.length(height)
        return overall(
            bounds(view.shape(block(sides))), size, margin * 0.48, scene.theme, style.bolder, view.weight
        )


@dataclass
class _Flowing(Content):
    chart: BoardMap
    tallest: float

    def lay(self, width: float, height: float = TALL) -> Block:
        chart, room = self.chart, min(height, self.tallest)
        if made := chart.with_key(width, room):
            return Picture(made, (width - made.width) / 2)
        picture, keys = chart.drawing(chart.scale(width, room))
        above = Picture(picture, (width - picture.width) / 2)
        above.below = _GAP
        return Stack([above, chart.key(keys, width, False, width).lay(width, height)])


def _stacked(picture: Drawing, key: Block, width: float) -> Drawing:
    items = [moved(picture.items, (width - picture.width) / 2, 0), *drawn(key, 0, picture.height + _GAP)]
    return Drawing(width, picture.height + _GAP + key.height, items)


def _abreast(picture: Drawing, key: Block, room: float) -> Drawing:
    left, top = picture.width + _GAP, max(0, min(picture.height - key.height, 24))
    return Drawing(left + room, max(picture.height, key.height), [*picture.items, *drawn(key, left, top)])
