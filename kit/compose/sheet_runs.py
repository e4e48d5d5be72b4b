"""Runs of sheets in a print job. Pieces that end on part-filled sheets share one, where it holds both."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kit.compose.job import Job
from kit.compose.outputs import Pdf
from kit.drawing import Drawing, moved
from kit.press.cutouts import GAP
from kit.press.sheet import sheet_foot, usable


class Stretch(NamedTuple):
    """The pages of its run that a piece is on, counted from 0."""

    piece: Pdf
    first: int
    last: int
    sheets: int  # less one that it shares with the piece before


@dataclass
class SheetRun:
    pages: list[Drawing]
    stretches: list[Stretch]

    @property
    def two_sided(self) -> bool:
        return self.stretches[0].piece.two_sided


def sheet_runs(job: Job, pieces: Sequence[Pdf]) -> list[SheetRun]:
    """A piece that shares starts with what was its last sheet, so that its pages are one range."""
    runs: list[SheetRun] = []
    for piece in pieces:
        pages = list(piece.pages) * (job.settings.tables if piece.each_table else 1)
        for run in runs:
            if shared := _on_one_sheet(job, run.pages[-1], pages[-1]):
                first = len(run.pages) - 1
                run.pages[first:] = [shared, *pages[:-1]]
                run.stretches.append(Stretch(piece, first, len(run.pages) - 1, len(pages) - 1))
                break
        else:
            sheets = (len(pages) + 1) // 2 if piece.two_sided else len(pages)
            runs.append(SheetRun(pages, [Stretch(piece, 0, len(pages) - 1, sheets)]))
    return runs


def _on_one_sheet(job: Job, first: Drawing, second: Drawing) -> Drawing | None:
    upper, lower, paper = first.art, second.art, job.settings.paper
    if not (upper and lower and upper.width == lower.width == paper.width):
        return None
    room, top = usable(paper), upper.height + GAP
    if top + lower.height > room.height:
        return None
    art = Drawing(paper.width, top + lower.height, [*upper.items, moved(lower.items, 0, top)])
    items = [moved(art.items, 0, room.y), *sheet_foot(paper, job.theme, job.caption)]
    return Drawing(paper.width, paper.height, items, art=art)
