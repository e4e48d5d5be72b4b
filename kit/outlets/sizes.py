"""One size of page in each file."""

from collections.abc import Iterable, Iterator
from itertools import islice

from kit import limits
from kit.compose.outputs import Pdf
from kit.compose.print_job import page_size
from kit.drawing import Drawing
from kit.outlets import wording
from kit.outlets.order import Order


def page_list(pages: Iterable[Drawing]) -> list[Drawing]:
    """No longer than is needed to find that a file has too many."""
    return list(islice(pages, limits.PAGES + 1))


class SizeSorter:
    """Writes each piece once, in files of one size, and lists them."""

    def __init__(self, order: Order, remark: str = "") -> None:
        """`remark` is said of each file."""
        self.order, self.remark = order, remark
        self._written: list[Iterable[Drawing]] = []

    def files(self, pdf: Pdf) -> Iterator[Pdf]:
        """The file, or one for each of its sizes; then, of a print job, the pieces of other sizes."""
        self._written.append(pdf.pages)
        by_size = _by_size(pdf.pages)
        for size, pages in by_size.items():
            whole = len(by_size) == 1
            name = pdf.name if whole else f"{pdf.name}-{size}"
            yield self._listed(pdf._replace(name=name, pages=pages, linked=pdf.linked and whole), [pdf])
        unwritten = [each for each in pdf.set_aside if not any(each.pages is done for done in self._written)]
        yield from self._gathered(pdf, unwritten)

    def _gathered(self, job: Pdf, pieces: list[Pdf]) -> Iterator[Pdf]:
        groups: dict[tuple[str, bool], list[tuple[Pdf, list[Drawing]]]] = {}
        for piece in pieces:
            sets = self.order.settings.tables if piece.each_table else 1
            for size, pages in _by_size(piece.pages).items():
                groups.setdefault((size, piece.two_sided), []).append((piece, pages * sets))
        for (size, two_sided), group in groups.items():
            name = f"{job.name}-{size}" + ("-two-sided" if two_sided and (size, False) in groups else "")
            pages = [page for _, pages in group for page in pages]
            made = Pdf(name, job.title, pages, two_sided=two_sided, colours=job.colours)
            yield self._listed(made, [piece for piece, _ in group])

    def _listed(self, pdf: Pdf, pieces: list[Pdf]) -> Pdf:
        pages = list(pdf.pages)
        titles = "; ".join(dict.fromkeys(piece.title or self.order.plan.title for piece in pieces))
        say, words = self.order.say, self.order.words
        sides = say("one-sided")
        if pdf.two_sided and len(pages) == 2:
            sides = say("1 front, followed by its back")
        elif pdf.two_sided:
            sides = say("{count} fronts, each followed by its back", count=len(pages) // 2)
        size, bleed = wording.size(pages[0], words), wording.length(pages[0].bleed, words)
        copies = self.order.settings.tables if pdf.each_table else 1
        self.order.add(
            f"{pdf.name}.pdf",
            f"{titles}. {wording.pages(len(pages), words)}: {sides},",
            say("trimmed to {size}, with a bleed of {length}.", size=size, length=bleed)
            if pages[0].bleed
            else say("trimmed to {size}, with no bleed.", size=size),
            say("Order 1 copy of the whole file.")
            if copies == 1
            else say("Order {count} copies of the whole file.", count=copies),
            self.remark,
        )
        return pdf


def _by_size(pages: Iterable[Drawing]) -> dict[str, list[Drawing]]:
    by_size: dict[str, list[Drawing]] = {}
    for page in page_list(pages):
        by_size.setdefault(page_size(page), []).append(page)
    return by_size
