"""The cards, tokens, aids and mats of several scenarios, on shared sheets."""

from collections.abc import Iterator, Sequence

from kit.compose.job import Job
from kit.compose.outputs import Pdf
from kit.compose.pieces import mats
from kit.compose.pieces.cards.sheets import run_on
from kit.compose.pieces.cards.stacks import CardStack, card_stacks
from kit.compose.pieces.small_pieces import small_pieces
from kit.compose.pieces.tokens.sheets import token_files


def components(jobs: Sequence[Job], caption: str = "") -> list[Pdf]:
    """With what each variant adds. `caption` is for the foot of a shared sheet. The pages are lists."""
    jobs = [each for job in jobs for each in (job, *_variant_jobs(job))]
    caption = caption or ", ".join(dict.fromkeys(job.scenario.title for job in jobs))
    pdfs = [*_cards(jobs, caption), *_tokens(jobs, caption), *small_pieces(jobs, caption), *_mats(jobs)]
    return [pdf._replace(pages=list(pdf.pages)) for pdf in pdfs]


def _variant_jobs(job: Job) -> list[Job]:
    return [job.for_scenario(each.changes.added) for each in job.others.variants]


def _cards(jobs: Sequence[Job], caption: str) -> Iterator[Pdf]:
    """Those that the game can do without keep to their own sheets, which can then be left unprinted."""
    alike: dict[object, list[CardStack]] = {}
    for stack in (stack for job in jobs for stack in card_stacks(job)):
        alike.setdefault((stack.size, stack.job.settings.backs, stack.optional), []).append(stack)
    for stacks in alike.values():
        titles = dict.fromkeys(stack.title for stack in stacks)
        yield run_on(stacks, ", ".join(titles), caption)


def _tokens(jobs: Sequence[Job], caption: str) -> Iterator[Pdf]:
    """A token has no room for its scenario's name, so the advice says whose each is."""
    owners = [
        f"{job.caption}: {', '.join(token.name for token in job.scenario.tokens)}."
        for job in jobs
        if job.scenario.tokens
    ]
    for output in token_files(jobs, caption):
        if isinstance(output, Pdf):
            yield output._replace(advice=" ".join([output.advice, *owners]))


def _mats(jobs: Sequence[Job]) -> Iterator[Pdf]:
    for job in jobs:
        for mat in mats.outputs(job):
            if isinstance(mat, Pdf):
                pages = list(mat.pages) * job.settings.tables
                yield mat._replace(title=f"{job.caption}: {mat.title}", pages=pages, each_table=False)
