"""Building booklets, and reading their pages, links and bookmarks back."""

import re
from functools import cache, cached_property
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2

from tests.press.printed import built

ROOT = Path(__file__).parents[3]
BUNDLED = ROOT / "scenarios" / "booklet.yaml"
SENTENCE = "Considerable treasure awaits everyone adventurous enough to investigate underground. "


class Link(NamedTuple):
    """Its words and page, and the page and the words on which it lands."""

    words: str
    page: int
    target: int
    landing: str

    @property
    def number(self):
        found = re.search(r" (\d+)\)?$", self.words)
        return found and int(found[1])

    @property
    def name(self):
        return re.sub(r"(?: ?\(p\.)? \d+\)?$", "", self.words)


def flat(text):
    """One line, with hyphenated words whole again."""
    return " ".join(re.sub("[\ufffe\x02](\r\n)?", "", text).split())


class Book:
    """Pages are counted from 1."""

    def __init__(self, data):
        self.data, self.pdf = data, pikepdf.open(BytesIO(data))
        self.views = list(pypdfium2.PdfDocument(data))
        self._texts = [view.get_textpage() for view in self.views]
        self.pages = {number: flat(text.get_text_range()) for number, text in enumerate(self._texts, 1)}
        self._numbers = {page.objgen: number for number, page in enumerate(self.pdf.pages, 1)}

    def within(self, page, left, bottom, right, top):
        return flat(self._texts[page - 1].get_text_bounded(left, bottom, right, top))

    def page_of(self, words):
        [page] = [number for number, text in self.pages.items() if words in text]
        return page

    def _lands(self, destination):
        page, (left, top) = self._numbers[destination[0].objgen], map(float, destination[2:4])
        return page, self.within(page, left - 30, top - 75, left + 500, top - 8)

    @cached_property
    def links(self):
        """A name and its page number are one link here, and so are the lines of a name that wraps."""
        links = []
        for page, each in enumerate(self.pdf.pages, 1):
            for (target, landing), parts in groupby(each.get("/Annots", []), lambda a: self._lands(a.Dest)):
                boxes = [map(float, part.Rect) for part in parts]
                words = " ".join(self.within(page, a + 1, b + 2.3, c - 0.6, d - 4) for a, b, c, d in boxes)
                links += [Link(one.strip(), page, target, landing) for one in re.split(r"(?<=\d\)) ", words)]
        return links

    @cached_property
    def bookmarks(self):
        """Each one's level, title, page, and the words on which it lands."""

        def walk(items, level):
            for item in items:
                yield level, item.title, *self._lands(item.destination)
                yield from walk(item.children, level + 1)

        return list(walk(self.pdf.open_outline().root, 0))

    def objects(self, key, value):
        kinds = pikepdf.Dictionary | pikepdf.Stream
        return [each for each in self.pdf.objects if isinstance(each, kinds) and each.get(key) == value]


def books(path, only="booklet print components", **settings):
    return {name.removesuffix(".pdf"): Book(data) for name, data in built(path, only, **settings).items()}


def book(path, **settings):
    return books(path, "booklet", **settings)["booklet"]


@cache
def bundled(**settings):
    return books(BUNDLED, **settings)
