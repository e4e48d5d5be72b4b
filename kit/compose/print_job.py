"""Several pieces as one print job, behind a first page that says what to print, cut and bring."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from kit.compose.job import Job
from kit.compose.outputs import Pdf
from kit.compose.sheet_runs import SheetRun, sheet_runs
from kit.drawing import Anchor, Drawing
from kit.units import MM, Size


class ListedPiece(NamedTuple):
    """A line of the first page's list. A piece that is in another file has a dash for its pages."""

    title: str
    advice: str
    first: int | str
    last: int | str
    two_sided: bool
    sheets: int
    optional: bool


def join_pieces(job: Job, name: str, title: str, template: str, pieces: Sequence[Pdf]) -> Pdf:
    """The pieces' pages must be lists. Two-sided ones start on an odd page, so each back is on its front."""
    set_aside: list[Pdf] = []
    if job.settings.shop:
        pieces, set_aside = _sort_by_paper(pieces, job.settings.paper)
    elsewhere = [_listed_elsewhere(job, piece) for piece in set_aside]
    runs = sheet_runs(job, pieces)
    opening: list[Drawing] = []
    length = 1
    while length != len(opening):
        length = max(length, len(opening))
        pages, listing = _gather(runs, length)
        opening = job.pages(template, pieces=listing + elsewhere)
        opening += [_blank(opening[0])] * (length - len(opening))
    return Pdf(name, title, opening + pages, in_kit=False, linked=True, set_aside=set_aside)


def page_size(page: Drawing | Size) -> str:
    """Sizes that this does not tell apart are the same to a printer."""
    return f"{round(page.width / MM, 1):g}x{round(page.height / MM, 1):g}mm"


def _sort_by_paper(pieces: Sequence[Pdf], paper: Size) -> tuple[list[Pdf], list[Pdf]]:
    """Those that are all on this paper, and the rest. A shop takes one size of page in a file."""
    on_paper: list[Pdf] = []
    others: list[Pdf] = []
    for piece in pieces:
        sizes = {page_size(page) for page in piece.pages}
        (on_paper if sizes == {page_size(paper)} else others).append(piece)
    return on_paper, others


def _listed_elsewhere(job: Job, piece: Pdf) -> ListedPiece:
    advice = f"{job.theme.say('It is in another file.')} {piece.advice}"
    return ListedPiece(piece.title, advice, "–", "–", piece.two_sided, 0, piece.optional)


def _gather(runs: Sequence[SheetRun], before: int) -> tuple[list[Drawing], list[ListedPiece]]:
    # Two-sided pieces stand together, as one range to print, at the last place that needs no blank page.
    single = [run for run in runs if not run.two_sided]
    double = [run for run in runs if run.two_sided]
    counts = accumulate((len(run.pages) for run in single), initial=before)
    place = max((at for at, count in enumerate(counts) if count % 2 == 0), default=len(single))
    pages: list[Drawing] = []
    listing: list[ListedPiece] = []
    for run in [*single[:place], *double, *single[place:]]:
        if run.two_sided and (before + len(pages)) % 2:
            pages.append(_blank(run.pages[0]))
        start, anchors = before + len(pages) + 1, defaultdict[int, list[Anchor]](list)
        for piece, first, last, sheets in run.stretches:
            anchors[first].append(Anchor(0, 12, f"piece-{len(listing)}", piece.title))
            listing.append(
                ListedPiece(
                    piece.title,
                    piece.advice,
                    start + first,
                    start + last,
                    piece.two_sided,
                    sheets,
                    piece.optional,
                )
            )
        pages += [
            page._replace(items=[*anchors[number], *page.items]) if number in anchors else page
            for number, page in enumerate(run.pages)
        ]
    return pages, listing


def _blank(like: Drawing) -> Drawing:
    return like._replace(items=[])
