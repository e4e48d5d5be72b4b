"""Play aids and measuring templates together, from one scenario or from several."""

from collections.abc import Sequence

from kit.compose.job import Job
from kit.compose.outputs import Pdf
from kit.compose.pieces import aids, measures
from kit.compose.pieces.cutouts import cutout_sheets
from kit.drawing import Drawing
from kit.press.cutouts import cutout_room
from kit.typeset.paragraph import shorten
from kit.typeset.prose import typographic


def small_pieces(jobs: Sequence[Job], caption: str) -> list[Pdf]:
    """One file, or none if there are no such pieces."""
    cutouts: list[Drawing] = []
    pages: list[Drawing] = []
    has_aids = has_templates = False
    for job in jobs:
        own, templates, large = aids.aids_of(job), measures.cutouts(job), measures.large_pages(job)
        cutouts += [_labelled(job, each) if len(jobs) > 1 else each for each in (*own.cutouts, *templates)]
        pages += [*own.pages, *large]
        has_aids |= bool(own.cutouts or own.pages)
        has_templates |= bool(templates or large)
    if not (has_aids or has_templates):
        return []
    say = jobs[0].theme.say
    if not has_templates:
        title, advice = say("Play aids"), say("Cut them apart, and keep them beside the table with a pencil.")
    else:
        title = say("Play aids and measuring templates") if has_aids else say("Measuring templates")
        advice = say("Print at 100% on card, and cut round each outline.")
    pages[:0] = cutout_sheets(jobs[0], cutouts, f"{caption} · {title}")
    optional = not has_templates and all(map(aids.are_optional, jobs))
    return [Pdf("aids", title, pages, advice, optional=optional)]


def _labelled(job: Job, piece: Drawing) -> Drawing:
    """With its scenario's name below it, if the sheet has room for that."""
    style = job.theme.style("card foot")
    height = piece.height + style.line_height + 1
    if height > cutout_room(job.settings.paper).height:
        return piece
    caption = shorten(typographic(job.caption), style, piece.width)
    runs = style.runs(caption, piece.width / 2, piece.height + 1 + style.baseline, "centre")
    return Drawing(piece.width, height, [*piece.items, *runs])
