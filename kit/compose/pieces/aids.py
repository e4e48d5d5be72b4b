"""The play aids and the result slip, with a set for each table."""

from collections.abc import Iterator

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf
from kit.drawing import Drawing


def outputs(job: Job) -> Iterator[Output]:
    scenario, say = job.scenario, job.theme.say
    tracks = any(track.copies.number for track in scenario.tracks)
    if tracks or scenario.turns or scenario.ending or scenario.experience or scenario.rewards:
        advice = say("Cut them apart, and keep them beside the table with a pencil.")
        yield Pdf("aids", say("Play aids"), _pages(job), advice)


def _pages(job: Job) -> Iterator[Drawing]:
    tables = job.settings.tables
    for table in range(1, tables + 1):
        yield from job.pages(
            "aids.xml", table=job.theme.say("Table {number}", number=table) if tables > 1 else ""
        )
