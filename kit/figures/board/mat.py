"""A feature, or the whole table, at true size."""

from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from kit.board.items import BoardItem
from kit.board.layout import lay_out_board
from kit.board.shapes import area, grow, outline
from kit.drawing import Box, Drawing, Group, Item, Path
from kit.figures.art.gallery import Gallery
from kit.figures.board.fills import clip_to
from kit.figures.board.grids import seams
from kit.figures.board.lettering import letter_scene
from kit.figures.board.paint import fill_shape, paint_scene
from kit.figures.board.scene import Scene, lying_on
from kit.figures.board.view import View, block, bounds, outline_of
from kit.model.scenario import Scenario
from kit.typeset.theme import ResolvedTheme


class Mat(NamedTuple):
    drawing: Drawing
    shape: BaseGeometry
    seams: tuple[list[float], list[float]]  # where it is best cut, from the west and from the north

    def shows_in(self, box: Box) -> bool:
        return bool(self.shape.intersects(block(box)))


def mat(
    scenario: Scenario,
    subject: BoardItem | None,
    theme: ResolvedTheme,
    gallery: Gallery,
    bleed: float = 0.0,
    number: int = 0,
) -> Mat:
    """Its outline is the line to cut on. With no subject it is the whole table."""
    layout = lay_out_board(scenario, number)
    if subject and subject.kind == "placed":
        assert subject.entry.size
        footprint = area(outline(subject.entry.size, subject.entry.shape, 0))
        subject = BoardItem(subject.entry, "solid", (footprint,))
        layout = layout._replace(features=(subject,))
    true = subject.parts[0].shape if subject else layout.table
    view = View(bounds(true), 1, 1.8, true_size=True, grid=layout.board.cells)
    scene, shape = Scene(layout, scenario, theme, view, gallery), view.shape(true)
    features = [subject, *lying_on(subject, layout)] if subject else list(layout.features)
    scene.shown = [
        each for each in scene.shown if each.feature in features or shape.intersection(each.shape).area > 1
    ]
    size = min(12 if layout.board.cells else 20, max(11, round(min(view.box[2:]) / 45)))
    named = [each for each in features if _needs_name(each, scene)]
    words, _ = letter_scene(scene, named, theme.style("display").but(size=size), has_legend=False)
    items: list[Item] = []
    if bleed:
        around = grow(shape, bleed * 1.5).intersection(block(view.box.inset(-bleed)))
        items += (
            fill_shape(around, scene.looks[subject][0], view)
            if subject
            else [Path(outline_of(around), scene.table_colour)]
        )
    items += [clip_to([*paint_scene(scene), *words], shape)]
    items += [
        Group(
            [Path(outline_of(shape), None, theme.colour("ink"), 0.6)],
            label=subject.entry.name if subject else theme.say("Table"),
        )
    ]
    return Mat(
        Drawing(view.box.width, view.box.height, items, bleed),
        shape,
        seams(grid, view.window) if (grid := layout.board.grid) else ([], []),
    )


def bare_map(scenario: Scenario, theme: ResolvedTheme, gallery: Gallery, number: int = 0) -> Drawing:
    """The whole table at true size, with no words and no grid."""
    layout = lay_out_board(scenario, number)
    scene = Scene(
        layout,
        scenario,
        theme,
        View(bounds(layout.table), 1, 1.8, true_size=True, grid=layout.board.cells),
        gallery,
    )
    return Drawing(*scene.view.box[2:], [clip_to(paint_scene(scene, has_grid=False), scene.table)])


def _needs_name(feature: BoardItem, scene: Scene) -> bool:
    """A path explains itself, and so does the space for a token that shows its icon."""
    look = scene.looks[feature][0]
    plain = (
        feature.kind in ("path", "door")
        or feature.entry.map
        or (scene.layout.board.cells and look.ground and not feature.entry.walls)
        or (look.stands and (look.icon or look.image))
    )
    return bool(feature.parts) and (feature.is_zone or not plain)
