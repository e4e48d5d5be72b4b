"""One build of a kit, kept as drawings. It goes in steps, and starts with the pages in view."""

import hashlib
import pickle
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from itertools import islice

from kit import build, limits
from kit.compose.faults import tracing_faults
from kit.compose.outputs import Output, Pdf, Pngs
from kit.compose.plans import Plan
from kit.drawing import Anchor, Drawing, Pen, marks
from kit.kept import Keeper
from kit.preview.tracing.page_words import PageWords, letters_on, read_page
from kit.render.svg import to_svg

# Pieces that hold the others' pages again.
_BOUND = ("kit", "print")
_ORDER = "order"  # an outlet's files are drawn together, as one piece

PageNumber = tuple[str, int]  # the name of a PDF, and a page of it, from 0


def is_secret(name: str) -> bool:
    return name.startswith("secret/")


def draw_piece(plan: Plan, piece: str) -> Iterator[tuple[Pdf, Output]]:
    """Each file with pages to show, and the output that writes it. An outlet's pictures are pages too."""
    is_for_home = plan.job.settings.for_ == "home"
    for output in plan.draw([piece]) if is_for_home else build.outputs(plan):
        if isinstance(output, Pdf):
            yield output, output
        elif isinstance(output, Pngs) and not is_for_home and (pictures := dict(output.pictures)):
            first, *others = pictures
            if "png/" not in first:  # those of --png repeat the pages
                title = f"{first}.png and {len(others)} more" if others else f"{first}.png"
                yield (
                    Pdf(f"{first}.png", title, pictures.values()),
                    output._replace(pictures=pictures.items()),
                )


class Page:
    """Each thing about it is worked out only when the browser comes near."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing

    @cached_property
    def key(self) -> str:
        """Pickling is the quickest way to read a whole drawing. Nothing is ever unpickled."""
        pickler = pickle.Pickler(written := BytesIO())
        pickler.dispatch_table = {
            Pen: lambda pen: (tuple, ((str(pen.font.path), pen.size, pen.colour, pen.tracking),))
        }
        pickler.dump(self.drawing)
        return hashlib.sha256(written.getbuffer()).hexdigest()[:24]

    @cached_property
    def words(self) -> PageWords:
        return read_page(self.drawing)

    @cached_property
    def bookmark(self) -> str:
        anchors = (mark for mark in marks(self.drawing.items) if isinstance(mark, Anchor))
        return next((str(anchor.title) for anchor in anchors if anchor.title and not anchor.level), "")

    def may_say(self, word: str) -> bool:
        """Much quicker than finding where."""
        return word in self._letters

    @cached_property
    def _letters(self) -> str:
        return letters_on(self.drawing)

    def svg(self) -> bytes:
        return to_svg(self.drawing)


@dataclass
class Proof:
    """One PDF of the kit."""

    piece: str
    name: str
    title: str
    pages: list[Page] = field(default_factory=list)


class Build:
    """Until a page has been drawn anew, that of the `earlier` build stands in for it."""

    def __init__(self, plan: Plan, earlier: list[Proof]) -> None:
        self.plan = plan
        self._pieces = (
            [piece for piece in plan.pieces if piece not in _BOUND]
            if plan.job.settings.for_ == "home"
            else [_ORDER]
        )
        self._drawn: dict[str, dict[str, Proof]] = {piece: {} for piece in self._pieces}
        for proof in earlier:
            if proof.piece in self._drawn:
                self._drawn[proof.piece][proof.name] = Proof(
                    proof.piece, proof.name, proof.title, [*proof.pages]
                )

    @property
    def proofs(self) -> list[Proof]:
        return [proof for piece in self._pieces for proof in list(self._drawn[piece].values())]

    def steps(self, in_view: Collection[PageNumber], keeper: Keeper) -> Iterator[bool]:
        """Draw it all. The first step draws the pages in view, and gives True; each other draws one page."""
        pieces = {proof.name: proof.piece for proof in self.proofs}
        awaited = {(name, number) for name, number in in_view if name in pieces}
        first = {pieces[name] for name, _ in awaited}
        with tracing_faults(self.plan):
            keeper.is_hasty = True
            begun = {piece: self._draw(piece) for piece in self._pieces if piece in first}
            for piece, pages in begun.items():
                wanted = {page for page in awaited if pieces[page[0]] == piece}
                # Its pages may run out first, if it has lost one.
                while wanted and (page := next(pages, None)):
                    wanted.discard(page)
            keeper.is_hasty = False
            if begun:
                yield True
            if keeper.was_rough:
                begun = {}
            for piece in sorted(self._pieces, key=lambda piece: piece not in first):
                yield from (False for _ in begun.get(piece) or self._draw(piece))

    def _draw(self, piece: str) -> Iterator[PageNumber]:
        shown, fresh = self._drawn[piece], {}
        for pdf, _ in draw_piece(self.plan, piece):
            proof = fresh[pdf.name] = shown.setdefault(pdf.name, Proof(piece, pdf.name, ""))
            proof.title, count = pdf.title or self.plan.title, 0
            for count, drawing in enumerate(islice(pdf.pages, limits.PAGES), 1):
                proof.pages[count - 1 : count] = [Page(drawing)]
                yield pdf.name, count - 1
            del proof.pages[count:]
        self._drawn[piece] = fresh
