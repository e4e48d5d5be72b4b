"""The cards, tokens, aids and mats of several scenarios, on shared sheets."""

from collections.abc import Iterator, Sequence

from kit.compose.job import Job
from kit.compose.outputs import Pdf
from kit.compose.pieces import mats
from kit.compose.pieces.cards.sheets import run_on
from kit.compose.pieces.cards.stacks import CardStack, card_stacks
from kit.compose.pieces.small_pieces import small_pieces
from kit.compose.pieces.tokens.sheets import token_files

_SECTIONS_OF_SLIPS = (("ending", "experience", "rewards"), ("scoring",))


def components(jobs: Sequence[Job], caption: str = "") -> list[Pdf]:
    """With what each variant adds. `caption` is for the foot of a shared sheet. The pages are lists."""
    every = [each for job in jobs for each in (job, *_variant_jobs(job))]
    caption = caption or ", ".join(dict.fromkeys(job.scenario.title for job in jobs))
    small = small_pieces(list(map(_with_whole_slips, every)), caption)
    pdfs = [*_cards(every, caption), *_tokens(every, caption), *small, *_mats(jobs)]
    return [pdf._replace(pages=list(pdf.pages)) for pdf in pdfs]


def _variant_jobs(job: Job) -> list[Job]:
    return [job.for_scenario(each.changes.added) for each in job.others.variants]


def _with_whole_slips(job: Job) -> Job:
    """A slip or a score sheet with only the lines that a variant changes could not be filled in."""
    scenario = job.scenario
    if not (scenario.is_excerpt and job.file):
        return job
    whole = job.file.scenario(scenario.edition, scenario.audience)
    changed = [keys for keys in _SECTIONS_OF_SLIPS if any(map(scenario.section, keys))]
    return job.for_scenario(scenario.excerpt({key: whole.section(key) for keys in changed for key in keys}))


def _name(job: Job) -> str:
    return " · ".join([job.scenario.title, *job.scenario.edition.variants])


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
        f"{_name(job)}: {', '.join(token.name for token in job.scenario.tokens)}."
        for job in jobs
        if job.scenario.tokens
    ]
    for output in token_files(jobs, caption):
        if isinstance(output, Pdf):
            yield output._replace(advice=" ".join([output.advice, *owners]))


def _mats(jobs: Sequence[Job]) -> Iterator[Pdf]:
    for plain in jobs:
        for job in (plain, *_variant_jobs(plain)):
            for mat in mats.outputs(job, None if job is plain else plain.scenario):
                pages = list(mat.pages) * job.settings.tables
                yield mat._replace(title=f"{_name(job)}: {mat.title}", pages=pages, each_table=False)
