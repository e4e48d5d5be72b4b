"""Breaking styled text into lines."""

import math
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from kit.drawing import END_OF_PASSAGE, Box, Item, Link, Passage, Path, Run, Tag, pairs, rectangle
from kit.typeset.blocks import TALL, Block, Content
from kit.typeset.styles import Style

Hyphenator = Callable[[str], Sequence[int]]

# In justified text, as shares of a space: how far one may shrink, and stretch before a word is hyphenated.
_SHRINK = 0.2
_STRETCH = 0.5
_ART = "\ufffc"  # the word that stands for a picture
_JOINT = re.compile(r"(?<=\w\w[-–—/])(?=\w\w)")
# Words that no line's end may part: "need 6+", "Strength 3" and "1D6 gc".
_BOUND = re.compile(
    r" \d+[+.,;:)]+$|^[A-Z]\w* \d+$|\d (?i:[cm]m|g[cp]|[svx]p|pts?|ft|inch(es)?|[\u0441\u043c]\u043c)\W*$"
)


class InlineArt(NamedTuple):
    """An icon or a small picture that is set as a word."""

    width: float
    height: float
    paint: Callable[[Box], Sequence[Item]]


class StyledText(NamedTuple):
    """Text in one style. `late` gives the real text when it is drawn, for a page number not yet known."""

    text: str
    style: Style
    link: Link | None = None
    late: Callable[[], str] | None = None
    struck: bool = False
    art: InlineArt | None = None  # it stands in place of the text


class Paragraph(Content):
    """Words, each with the span that it is in and where it starts along one endless line."""

    tag: Tag | None = None

    def __init__(
        self, spans: Iterable[StyledText], style: Style, hyphenate: Hyphenator | None = None
    ) -> None:
        self.style, self.hyphenate = style, hyphenate
        self.words: list[str] = []
        self.owners: list[int] = []
        self.spans: list[StyledText] = []
        self.glued: set[int] = set()  # spans that run on into the next with no space
        widths: list[float] = []
        open_ended = False
        for span in spans:
            for text, own in [(_ART, span.style)] if span.art else span.style.stretches(span.text):
                if open_ended and text and text[0] != " ":
                    self.glued.add(len(self.spans) - 1)
                    widths[-1] -= self.spans[-1].style.space
                open_ended = text[-1] != " " if text else open_ended
                if not (words := text.split() if text.isascii() else [*filter(None, text.split(" "))]):
                    continue
                self.words += words
                self.owners += [len(self.spans)] * len(words)
                self.spans.append(span if own is span.style else span._replace(style=own))
                widths += [span.art.width + own.space] if span.art else map(own.spaced.__getitem__, words)
        self.starts = list(accumulate(widths, initial=0.0))
        if widths:
            self.most = self.starts[-1] - self.spans[-1].style.space + 0.01
            for last in (bisect_right(self.owners, span) - 1 for span in sorted(self.glued)):
                widths[last + 1] += widths[last]  # words that run together count as one
            self.least = min(self.most, max(widths))
        else:
            self.most = 0.0

    def lay(self, width: float, height: float = TALL) -> "Lines":
        if self.most <= width:
            return Lines(self, [(0, len(self.words), self.most)] if self.words else [], width)
        breaker = _Breaker(self, width)
        return Lines(breaker, list(breaker.lines()), width)

    def lay_round(self, narrow: float, depth: float, width: float) -> list["Lines"]:
        """Narrow lines as far down as `depth`, and then any that are left, at the full width."""
        breaker = _Breaker(self, narrow)
        broken = breaker.lines()
        beside = Lines(breaker, list(islice(broken, math.ceil(depth / self.style.line_height))), narrow)
        breaker.width = width
        if not (rest := list(broken)):
            return [beside]
        below = Lines(breaker, beside.lines + rest, width, len(beside.lines))
        beside.below = below.above = 0
        return [beside, below]


class Phrase(Block, Content):
    """Text in one font. Most cells and labels fit on one line, and then need no paragraph."""

    tag: Tag | None = None

    def __init__(self, words: list[str], style: Style, hyphenate: Hyphenator | None) -> None:
        self.text, self.style, self.hyphenate = " ".join(words), style, hyphenate
        widths = list(map(style.spaced.__getitem__, words))
        self.most = sum(widths) - style.space + 0.01
        self.least = min(self.most, max(widths))
        self.height, self.above, self.below = style.line_height, style.above, style.below

    @cached_property
    def paragraph(self) -> Paragraph:
        paragraph = Paragraph([StyledText(self.text, self.style)], self.style, self.hyphenate)
        paragraph.tag = self.tag
        return paragraph

    def lay(self, width: float, height: float = TALL) -> Block:
        return self if self.most <= width else self.paragraph.lay(width)

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        run = Run(x, y + self.style.baseline, self.text, self.style.pen, self.style.widening)
        if self.tag:
            out += (Passage(self.tag), run, END_OF_PASSAGE)
        else:
            out.append(run)


