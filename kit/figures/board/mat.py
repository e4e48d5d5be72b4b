"""A feature, or the whole table, at true size."""

from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from kit.board.layout import lay_out_board
from kit.board.plan import BoardItem
from kit.board.shapes import area, grown, outline
from kit.drawing import Box, Drawing, Group, Item, Path
from kit.figures.art.gallery import Gallery
from kit.figures.board.fills import clipped
from kit.figures.board.lettering import lettered
from kit.figures.board.paint import filled, painted
from kit.figures.board.scene import Scene, lying_on
from kit.figures.board.view import View, block, bounds, traced
from kit.model.scenario import Scenario
from kit.typeset.theme import ResolvedTheme


class Mat(NamedTuple):
    drawing: Drawing
    shape: BaseGeometry

    def shows_in(self, box: Box) -> bool:
        return bool(self.shape.intersects(block(box)))


def mat(
    scenario: Scenario, subject: BoardItem | None, theme: ResolvedTheme, gallery: Gallery, bleed: float = 0.0
) -> Mat:
    """Its outline is the line to cut on. With no subject it is the whole table."""
    plan = lay_out_board(scenario)
    if subject and subject.kind == "placed":
        assert subject.entry.size
        footprint = area(outline(subject.entry.size, subject.entry.shape, 0))
        subject = BoardItem(subject.entry, "solid", (footprint,))
        plan = plan._replace(pieces=(subject,))
    true = subject.parts[0].shape if subject else plan.table
    view = View(bounds(true), 1, 1.8, true_size=True)
    scene, shape = Scene(plan, scenario, theme, view, gallery), view.shape(true)
    pieces = [subject, *lying_on(subject, plan)] if subject else list(plan.pieces)
    scene.shown = [
        each for each in scene.shown if each.piece in pieces or shape.intersection(each.shape).area > 1
    ]
    size = min(20, max(11, round(min(view.box[2:]) / 45)))
    named = [each for each in pieces if _needs_name(each, scene)]
    words, _ = lettered(scene, named, theme.style("display").but(size=size))
    items: list[Item] = []
    if bleed:
        around = grown(shape, bleed * 1.5).intersection(block(view.box.inset(-bleed)))
        items += (
            filled(around, scene.worn[subject][0], view)
            if subject
            else [Path(traced(around), scene.table_colour)]
        )
    items += [clipped([*painted(scene), *words], shape)]
    items += [
        Group(
            [Path(traced(shape), None, theme.colour("ink"), 0.6)],
            label=subject.entry.name if subject else theme.say("Table"),
        )
    ]
    return Mat(Drawing(view.box.width, view.box.height, items, bleed), shape)


def _needs_name(piece: BoardItem, scene: Scene) -> bool:
    """A path explains itself, and so does the space for a token that shows its icon."""
    costume = scene.worn[piece][0]
    plain = piece.kind == "path" or (costume.stands and (costume.icon or costume.image))
    return bool(piece.parts) and (piece.is_zone or not plain)
