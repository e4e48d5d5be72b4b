"""Where a picture or a box stands, from Pandoc's attributes: {.left width=40%}."""

import re
from typing import NamedTuple

from kit import units
from kit.names import did_you_mean

ATTRIBUTES = re.compile(r"\{:? *((?:[.#]\w|[\w-]+ *=)[^{}\n]{0,300})\}")
_ATTRIBUTE = re.compile(r"""([\w-]+) *= *("[^"]*"|'[^']*'|[^\s,]+)|([^\s,]+)""")
_PERCENT = re.compile(r"(\d{1,3}(?:\.\d+)?) ?%")
_SCALED = re.compile(r"(\d{1,5}(?:\.\d+)?) ?(px|em|)")
_PIXEL = 0.75  # points, as in a browser
_EM = 10.0  # points: about the size of running text
_TALLEST_ICON = 1.5 * _EM

PICTURE_PLACES = ("left", "right", "centre", "wide", "page", "opening", "icon")
BOX_PLACES = ("left", "right", "wide")
ALERTS = ("note", "tip", "important", "warning", "caution")
_PLAIN_BOXES = ("aside", "box", "sidebar")
_OTHER_WORDS = {"center": "centre", "full": "wide", "full-width": "wide", "full-page": "page"}


class BadPlacement(ValueError):
    def __init__(self, typed: str, message: str, hint: str) -> None:
        super().__init__(message)
        self.typed, self.hint = typed, hint


class Extent(NamedTuple):
    """A share of the room, or else so many points."""

    share: float = 0.0
    points: float = 0.0

    def within(self, room: float) -> float:
        return self.points or self.share * room


class Placement(NamedTuple):
    place: str = ""
    width: Extent | None = None
    height: Extent | None = None
    crop: str = ""


class Fenced(NamedTuple):
    """What the opening line of a ::: block says. `kind` is an alert's, "aside", or empty for no box."""

    kind: str
    title: str
    placement: Placement


def read_placement(attributes: str, places: tuple[str, ...] = PICTURE_PLACES) -> Placement:
    placement = Placement()
    for found in _ATTRIBUTE.finditer(attributes):
        key, value, typed = (found[1] or "").lower(), (found[2] or "").strip("\"'"), found[0]
        if typed.startswith("#"):  # a name for web pages to link to
            continue
        if key == "width":
            placement = placement._replace(width=_extent(value, typed))
        elif key == "height" and places is PICTURE_PLACES:
            placement = placement._replace(height=_extent(value, typed))
        elif key == "crop" and places is PICTURE_PLACES:
            placement = placement._replace(crop=value)
        else:
            word = value if key in ("align", "side", "float") else typed
            placement = placement._replace(place=_place(word, typed, places, placement.place))
    if not placement.place and placement.height and 0 < placement.height.points <= _TALLEST_ICON:
        return Placement("icon")
    return placement._replace(place="") if placement.place == "centre" else placement


def read_fence(line: str) -> Fenced:
    """`aside`, `wide`, `tip Long Games` or `{.aside .right width=40%}`. Other words are the title."""
    line = line.strip(": \t")
    attributes = ATTRIBUTES.search(line)
    words = ATTRIBUTES.sub("", line).split()
    settings = attributes[1].split() if attributes else []
    known = (*ALERTS, *_PLAIN_BOXES, *BOX_PLACES)
    while words and (words[0] in known or (len(words) == 1 and not settings and words[0].lower() in known)):
        settings.append("." + words.pop(0).lower())
    kinds = [each[1:] for each in settings if each[1:] in (*ALERTS, *_PLAIN_BOXES)]
    placement = read_placement(" ".join(each for each in settings if each[1:] not in kinds), BOX_PLACES)
    if placement.width and not placement.place:
        placement = placement._replace(place="centre")
    bare = placement.place == "wide" and not kinds and not words
    kind = "" if bare else next((each for each in kinds if each in ALERTS), "aside")
    return Fenced(kind, " ".join(words), placement)


def _place(word: str, typed: str, places: tuple[str, ...], earlier: str) -> str:
    word = word.lower().removeprefix(".")
    place = _OTHER_WORDS.get(word, word)
    if place not in places:
        choices = [f".{each}" for each in places]
        known = f"Write a width, such as width=40%, or one of: {', '.join(choices)}."
        hint = f"{did_you_mean(typed, [*choices, 'width', 'height'], '')} {known}".strip()
        raise BadPlacement(typed, f'"{typed}" is not a place or a size', hint)
    if earlier and earlier != place:
        raise BadPlacement(typed, f"It cannot be both .{earlier} and .{place}", "Delete one of the two.")
    return place


def _extent(value: str, typed: str) -> Extent:
    hint = "Write a share up to 100%, or a length such as 40mm or 2in."
    if percent := _PERCENT.fullmatch(value):
        extent = Extent(share=float(percent[1]) / 100)
    elif scaled := _SCALED.fullmatch(value):
        extent = Extent(points=float(scaled[1]) * (_EM if scaled[2] == "em" else _PIXEL))
    else:
        try:
            extent = Extent(points=units.length(value))
        except units.BadLength:
            raise BadPlacement(typed, f'"{value}" is not a size', hint) from None
    if extent.share > 1 or max(extent) <= 0:
        raise BadPlacement(typed, f"{value} is too {'large' if extent.share > 1 else 'small'}", hint)
    return extent