def text_content(text: str, style: Style, hyphenate: Hyphenator | None) -> Phrase | Paragraph:
    """Text in one style."""
    if style.is_simple and text.isascii() and len(text) < 80 and (words := text.split()):
        return Phrase(words, style, hyphenate)
    return Paragraph([StyledText(one_line(text), style)], style, hyphenate)


def _may_start_a_line(character: str) -> bool:
    """Not closing punctuation, and not a mark that belongs to the letter before it."""
    if not character:
        return True
    kind = unicodedata.category(character)
    return not (kind in ("Pe", "Pf") or kind.startswith("M") or character in "。、，．！？：；ー")


def _is_address(span: StyledText) -> bool:
    """A hyphen put into a web address would be read as part of it."""
    return bool(span.link and span.link.address)


def one_line(text: str) -> str:
    return text.replace("\n", " ").replace("\t", " ")


class _Breaker:
    """A greedy line breaker. It cuts words in its own copy of the paragraph."""

    def __init__(self, paragraph: Paragraph, width: float) -> None:
        self.style, self.spans, self.glued = paragraph.style, paragraph.spans, paragraph.glued
        self.words, self.owners, self.starts = paragraph.words[:], paragraph.owners[:], paragraph.starts[:]
        self.width, self.hyphenate, self.tag = width, paragraph.hyphenate, paragraph.tag

    def lines(self) -> Iterator[tuple[int, int, float]]:
        """Each line's first word, the word after its last, and its natural width."""
        words, starts, owners, glued, spans = self.words, self.starts, self.owners, self.glued, self.spans
        space, justified = self.style.space, self.style.align == "justify"
        first = hyphens = 0
        while first < len(words):
            width = self.width  # it may change between two lines
            limit = starts[first] + width + space + 0.01
            end = bisect_right(starts, limit, first) - 1
            if (
                justified
                and end < len(words)
                and starts[end + 1] - limit < _SHRINK * space * (end - first - 2)
            ):
                end += 1
            whole = end
            if first + 1 < end < len(words) and len(words[end]) < 8:
                if end == len(words) - 1 and end > first + 3 and not justified:
                    end -= 1  # a short word is not left alone on the last line
                last, word = words[end - 1], words[end]
                if (word[0].isdigit() or last[-1].isdigit()) and _BOUND.search(f"{last} {word}"):
                    end -= 1
            while (
                glued
                and first < end < len(words)
                and owners[end - 1] in glued
                and owners[end] != owners[end - 1]
            ):
                end -= 1
            natural = starts[end] - starts[first] - spans[owners[end - 1]].style.space
            if end == first:
                end, natural = self._cut_anywhere(first, whole)
            elif end == whole < len(words) - 1 and width - natural > _STRETCH * space * (end - first):
                cut = self._cut_well(end, width - starts[end] + starts[first], justified and hyphens < 2)
                hyphens = hyphens + 1 if cut else 0
                if cut:
                    natural, end = starts[end] - starts[first] + cut, end + 1
            else:
                hyphens = 0
            yield first, end, natural
            first = end

    def _cut_well(self, index: int, room: float, hyphenate: bool) -> float:
        """In justified text, cut a word at its own hyphen or where the dictionary allows."""
        word, span = self.words[index], self.spans[self.owners[index]]
        if not (hyphenate and self.hyphenate) or len(word) > 40 or span.late or _is_address(span):
            return 0.0
        joints = [(found.start(), "") for found in _JOINT.finditer(word)]
        for at, hyphen in reversed(joints or [(at, "-") for at in self.hyphenate(word)]):
            if (width := span.style.spaced[word[:at] + hyphen] - span.style.space) <= room:
                self._cut(index, at, hyphen)
                return width
        return 0.0

    def _cut_anywhere(self, first: int, index: int) -> tuple[int, float]:
        """A word is wider than the line, so it breaks at its last hyphen that fits, or where it must."""
        used, word = self.starts[index] - self.starts[first], self.words[index]
        reach = self._reach(index, word[:400])
        at = bisect_right(reach, self.width - used) - 1
        at = max((found.start() for found in _JOINT.finditer(word[: at + 2])), default=at)
        while at > 1 and not _may_start_a_line(word[at : at + 1]):
            at -= 1
        if at < 1 and index > first:
            return index, used
        at = max(at, 1)
        if at < len(word):
            self._cut(index, at, "")
        return index + 1, used + reach[at]

    def _reach(self, index: int, text: str) -> list[float]:
        pen = self.spans[self.owners[index]].style.pen
        steps = (pen.font.advances[pair] * pen.size + pen.tracking for pair in pairs(text))
        return list(accumulate(steps, initial=0.0))

    def _cut(self, index: int, at: int, hyphen: str) -> None:
        word = self.words[index]
        self.starts.insert(index + 1, self.starts[index] + self._reach(index, word[: at + 1])[at])
        self.owners.insert(index, self.owners[index])
        self.words[index : index + 1] = word[:at] + hyphen, word[at:]


