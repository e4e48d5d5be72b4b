"""Which typed word a printed one is.

Prose is printed as it was typed, so a page needs no marks for this. The same words may be typed in several
places; the longest run of them wins, and then the place whose names and neighbours are on the page too.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from shapely import LineString, Polygon
from shapely import Point as ShapelyPoint

from kit.drawing import Box, Point
from kit.findings import Location
from kit.model.keys.entry import Entry
from kit.names import fold, keyword
from kit.preview.tracing.page_words import PageWords, Region
from kit.preview.tracing.source_words import Scalar, SourceWords, words_in

_LONG_RUN = 8  # words; a longer run proves no more
_SURE_RUN = 3  # kit's own words may match a shorter run by chance
_ENTRY_WORDS = 80  # how far below the name of its entry a short run is believed
_NEIGHBOURS = 40  # words on each side
_REACH = 3.0  # points from a word or a line at which a click still hits it
_MOST_TRIED = 30  # words round a click that hit nothing typed


class Match(NamedTuple):
    file: SourceWords
    word: int

    @property
    def scalar(self) -> Scalar:
        return self.file.scalar_of(self.word)

    @property
    def at(self) -> Location:
        return self.file.location(self.word)


def clicked(page: PageWords, point: Point, files: Sequence[SourceWords]) -> Location | None:
    """The word under the point; else the card, token or feature there; else the nearest typed word."""
    nearest = sorted(range(len(page.words)), key=lambda word: _distance(page.words[word].box, point))
    hit = [word for word in nearest[:1] if _distance(page.words[word].box, point) <= _REACH]
    if hit and (match := typed_word(page, hit[0], files)):
        return match.at
    for region in sorted(page.regions, key=lambda each: each.box.width * each.box.height):
        is_hit = not (hit and hit[0] in region.words) and _holds(region, point)
        if is_hit and (key := typed_name(page, region, files)):
            return key.scalar.text.at
    regions = [region for region in page.regions if hit and hit[0] in region.words]
    near = [word for word in nearest if not regions or word in regions[0].words]
    matches = (typed_word(page, word, files) for word in near[:_MOST_TRIED])
    match = next(filter(None, matches), None)
    return match.at if match else None


def typed_word(page: PageWords, word: int, files: Sequence[SourceWords]) -> Match | None:
    """None for what kit wrote itself, such as a chance."""
    candidates = [
        Match(file, place) for file in files for place in file.places.get(page.words[word].text, ())
    ]
    strengths = [_strength(page, word, candidate) for candidate in candidates]
    labels = {fold(region.label) for region in page.regions if word in region.words}
    just_read = " ".join(["", *(each.text for each in page.words[max(0, word - _ENTRY_WORDS) : word]), ""])
    ranked = [
        ((min(strength, _SURE_RUN), _is_under(candidate, labels), strength), candidate)
        for candidate, strength in zip(candidates, strengths, strict=True)
        if strength >= _SURE_RUN or (strength and _is_likely(candidate, just_read))
    ]
    best = max((rank for rank, _ in ranked), default=None)
    return _best_placed(page, word, [candidate for rank, candidate in ranked if rank == best])


def typed_name(page: PageWords, region: Region, files: Sequence[SourceWords]) -> Match | None:
    """The key that names a card, a token or a feature."""
    label = words_in(region.label)
    candidates = [
        Match(file, place)
        for file in files
        for place in file.places.get(label[0] if label else "", ())
        if (scalar := file.scalar_of(place)).words.start == place
        and file.words[place : scalar.words.stop] == label
    ]
    keys = [candidate for candidate in candidates if candidate.scalar.is_key] or candidates
    # One name may be a creature's, a token's and a feature's.
    suits = [_suitability(region, key) for key in keys]
    most = max(suits, default=None)
    best = [key for key, own in zip(keys, suits, strict=True) if own == most]
    return _best_placed(page, region.words.start, best)


def _suitability(region: Region, key: Match) -> tuple[bool, int]:
    """Whether the key is in the right section, and then whether it is in the map's own layout."""
    section = fold(key.scalar.under[0]) if key.scalar.under else ""
    above = _names_above(key)
    if region.outer:
        return "board" in above, len(above.intersection(words_in(region.outer)))
    return ("tokens" in above if region.is_token else section not in ("tokens", "board")), 0


