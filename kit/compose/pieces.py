"""The pieces of a kit, in the order in which kit.pdf holds them."""

from collections.abc import Callable, Collection, Iterator
from importlib import import_module
from itertools import islice

from kit import limits
from kit.compose.binding import bound
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf

# Each is a module beside this one, imported only when it is built.
_PARTS = ("handout", "board", "flow", "cards", "tokens", "aids", "mats", "templates")
_MODULES = {"templates": "measures"}
# These hold a marked set for each table themselves; kit.pdf repeats the others.
_MARKED = ("cards", "tokens", "aids")
PIECES = (*_PARTS, "kit")


def outputs(piece: str, job: Job) -> Iterator[Output]:
    make: Callable[[Job], Iterator[Output]] = import_module(
        f"kit.compose.{_MODULES.get(piece, piece)}"
    ).outputs
    for output in make(job):
        yield output._replace(each_table=piece not in _MARKED) if isinstance(output, Pdf) else output


def kit_outputs(job: Job, only: Collection[str]) -> Iterator[Output]:
    """Pages are made as they are written, unless kit.pdf needs them again."""
    whole: list[Pdf] = []
    for piece in _PARTS:
        for output in outputs(piece, job) if piece in only or "kit" in only else ():
            if "kit" in only and isinstance(output, Pdf) and output.in_kit:
                output = output._replace(pages=list(islice(output.pages, limits.PAGES + 1)))
                whole.append(output)
            if piece in only:
                yield output
    if whole:
        yield bound(job, "kit", job.look.say("Complete kit"), "kit.xml", whole)
