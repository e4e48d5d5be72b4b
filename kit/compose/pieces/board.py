"""The board, as a page and as one picture."""

from collections.abc import Iterator

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs, Svg
from kit.compose.pages import Paper, loose_pages
from kit.drawing import Drawing
from kit.model.board import Layout
from kit.names import FileNames
from kit.units import Size

_PICTURE_MAP_HEIGHT = 1000.0
# What a page's margins, title and foot take.
_HEAD, _TURNED_HEAD = 160.0, 104.0
# Shares of the rest that a map may take: with no steps of set-up, then with them, best first.
_ALONE = (1.0, 1.0, 0.84, 0.74)
_WITH_CLOSE_UPS = (0.47, 0.57, 0.5)
_WIDE = 1.2  # a board this much wider than it is deep may turn the page
_ROOM_FOR_STEPS = 400  # characters of set-up that fill the page under a wide board


def outputs(job: Job) -> Iterator[Output]:
    if not (board := job.scenario.board):
        return
    title, names = job.theme.say("The table"), FileNames()
    pages = (page for layout in board.every_layout for page in _pages(job, layout))
    yield Pdf("board", title, pages, job.theme.say("Set the table up from this map."))
    for layout in board.every_layout:
        picture = job.picture(
            "board.xml", 14, **_context(layout), steps=False, tall=_PICTURE_MAP_HEIGHT, turned=False
        )
        name = names.new("board", layout.name)
        yield Svg(name, layout.name or title, picture)
        if job.settings.png:
            yield Pngs([(f"png/{name}", picture)])


def _context(layout: Layout) -> dict[str, object]:
    return {"layout": layout.name, "closer": layout.close_ups}


def _pages(job: Job, layout: Layout) -> list[Drawing]:
    """The steps of set-up come too, if all then fits one page and they cost the map little."""
    upright = job.settings.paper

    def pages(share: float, steps: bool, paper: Size = upright) -> list[Drawing]:
        is_turned = paper != upright
        tall = max(200, (paper.height - (_TURNED_HEAD if is_turned else _HEAD)) * share)
        root = job.markup("board.xml", **_context(layout), steps=steps, tall=tall, turned=is_turned)
        with job.templates.blaming("board.xml"):
            return loose_pages(root, job.compiler, job.pictures, Paper(paper, job.settings.shop), job.caption)

    has_steps = sum(len(step.text) for step in job.scenario.setup) > _ROOM_FOR_STEPS
    is_wide = layout.size.width >= layout.size.height * _WIDE and upright.height > upright.width
    if is_wide and not (has_steps or layout.close_ups or job.settings.shop):
        return pages(1, False, Size(upright.height, upright.width))
    first, *shares = _WITH_CLOSE_UPS if layout.close_ups else _ALONE
    plain = pages(first, False)
    fuller = (pages(share, True) for share in shares if job.scenario.setup and len(plain) == 1)
    return next((each for each in fuller if len(each) == 1), plain)
