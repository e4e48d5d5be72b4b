"""For a printer on demand, such as DriveThru or Lulu: a book with its cover, and decks if it makes them."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from kit import limits
from kit.assets import ASSETS
from kit.compose.booklet.book import Book
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf
from kit.compose.pieces.cards.stacks import card_stacks
from kit.drawing import Drawing
from kit.findings import Code, refuse
from kit.outlets import wording
from kit.outlets.cover import whole_cover
from kit.outlets.demands import PrinterDemands, figures_of
from kit.outlets.order import Order
from kit.outlets.safety import nearest_text
from kit.outlets.sizes import SizeSorter, page_list
from kit.press.cards import upright
from kit.render.colours import Rgb, srgb

if TYPE_CHECKING:
    from kit.render.cmyk import Cmyk


def outputs(order: Order) -> Iterator[Output]:
    printer, plan = _Printer(order), order.plan
    demands = printer.demands
    order.heading = order.say("for {printer}", printer=demands.name)
    plan.job.gallery.dpi = demands.dpi
    if plan.book and order.wants("booklet"):
        yield from printer.book(plan.book)
    for prefix, job in order.jobs("-", with_variants=True):
        if demands.card_safety and order.wants("cards", prefix):
            yield from printer.decks(prefix, job, demands.card_safety)
    products = "books and cards" if demands.card_safety else "books"
    if not (order.has_files or plan.only):
        hint = "List this scenario under `scenarios` in a booklet file, and build that."
        order.warn(f"{demands.name} prints only {products}, and this file makes none", hint)
    only = (
        order.say("{printer} prints only books and cards.", printer=demands.name)
        if demands.card_safety
        else order.say("{printer} prints only books.", printer=demands.name)
    )
    others = order.say("For the other pieces, build again with no --for, and offer those files as downloads.")
    order.notes.append(f"{only} {others}")
    sorter = SizeSorter(order, order.say("It is for a print shop, not for {printer}.", printer=demands.name))
    for secret in order.secret_files():
        yield from sorter.files(secret._replace(colours=printer.colours))


class _Printer:
    def __init__(self, order: Order) -> None:
        self.order, self.demands = order, PrinterDemands.model_validate(figures_of(order.settings.for_))
        self.colours: Rgb | Cmyk = self._inks(self.demands.most_ink) if self.demands.most_ink else srgb()

    def _inks(self, most: int) -> "Cmyk":
        from kit.render.cmyk import BadProfile, Cmyk

        own = self.order.settings.colour_profile
        if not own:
            return Cmyk((ASSETS / "press.icc").read_bytes(), most)
        hint = "Name the CMYK profile that your printer gives, in ICC version 2, or delete this line."
        try:
            with own.path.open("rb") as file:
                return Cmyk(file.read(limits.PICTURE_BYTES), most)
        except OSError as error:
            refuse(own.text.at, Code.MISSING_FILE, f"{own.text} cannot be read: {error.strerror}", hint)
        except BadProfile as error:
            refuse(own.text.at, Code.SCHEMA, f"{own.text} {error}", hint)

    def book(self, book: Book) -> Iterator[Pdf]:
        order, bleed, demands = self.order, self.demands.bleed, self.demands.book
        say, words, pages = order.say, order.words, self._inside(book)
        self._warn_of_trim("booklet.pdf", pages, demands.safety)
        spine = self._spine(book, len(pages))
        order.add(
            "booklet.pdf",
            say(
                "Upload it as the book's interior: {pages}, trimmed to {size}.",
                pages=wording.pages(len(pages), words),
                size=wording.size(book.size, words),
            ),
            say("Choose a paperback (perfect bound).") if spine else say("Choose saddle stitch."),
        )
        yield Pdf("booklet", "", pages, colours=self.colours)
        front, back = book.covers(-bleed)
        self._warn_of_trim("the cover", [front, back], demands.safety)
        cover = whole_cover(book, front, back, spine, len(pages) >= demands.spine_text_pages)
        order.add(
            "booklet-cover.pdf",
            say(
                "Upload it as the book's cover: one page, trimmed to {size}.", size=wording.size(cover, words)
            ),
            say("Its spine is {length}.", length=wording.length(spine, words))
            if spine
            else say("It has no spine."),
        )
        yield Pdf("booklet-cover", book.front.theme.say("Cover"), [cover], colours=self.colours)

    def _inside(self, book: Book) -> list[Drawing]:
        bleed, demands = self.demands.bleed, self.demands.book
        last = Drawing(book.size.width, book.size.height, [], bleed) if demands.blank_last_page else None
        pages = page_list(book.on_paper(book.title_page(), last, -bleed))
        if demands.bleed_at_binding:
            return pages
        return [
            page._replace(bound="left" if number % 2 else "right") for number, page in enumerate(pages, 1)
        ]

    def _spine(self, book: Book, pages: int) -> float:
        name, demands, given = self.demands.name, self.demands.book, book.settings.spine
        spine = demands.spine(pages) if given is None else given
        if pages < demands.paperback_pages and given != 0:
            least = demands.paperback_pages
            message = f"The book has {pages} pages, and {name} may refuse a paperback of fewer than {least}"
            if given is None:
                hint = (
                    "Its cover is made for saddle stitch. To agree to that, write `spine: 0` under `print`."
                )
            else:
                hint = "Add pages, or write `spine: 0` and choose saddle stitch."
            self.order.warn(message, hint)
        elif given is None and not demands.spine_is_exact:
            self.order.warn(
                f"The spine of {wording.length(spine)} is an estimate, and {name} wants its own figure",
                f"Get its cover template for {pages} pages, and copy the width to `spine` under `print`.",
            )
        return spine

    def decks(self, prefix: str, job: Job, safety: float) -> Iterator[Pdf]:
        bleed, say = self.demands.bleed, self.order.say
        for stack in card_stacks(job):
            stack.bleed = bleed
            sides = (((back(), True), (front, False)) for front, back in stack.printed())
            pages = page_list(
                upright(side._replace(bleed=bleed), is_back) for side, is_back in chain.from_iterable(sides)
            )
            name = prefix + stack.name
            self._warn_of_trim(f"{name}.pdf", pages, safety)
            cards = say("1 card") if len(pages) == 2 else say("{count} cards", count=len(pages) // 2)
            self.order.add(
                f"{name}.pdf",
                f"{job.caption}: {stack.title}.",
                say(
                    "Upload it as a deck of {cards}, trimmed to {size}.",
                    cards=cards,
                    size=wording.size(pages[0], self.order.words),
                ),
                say("Each back comes before its front. Order 1 copy."),
            )
            yield Pdf(name, stack.title, pages, two_sided=True, colours=self.colours)

    def _warn_of_trim(self, what: str, pages: Sequence[Drawing], safety: float) -> None:
        if near := nearest_text(pages, safety):
            gap, wanted = wording.length(near.distance), wording.length(safety)
            message = f'On page {near.page} of {what}, "{near.text[:40]}" is {gap} from the trim'
            self.order.warn(
                message, f"{self.demands.name} asks for {wanted}. Look at that page in its proof."
            )
