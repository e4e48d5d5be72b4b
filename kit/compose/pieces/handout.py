"""The handout: all that the players need, in one place."""

from collections.abc import Iterator
from dataclasses import replace

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs


def outputs(job: Job) -> Iterator[Output]:
    tagged, say = not job.settings.shop, job.theme.say
    pages = replace(job, tagged=tagged).pages("handout.xml")
    advice = (
        say("Keep it to yourself.") if job.scenario.audience else say("One for each player, or one to share.")
    )
    yield Pdf("handout", say("Handout"), pages, advice, tagged=tagged)
    if job.settings.png:
        yield Pngs((f"png/handout-{number}", page) for number, page in enumerate(pages, 1))
