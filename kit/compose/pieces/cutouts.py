"""Sheets of small pieces to cut out."""

from collections.abc import Iterator, Sequence

from kit.compose.job import Job
from kit.drawing import Drawing
from kit.press.cutouts import cutout_room, pack_cutouts
from kit.press.sheet import BLEED, band, sheet_foot


def cutout_sheets(job: Job, pieces: Sequence[Drawing], caption: str) -> Iterator[Drawing]:
    paper = job.settings.paper
    foot = sheet_foot(paper, job.theme, caption)
    room = cutout_room(paper)
    for items, bottom in pack_cutouts(pieces, room):
        sheet = Drawing(paper.width, paper.height, [*items, *foot])
        if job.settings.shop:
            yield sheet._replace(bleed=BLEED)
        else:
            yield sheet._replace(art=band(items, paper.width, room.y - 1, bottom + 1))
