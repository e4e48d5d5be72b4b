"""The board, as a page and as one picture."""

from collections.abc import Iterator

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs, Svg
from kit.drawing import Drawing, Item, Path, rectangle
from kit.typeset.blocks import drawn, flow

# The picture is as wide as a page's text.
_WIDTH, _HEIGHT, _MARGIN = 540.0, 3000.0, 20.0
# What a page's margins, title and foot take; then the share of the rest for each map, with or without steps.
_HEAD = 160.0
_ALONE = ((1.0, True), (0.84, True), (0.74, True), (1.0, False))
_SHARED = ((0.47, True), (0.47, False))


def outputs(job: Job) -> Iterator[Output]:
    if not job.scenario.board:
        return
    title = job.look.say("The table")
    yield Pdf("board", title, _pages(job), job.look.say("Set the table up from this map."))
    picture = _picture(job)
    yield Svg("board", title, picture)
    if job.settings.png:
        yield Pngs([("png/board", picture)])


def _pages(job: Job) -> Iterator[Drawing]:
    """One page if it can be, with the steps of set-up where they cost the map little."""
    from kit.figures.board import close_ups

    height = job.settings.paper.height
    for share, steps in _SHARED if close_ups(job.scenario) else _ALONE:
        pages = job.pages("board.xml", steps=steps, tall=(height - _HEAD) * share)
        if len(pages) == 1:
            break
    yield from pages


def _picture(job: Job) -> Drawing:
    look, setter = job.look, job.setter
    root = job.markup("board.xml", steps=False, tall=_HEIGHT / 3)
    with job.templates.blaming("board.xml"):
        content = setter.inside(root, setter.styled(root, look.style("body")))
        frames = list(flow(content.lay(_WIDTH, _HEIGHT), _HEIGHT))
    foot = setter.plain(job.caption, look.style("footer")).lay(_WIDTH)
    items: list[Item] = []
    y = _MARGIN
    for block in (*frames, foot):
        items += drawn(block, _MARGIN, y)
        y += block.height + 14
    width = _WIDTH + 2 * _MARGIN
    return Drawing(width, y, [Path(rectangle(0, 0, width, y), look.colour("paper")), *items])
