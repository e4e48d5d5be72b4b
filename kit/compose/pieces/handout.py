"""The handout: all that the players need, in one place."""

from collections.abc import Iterator

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs


def outputs(job: Job) -> Iterator[Output]:
    pages, say = job.pages("handout.xml"), job.theme.say
    yield Pdf("handout", say("Handout"), pages, say("One for each player, or one to share."))
    if job.settings.png:
        yield Pngs((f"png/handout-{number}", page) for number, page in enumerate(pages, 1))
