"""The board, as a page and as one picture."""

from collections.abc import Iterator

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs, Svg
from kit.drawing import Drawing

_PICTURE_MAP_HEIGHT = 1000.0
# What a page's margins, title and foot take.
_HEAD = 160.0
# Shares of the rest that a map may take: with no steps of set-up, then with them, best first.
_ALONE = (1.0, 1.0, 0.84, 0.74)
_WITH_CLOSE_UPS = (0.47, 0.57, 0.5)


def outputs(job: Job) -> Iterator[Output]:
    if not job.scenario.board:
        return
    from kit.figures.board import close_ups

    title, closer = job.theme.say("The table"), close_ups(job.scenario)
    yield Pdf("board", title, _pages(job, closer), job.theme.say("Set the table up from this map."))
    picture = job.picture("board.xml", 14, closer=closer, steps=False, tall=_PICTURE_MAP_HEIGHT)
    yield Svg("board", title, picture)
    if job.settings.png:
        yield Pngs([("png/board", picture)])


def _pages(job: Job, closer: list[str]) -> Iterator[Drawing]:
    """The steps of set-up come too, if all then fits one page and they cost the map little."""

    def pages(share: float, steps: bool) -> list[Drawing]:
        return job.pages(
            "board.xml",
            closer=closer,
            steps=steps,
            tall=max(200, (job.settings.paper.height - _HEAD) * share),
        )

    first, *shares = _WITH_CLOSE_UPS if closer else _ALONE
    plain = pages(first, False)
    fuller = (pages(share, True) for share in shares if job.scenario.setup and len(plain) == 1)
    yield from next((each for each in fuller if len(each) == 1), plain)
