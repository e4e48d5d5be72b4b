"""A booklet file's keys."""

from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from kit.assets import icons
from kit.model.charts import Chart
from kit.model.keys.entry import Entry, key
from kit.model.keys.sizes import PaperSize, named_sizes
from kit.model.keys.values import (
    Line,
    Listed,
    NamedFile,
    Notes,
    Pairs,
    Prose,
    read_file,
    read_icon,
    read_line,
    whole,
)
from kit.model.printing.settings import BookSettings
from kit.model.things import Note
from kit.names import keyword
from kit.read.tree import BLANK, Node, Text
from kit.units import Size

_HALF_LETTER = keyword("half-letter")


def _cover(node: Node, info: ValidationInfo) -> Text | NamedFile:
    text = read_line(node)
    return read_file(node, info) if "." in text and not icons.exists(text) else read_icon(node)


class Booklet(Entry):
    title: Line = key(..., "The booklet's name.")
    format: Annotated[int, whole(1, 1)] = key(1, "The version of this file format.")
    subtitle: Line = key(BLANK, "A line below the title.")
    authors: Listed[Line] = key((), "Who is named on the cover.")
    version: Line = key(BLANK, "Printed with the credits.")
    language: Line = key(BLANK, "The language of the text, such as en-GB or de.")
    cover: Annotated[Text | NamedFile, PlainValidator(_cover)] = key(
        BLANK, "An icon's name, or your own picture."
    )
    size: PaperSize | None = key(None, "The page: a5, half-letter, a4, letter, or a measure.")
    text: Prose = key(BLANK, "What the back cover says.")
    scenarios: Listed[Line] = key(..., "Scenario files and Markdown chapters, in order; * matches many.")
    chart: Chart | None = key(None, "A chart that picks a scenario by dice.")
    credits: Notes[Note] = key((), "Who made the booklet.")
    words: Pairs = key((), "Your own wording for the fixed words that are printed.")
    print: BookSettings = key(None, "How to print it.")

    def page(self, paper: Size) -> Size:
        """Its own size, or else the one that folds from the paper in use."""
        return self.size or named_sizes("paper")[_HALF_LETTER if is_american(paper) else "a5"]


def is_american(size: Size | None) -> bool:
    return size is not None and size[:2] in (
        named_sizes("paper")[name][:2] for name in ("letter", _HALF_LETTER)
    )
