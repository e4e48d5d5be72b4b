"""A booklet file's keys."""

import datetime
import re
from typing import Annotated

from pydantic import ValidationInfo

from kit import limits
from kit.assets import icons
from kit.model.charts import Chart
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.key_types import LongForm
from kit.model.keys.pictures import PictureKey
from kit.model.keys.reader import ReadBy
from kit.model.keys.sizes import PaperSize, named_sizes
from kit.model.keys.values import (
    Flag,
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
from kit.read.tree import BLANK, Map, Node, Text
from kit.units import Size

_ISBN_LABEL = re.compile(r"^ISBN(-1[03])?:? *", re.IGNORECASE)
_HALF_LETTER = keyword("half-letter")


class OwnCover(Entry):
    """Art that fills the covers."""

    front: PictureKey = key(None, "A picture that fills the front cover.")
    back: PictureKey = key(None, "A picture that fills the back cover.")
    title: Flag = key(False, "Whether the title, the authors and the back's text are set over the art.")
    barcode: Flag = key(True, "Whether a booklet with an ISBN keeps a white place for its barcode.")


class BookletLine(Entry):
    """A line of the booklet's list."""

    short = "scenario"

    scenario: Line = key(..., "A scenario file, a Markdown chapter, or a pattern with *.")
    players: Annotated[int, whole(1, limits.PLAYERS)] = key(0, "The head count to print it for.")
    variant: Listed[Line] = key((), "The variants to switch on.")
    tables: Annotated[int, whole(1, 99)] = key(0, "How many tables to print its components for.")

    def __str__(self) -> str:
        """Templates print a line as the name of its file."""
        return self.scenario


def _cover(node: Node, info: ValidationInfo) -> Text | NamedFile | OwnCover:
    if isinstance(node, Map):
        return OwnCover.model_validate(node, context=info.context)
    text = read_line(node)
    return read_file(node, info) if "." in text and not icons.exists(text) else read_icon(node)


def _isbn(node: Node) -> Text:
    """Its last digit is a sum of the others, which shows up a slip in typing."""
    typed = read_line(node)
    number = _ISBN_LABEL.sub("", typed)
    digits = re.sub(r"[-‐‑– ]", "", number).upper()
    if re.fullmatch("97[89][0-9]{10}", digits):
        fits = sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(digits)) % 10 == 0
    elif re.fullmatch("[0-9]{9}[0-9X]", digits):
        fits = sum("0123456789X".index(digit) * (10 - at) for at, digit in enumerate(digits)) % 11 == 0
    else:
        raise Mistake(typed.at, f"{typed} is not an ISBN", "Write its 13 digits, such as 978-0-306-40615-7.")
    if not fits:
        message = f"The last digit of {typed} does not fit the others"
        raise Mistake(
            typed.at, message, "One digit is wrong. Compare it with the number that you were given."
        )
    return Text(number).standing_for(typed)


def _date(node: Node) -> datetime.date:
    typed = read_line(node)
    try:
        return datetime.date.fromisoformat(typed)
    except ValueError:
        raise Mistake(
            typed.at, f"{typed} is not a date", "Write the year, month and day: 2027-03-14."
        ) from None


class Booklet(Entry):
    title: Line = key(..., "The booklet's name.")
    format: Annotated[int, whole(1, 1)] = key(1, "The version of this file format.")
    subtitle: Line = key(BLANK, "A line below the title.")
    authors: Listed[Line] = key((), "Who is named on the cover.")
    version: Line = key(BLANK, "Printed with the credits.")
    language: Line = key(BLANK, "The language of the text, such as en-GB or de.")
    date: Annotated[datetime.date | None, ReadBy(_date)] = key(None, "The day of publication.")
    cover: Annotated[Text | NamedFile | OwnCover, LongForm(OwnCover), ReadBy(_cover)] = key(
        BLANK, "An icon's name, your own picture, or `front` and `back` pictures that fill the covers."
    )
    ground: PictureKey = key(None, "A picture behind every page.")
    logo: PictureKey = key(None, "The publisher's logo.")
    copyright: Prose = key(BLANK, "The notice for a copyright page.")
    isbn: Annotated[Text, ReadBy(_isbn)] = key(BLANK, "For the copyright page, with a place for a barcode.")
    index: Flag = key(False, "Whether it ends with an index of names.")
    size: PaperSize | None = key(None, "The page: a6, a5, half-letter, a4, letter, or a measure.")
    text: Prose = key(BLANK, "What the back cover says.")
    scenarios: Listed[BookletLine] = key(
        ..., "Scenario files and Markdown chapters, in order; * matches many."
    )
    chart: Chart | None = key(None, "A chart that picks a scenario by dice.")
    credits: Notes[Note] = key((), "Who made the booklet.")
    words: Pairs = key((), "Your own wording for the fixed words that are printed.")
    print: BookSettings = key(None, "How to print it.")

    @property
    def own_cover(self) -> OwnCover:
        return self.cover if isinstance(self.cover, OwnCover) else OwnCover.model_construct()

    @property
    def copyright_notice(self) -> str:
        """A bare year and holder get the sign before them. Anything else is as typed."""
        return f"© {self.copyright}" if re.match(r"\d{4}\b(?![\s\S]*©)", self.copyright) else self.copyright

    def page(self, paper: Size) -> Size:
        """Its own size, or else the one that folds from the paper in use."""
        return self.size or named_sizes("paper")[_HALF_LETTER if is_american(paper) else "a5"]


def is_american(size: Size | None) -> bool:
    return size is not None and size[:2] in (
        named_sizes("paper")[name][:2] for name in ("letter", _HALF_LETTER)
    )
