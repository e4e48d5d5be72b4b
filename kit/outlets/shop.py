"""For any print shop: the usual kit, with one size of page in each file."""

from collections.abc import Iterator

from kit.compose.outputs import Output, Pdf
from kit.outlets import wording
from kit.outlets.cover import whole_cover
from kit.outlets.order import Order
from kit.outlets.sizes import SizeSorter, page_list


def outputs(order: Order) -> Iterator[Output]:
    order.heading = "for a print shop"
    order.notes.append("The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.")
    sorter = SizeSorter(order)
    for output in order.plan.outputs():
        if not isinstance(output, Pdf):
            yield output
        elif output.name == "booklet":
            yield _inside(order, output)
        elif output.name == "booklet-cover":
            yield _cover(order, output)
        else:
            yield from sorter.files(output)
            if output.name == "kit":
                order.notes.append("kit.pdf repeats the other files of its size. Order it or them, not both.")


def _inside(order: Order, pdf: Pdf) -> Pdf:
    pages = page_list(pdf.pages)
    order.add(
        "booklet.pdf",
        f"The inside: {wording.count_of(len(pages), 'page')} in reading order, two-sided,",
        f"trimmed to {wording.size(pages[0])}, with a bleed of {wording.length(pages[0].bleed)}.",
        "Order one copy for each book.",
    )
    return pdf._replace(pages=pages)


def _cover(order: Order, pdf: Pdf) -> Pdf:
    book = order.plan.book
    assert book
    if (spine := book.settings.spine) is None:
        hint = "For one page with a spine, ask the shop for its width and build again with --spine."
        order.add("booklet-cover.pdf", "The cover: its front, then its back.", hint)
        return pdf
    front, back = pdf.pages
    cover = whole_cover(book, front, back, spine, lettered=True)
    order.add(
        "booklet-cover.pdf",
        f"The cover as one page, trimmed to {wording.size(cover)}, with a spine of {wording.length(spine)}.",
    )
    return pdf._replace(pages=[cover])