def printed_at(page: PageWords, typed: Match, files: Sequence[SourceWords]) -> Iterator[Box]:
    """Where on the page this typed word is printed."""
    scalar = typed.scalar
    name = typed.file.words[scalar.words.start : scalar.words.stop]
    for region in page.regions if scalar.is_key else ():
        if (
            words_in(region.label) == name
            and (key := typed_name(page, region, files))
            and key.scalar is scalar
        ):
            yield region.box
    for number, word in enumerate(page.words):
        is_alike = word.text == typed.file.words[typed.word] and _strength(page, number, typed)
        if is_alike and typed_word(page, number, files) == typed:
            yield word.box


def _strength(page: PageWords, word: int, typed: Match) -> float:
    """How many words run alike in both, with more for a whole key or value. A lone word proves nothing."""
    own, typed_words = typed.scalar.words, typed.file.words
    length = 1
    for way in (-1, 1):
        here, there = word + way, typed.word + way
        while there in own and 0 <= here < len(page.words) and page.words[here].text == typed_words[there]:
            length, here, there = length + 1, here + way, there + way
            if abs(here - word) > _LONG_RUN:
                break
    if length == len(own):
        is_stray_number = length == 1 and typed_words[typed.word].isdecimal() and "%" in page.words[word].line
        return 0 if is_stray_number else min(length + 0.5, _LONG_RUN)
    return min(length, _LONG_RUN) if length > 1 else 0


def _is_likely(typed: Match, just_read: str) -> bool:
    """Whether a short run is a name, or a section's heading, or stands below the name of its entry."""
    scalar = typed.scalar
    names = [key for key in scalar.under if _is_name(key)]
    if scalar.is_key and _is_name(scalar.text):
        return True
    return len(scalar.under) < 2 or any(f" {' '.join(words_in(name))} " in just_read for name in names)


def _is_name(key: str) -> bool:
    return (key[:1].isupper() or keyword(key) not in _every_keyword()) and sum(map(str.isalpha, key)) > 2


@cache
def _every_keyword() -> set[str]:
    models = [Entry]
    for model in models:
        models += model.__subclasses__()
    return {word for model in models for word in model.keywords()}


def _is_under(typed: Match, labels: set[str]) -> bool:
    return bool(labels) and any(fold(key) in labels for key in typed.scalar.under)


def _names_above(typed: Match) -> set[str]:
    return {word for key in typed.scalar.under for word in words_in(key)}


def _best_placed(page: PageWords, word: int, candidates: list[Match]) -> Match | None:
    if len(candidates) < 2:
        return next(iter(candidates), None)
    weights: dict[str, float] = {}
    for number in range(max(0, word - _NEIGHBOURS), min(len(page.words), word + _NEIGHBOURS)):
        text = page.words[number].text
        weights[text] = max(weights.get(text, 0), 1 / (4 + abs(number - word)))

    def likeness(typed: Match) -> float:
        """Rare words count for more, and so do those that are close in both."""
        words, places = typed.file.words, typed.file.places
        closeness = dict.fromkeys(_names_above(typed), 1 / 4)
        for number in range(max(0, typed.word - _NEIGHBOURS), min(len(words), typed.word + _NEIGHBOURS)):
            closeness[words[number]] = max(
                closeness.get(words[number], 0), 1 / (4 + abs(number - typed.word))
            )
        return sum(
            weights[text] * close / math.log(2 + len(places[text]))
            for text, close in closeness.items()
            if text in weights and text != words[typed.word]
        ) * (1.5 if typed.scalar.is_key else 1)

    return max(candidates, key=likeness)


def _distance(box: Box, point: Point) -> float:
    across = max(box.x - point[0], 0, point[0] - box.x - box.width)
    down = max(box.y - point[1], 0, point[1] - box.y - box.height)
    return math.hypot(across, down)


def _holds(region: Region, point: Point) -> bool:
    if _distance(region.box, point) > _REACH:
        return False
    outlines = [each for each in region.outlines if len(each) > 1]
    shapes = [Polygon(each) if len(each) > 2 else LineString(each) for each in outlines]
    return not shapes or any(shape.distance(ShapelyPoint(point)) <= _REACH for shape in shapes)
