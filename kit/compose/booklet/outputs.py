"""A booklet's files: for a screen, a stapler or a print shop."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from kit.compose.booklet.book import Book
from kit.compose.outputs import Output, Pdf, Pngs
from kit.compose.print_job import join_pieces
from kit.model.booklet import is_american
from kit.model.keys.sizes import named_sizes
from kit.press.saddle import impose
from kit.press.sheet import BLEED, CLEAR


def outputs(book: Book, only: Collection[str]) -> Iterator[Output]:
    say, settings = book.front.theme.say, book.settings
    untagged, book = book, book.tagged() if "booklet" in only and not settings.shop else book
    if "booklet" in only and settings.shop:
        yield Pdf("booklet", "", book.on_paper(book.title_page(), None, -BLEED), in_kit=False, linked=True)
        yield Pdf("booklet-cover", say("Cover"), book.covers(-BLEED), in_kit=False)
    elif "booklet" in only:
        yield Pdf("booklet", "", book.on_screen(), in_kit=False, linked=True, tagged=True)
    if "booklet" in only and settings.png:
        yield Pngs((f"png/page-{count:02}", page) for count, page in enumerate(book.on_screen(), 1))
    if "print" in only and not settings.shop:
        front, back = book.covers(CLEAR)
        pages = list(book.on_paper(front, back, CLEAR))
        creep = min(settings.creep, 4 * CLEAR / len(pages))
        paper = named_sizes("paper")["letter" if is_american(settings.paper) else "a4"]
        sheets = impose(pages, settings.flip, creep, book.fold_note, paper)
        yield Pdf("booklet-print", say("To fold and staple"), sheets, two_sided=True, in_kit=False)
    if "components" in only:
        yield from _components(untagged)


def _components(book: Book) -> Iterator[Pdf]:
    from kit.compose.components import components  # it loads every piece

    if pieces := components(list(book.jobs.values()), book.file.booklet.title):
        secret_files = dict(pair for job in book.jobs.values() for pair in job.facts.secret_files)
        job = replace(book.front, given={"secret_files": list(secret_files.items())})
        title = job.theme.say("Components")
        yield join_pieces(job, "booklet-components", title, "booklet-components.xml", pieces)
