"""The pieces of a kit. A new one is a module with `outputs(job)`, and a line in `PIECES`."""

from collections.abc import Collection, Iterator
from importlib import import_module
from itertools import islice
from typing import NamedTuple

from kit import limits
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf
from kit.compose.print_job import join_pieces


class Piece(NamedTuple):
    name: str  # for --only
    module: str  # in this folder; it is imported only when the piece is built
    optional: bool = False  # the handout has all that it holds
    marks_tables: bool = False  # it holds a set for each table; kit.pdf repeats the others
    small: bool = False  # in kit.pdf, it shares sheets with the other small pieces

    def outputs(self, job: Job) -> Iterator[Output]:
        for output in import_module(f"{__name__}.{self.module}").outputs(job):
            if isinstance(output, Pdf):
                optional = self.optional or output.optional
                output = output._replace(each_table=not self.marks_tables, optional=optional)
            yield output


# In the order in which kit.pdf holds them.
PIECES = (
    Piece("handout", "handout"),
    Piece("board", "board", optional=True),
    Piece("flow", "flowcharts", optional=True),
    Piece("cards", "cards.sheets", marks_tables=True),
    Piece("tokens", "tokens.sheets", marks_tables=True),
    Piece("aids", "aids", marks_tables=True, small=True),
    Piece("mats", "mats"),
    Piece("templates", "measures", marks_tables=True, small=True),
)
PIECE_NAMES = (*(piece.name for piece in PIECES), "kit")


def kit_outputs(job: Job, only: Collection[str]) -> Iterator[Output]:
    """Pages are made as they are written, unless kit.pdf needs them again."""
    whole: list[Pdf] = []
    small: list[Pdf] = []
    for piece in PIECES:
        for output in piece.outputs(job) if piece.name in only or "kit" in only else ():
            if "kit" in only and isinstance(output, Pdf) and output.in_kit:
                output = output._replace(pages=list(islice(output.pages, limits.PAGES + 1)))
                (small if piece.small else whole).append(output)
            if piece.name in only:
                yield output
    if whole:
        whole += _on_fewest_sheets(job, small)
        yield join_pieces(job, "kit", job.theme.say("Complete kit"), "kit.xml", whole)


def _on_fewest_sheets(job: Job, small: list[Pdf]) -> list[Pdf]:
    """Slips and templates are best on different paper, so they are mixed only if that saves a sheet."""
    if len(small) < 2:
        return small
    from kit.compose.pieces.small_pieces import small_pieces

    shared = small_pieces([job], job.caption)
    return min(small, shared, key=lambda pdfs: sum(len(list(pdf.pages)) for pdf in pdfs))
