"""Sheets of small pieces to cut out."""

from collections.abc import Iterator, Sequence

from kit.compose.job import Job
from kit.drawing import Drawing
from kit.press.cutouts import cutout_room, pack_cutouts
from kit.press.sheet import BLEED, sheet_foot


def cutout_sheets(job: Job, pieces: Sequence[Drawing], caption: str) -> Iterator[Drawing]:
    paper = job.settings.paper
    foot = sheet_foot(paper, job.theme, caption)
    for items in pack_cutouts(pieces, cutout_room(paper)):
        yield Drawing(paper.width, paper.height, [*items, *foot], BLEED if job.settings.shop else 0)
