"""The files of cards: one for the reference cards, and one for each deck."""

from collections.abc import Iterator, Sequence
from itertools import chain

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs
from kit.compose.pieces.cards.stacks import CardStack, card_stacks
from kit.drawing import Drawing
from kit.names import slug
from kit.press.calibration import calibration_pages
from kit.press.cards import card_advice, card_sheets


def outputs(job: Job) -> Iterator[Output]:
    settings, stacks = job.settings, card_stacks(job)
    for stack in stacks:
        caption = job.caption if stack.name == "cards" else f"{job.caption} · {stack.title}"
        yield run_on([stack], stack.title, caption)
    if stacks and settings.duplex and not settings.shop:
        pages = calibration_pages(settings, job.theme)
        yield Pdf("calibration", job.theme.say("Calibration"), pages, two_sided=True, in_kit=False)
    if settings.png:
        yield from (Pngs(_pictures(stack)) for stack in stacks)


def run_on(stacks: Sequence[CardStack], title: str, caption: str) -> Pdf:
    """Stacks that have one size and one way to print backs, each going on where the last one ends."""
    first = stacks[0]
    settings, theme = first.job.settings, first.job.theme
    sheets = card_sheets(chain.from_iterable(stack.printed() for stack in stacks), settings, theme, caption)
    optional = all(stack.optional for stack in stacks)
    return Pdf(first.name, title, sheets, card_advice(settings, theme), settings.duplex, optional=optional)


def _pictures(stack: CardStack) -> Iterator[tuple[str, Drawing]]:
    bleed = stack.bleed if stack.job.settings.shop else 0
    prefix = "card" if stack.name == "cards" else stack.name
    for count, face in enumerate(stack.faces(bleed), 1):
        yield f"png/{prefix}-{slug(f'{count:02} {face.name}')[:40].rstrip('-')}", face.drawing
    yield f"png/{prefix}-back", stack.back(bleed)
