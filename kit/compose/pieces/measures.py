"""The sheets of measuring templates."""

from collections.abc import Iterator
from itertools import chain

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf
from kit.compose.pieces.cutouts import cutout_sheets
from kit.drawing import Box, Drawing, moved
from kit.figures.aids.measures import draw_template
from kit.model.board import Measure
from kit.press.cutouts import cutout_room
from kit.press.sheet import BLEED
from kit.press.tiles import tile_pages, tiling
from kit.typeset.blocks import drawn, flow

_NOTE = 130.0


def outputs(job: Job) -> Iterator[Output]:
    if any(measure.copies for measure in job.scenario.templates):
        title = job.theme.say("Measuring templates")
        pages = chain(cutout_sheets(job, cutouts(job), f"{job.caption} · {title}"), large_pages(job))
        yield Pdf(
            "templates", title, pages, job.theme.say("Print at 100% on card, and cut round each outline.")
        )


def cutouts(job: Job) -> list[Drawing]:
    """Those that fit on a sheet, and the notes of all, with a set for each table."""
    room, one_set = cutout_room(job.settings.paper), []
    for measure in job.scenario.templates:
        if measure.copies:
            art = _drawn(job, measure)
            one_set += _with_note(job, measure, art if _fits(art, room) else None, room)
    return one_set * job.settings.tables


def large_pages(job: Job) -> list[Drawing]:
    """Those that take several sheets each; for a shop, one page of their own size."""
    paper, pages = job.settings.paper, list[Drawing]()
    for measure in job.scenario.templates:
        if measure.copies and not _fits(art := _drawn(job, measure), cutout_room(paper)):
            if job.settings.shop:
                pages += [art._replace(bleed=BLEED)] * measure.copies
            else:
                plan = tiling(art.width, art.height, paper)
                pages += list(tile_pages(art, plan, measure.name, job.caption, job.theme)) * measure.copies
    return pages * job.settings.tables


def _drawn(job: Job, measure: Measure) -> Drawing:
    """On its side, if it is too wide for a sheet."""
    art, room = draw_template(measure, job.scenario, job.theme, job.gallery), cutout_room(job.settings.paper)
    if art.height <= room.width < art.width:
        return Drawing(art.height, art.width, [moved(art.items, art.height, 0, 90)])
    return art


def _fits(art: Drawing, room: Box) -> bool:
    return art.width <= room.width and art.height <= room.height


def _with_note(job: Job, measure: Measure, art: Drawing | None, room: Box) -> list[Drawing]:
    """Its copies, the first with the note under it, or beside it if it is as tall as the sheet."""
    copies = [art] * measure.copies if art else []
    if not (art or measure.text):
        return []
    root = job.markup("measure.xml", measure=measure)
    with job.templates.blaming("measure.xml"):
        words = job.compiler.body(root)
    wide = min(room.width, max(art.width if art else 0, min(words.most, _NOTE)))
    note = words.lay(wide, room.height)
    if art and art.height + 5 + note.height <= room.height:
        items = [moved(art.items, (wide - art.width) / 2, 0), *drawn(note, 0, art.height + 5)]
        return [Drawing(wide, art.height + 5 + note.height, items), *copies[1:]]
    return [*copies, *(Drawing(wide, part.height, drawn(part)) for part in flow(note, room.height))]