class Lines(Block):
    """A paragraph's lines from `first` up to `end`. A split leaves no line alone."""

    def __init__(
        self,
        text: Paragraph | _Breaker,
        lines: list[tuple[int, int, float]],
        width: float,
        first: int = 0,
        end: int | None = None,
    ) -> None:
        self.text, self.lines, self.width, self.first = text, lines, width, first
        self.end = len(lines) if end is None else end
        style = text.style
        self.height, self.above, self.below = (self.end - first) * style.line_height, style.above, style.below

    @property
    def widest(self) -> float:
        return max((natural for _, _, natural in self.lines[self.first : self.end]), default=0.0)

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        alone = 1 if forced else 2
        count = min(int((room + 0.01) / self.text.style.line_height), self.end - self.first - alone)
        if count < alone or (self.keep and not forced):
            return None
        shared = self.text, self.lines, self.width
        return Lines(*shared, self.first, self.first + count), Lines(*shared, self.first + count, self.end)

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        text = self.text
        style, words, owners, starts, spans = text.style, text.words, text.owners, text.starts, text.spans
        y += style.baseline
        aligned = style.align != "left"
        strokes: list[Item] = []
        if text.tag:
            out.append(Passage(text.tag, self.first))
        for first, end, natural in self.lines[self.first : self.end]:
            left, stretch = x - starts[first], 0.0
            if aligned:
                indent, stretch = self._align(first, end, natural)
                left += indent
            follows = False
            while first < end:
                owner = owners[first]
                stop = bisect_right(owners, owner, first, end)
                _, own, link, late, struck, art = spans[owner]
                run, start = " ".join(words[first:stop]), left + starts[first]
                if art:
                    out += art.paint(Box(start, y - (own.cap_height + art.height) / 2, art.width, art.height))
                    left += stretch if owner not in text.glued else 0
                    first, follows = stop, False
                    continue
                if late:
                    left += own.width(late()) - own.width(run)
                    run = late()
                if link or struck:
                    width = own.width(run) + stretch * (run.count(" ") + run.count("\u00a0"))
                    if struck:
                        strokes.append(
                            Path(rectangle(start, y - own.size * 0.29, width, own.size / 18), own.colour)
                        )
                    if link:
                        out.append(
                            link._replace(box=Box(start, y - style.baseline, width, style.line_height))
                        )
                if stop < end and owner not in text.glued:
                    run += " "
                out.append(Run(start, y, run, own.pen, stretch + own.widening, follows))
                if stretch:
                    left += stretch * (run.count(" ") + run.count("\u00a0"))
                first, follows = stop, True
            y += style.line_height
        if text.tag:
            out.append(END_OF_PASSAGE)
        out += strokes

    def _align(self, first: int, end: int, natural: float) -> tuple[float, float]:
        """A line's indent, and how much each of its spaces grows."""
        text, slack = self.text, self.width - natural
        owners = range(text.owners[first], text.owners[end - 1] + 1)
        for owner in owners:
            span = text.spans[owner]
            if span.late:
                slack += span.style.width(span.text) - span.style.width(span.late())
        if text.style.align != "justify":
            return slack / 2 if text.style.align == "centre" else slack, 0.0
        spaces = end - first - 1 + "".join(text.words[first:end]).count("\u00a0")
        spaces -= len(text.glued.intersection(owners[:-1])) if text.glued else 0
        if spaces < 1 or (end == len(text.words) and slack > 0) or slack > 4 * text.style.space * spaces:
            return 0.0, 0.0
        return 0.0, slack / spaces


def plain_paragraph(text: str, style: Style) -> Paragraph:
    """Text as it stands, with no Markdown."""
    return Paragraph([StyledText(one_line(text), style)], style)


@lru_cache(maxsize=256)
def shorten(text: str, style: Style, width: float) -> str:
    """For running heads and feet, which only repeat what stands in full elsewhere."""
    text = " ".join(text.split())
    if style.width(text) <= width:
        return text
    fits = bisect_right(range(min(len(text), 400)), width, key=lambda end: style.width(text[:end] + "…"))
    return text[: fits - 1].rstrip(" ·") + "…" if fits > 1 else ""
