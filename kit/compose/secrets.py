"""The files under secret/: one for each side that has secrets, and one with everything for the referee."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf
from kit.compose.pieces import PIECES, mats
from kit.compose.print_job import join_pieces
from kit.model.secrets import REFEREE
from kit.names import fold
from kit.resolve.audiences import secret_files
from kit.resolve.excerpts import changes


class SecretKit(NamedTuple):
    """A job for each scenario in which one audience has secrets. A side's jobs hold only those."""

    name: str  # of its file, with its folder
    audience: str
    jobs: list[Job]


def secret_kits(open_jobs: Iterable[Job]) -> list[SecretKit]:
    jobs = [job for job in open_jobs if job.file]
    audiences = [audience for job in jobs for audience in job.others.secret_keepers]
    kits = []
    for name, audience in secret_files(audiences):
        keepers = [
            (job, own) for job in jobs for own in job.others.secret_keepers if fold(own) == fold(audience)
        ]
        kits.append(SecretKit(name, audience, [_secret_job(job, own) for job, own in keepers]))
    return kits


def secret_outputs(front: Job, open_jobs: Iterable[Job]) -> Iterator[Pdf]:
    """`front` sets each file's first page."""
    for name, audience, jobs in secret_kits(open_jobs):
        held = [
            pdf._replace(
                pages=list(pdf.pages),
                title=f"{job.scenario.title}: {pdf.title}" if len(jobs) > 1 else pdf.title,
            )
            for job in jobs
            for pdf in _pieces(job)
            if isinstance(pdf, Pdf) and pdf.in_kit
        ]
        first = front.for_scenario(front.scenario.excerpt({"audience": audience}))
        yield join_pieces(first, name, first.facts.secret_mark, "secret.xml", held)


def _pieces(job: Job) -> Iterator[Output]:
    """A side's board is whole, but it needs only the mats that have a secret on them."""
    for piece in PIECES:
        if piece.name == "mats" and job.file and job.scenario.is_excerpt:
            yield from mats.outputs(job, job.file.scenario(job.scenario.edition))
        else:
            yield from piece.outputs(job)


def _secret_job(job: Job, audience: str) -> Job:
    assert job.file
    known = job.file.scenario(job.scenario.edition, audience)
    return job.for_scenario(known if audience == REFEREE else changes(job.scenario, known).added)
