"""For any print shop: the usual kit, with one size of page in each file."""

from collections.abc import Iterator

from kit.compose.outputs import Output, Pdf
from kit.outlets import wording
from kit.outlets.cover import whole_cover
from kit.outlets.order import Order
from kit.outlets.sizes import SizeSorter, page_list


def outputs(order: Order) -> Iterator[Output]:
    order.heading = order.say("for a print shop")
    order.notes.append(
        order.say("The files are in RGB, with trim and bleed boxes and no marks. Print them at 100%.")
    )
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
                order.notes.append(
                    order.say("kit.pdf repeats the other files of its size. Order it or them, not both.")
                )


def _inside(order: Order, pdf: Pdf) -> Pdf:
    pages = page_list(pdf.pages)
    size, bleed = wording.size(pages[0], order.words), wording.length(pages[0].bleed, order.words)
    order.add(
        "booklet.pdf",
        order.say(
            "The inside: {pages} in reading order, two-sided,", pages=wording.pages(len(pages), order.words)
        ),
        order.say("trimmed to {size}, with a bleed of {length}.", size=size, length=bleed),
        order.say("Order one copy for each book."),
    )
    return pdf._replace(pages=pages)


def _cover(order: Order, pdf: Pdf) -> Pdf:
    book = order.plan.book
    assert book
    if (spine := book.settings.spine) is None:
        hint = order.say(
            "For one page with a spine, ask the shop for its width and build again with --spine."
        )
        order.add("booklet-cover.pdf", order.say("The cover: its front, then its back."), hint)
        return pdf
    front, back = pdf.pages
    cover = whole_cover(book, front, back, spine, lettered=True)
    order.add(
        "booklet-cover.pdf",
        order.say(
            "The cover as one page, trimmed to {size}, with a spine of {length}.",
            size=wording.size(cover, order.words),
            length=wording.length(spine, order.words),
        ),
    )
    return pdf._replace(pages=[cover])
