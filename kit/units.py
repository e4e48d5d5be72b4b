"""Lengths. Inside the program every length is in points."""

import re
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4

_UNITS = {
    **dict.fromkeys(['"', "in", "ins", "inch", "inches"], INCH),
    **dict.fromkeys(["'", "ft", "foot", "feet"], 12 * INCH),
    **dict.fromkeys(["mm", "millimetre", "millimetres"], MM),
    **dict.fromkeys(["cm", "centimetre", "centimetres"], 10 * MM),
    **dict.fromkeys(["m", "metre", "metres"], 1000 * MM),
    **dict.fromkeys(["pt", "point", "points"], 1.0),
}
_MARKS = str.maketrans(
    {**dict.fromkeys("″“”„", '"'), **dict.fromkeys("′‘’´", "'"), **dict.fromkeys("−–", "-")}
    | {"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅛": " 1/8", "⅜": " 3/8", "⅝": " 5/8", "⅞": " 7/8", "⁄": "/"}
)
_LENGTH = re.compile(
    r"(?P<sign>[-+]?)(?:(?P<feet>\d{1,3})' ?(?=\d))?"
    r"(?:(?:(?P<whole>\d{1,6})[ -])?(?P<top>\d{1,3})/(?P<bottom>[1-9]\d{0,2})"
    r"|(?P<number>\d{1,9}(?:[.,]\d{1,9})?|\.\d{1,9}))"
    r""" ?(?P<unit>["']|[a-z]*)\.?"""
)


class TypedLength(float):
    """A length that knows how it was written: `in`, `cm` or `mm`. Of `cells`, it is their number."""

    unit = "in"


def typed_length(amount: float, unit: str) -> TypedLength:
    made = TypedLength(amount)
    made.unit = unit
    return made


def unit_of(length: float) -> str:
    """`in` or `cm`, whichever is of the system that it was written in."""
    return "cm" if isinstance(length, TypedLength) and length.unit in ("cm", "mm") else "in"


class Size(NamedTuple):
    """East–west by north–south. Written as one length, it is round."""

    width: float
    height: float
    round: bool = False


class BadLength(ValueError):
    """`mend`, where there is a likely one, is what was typed and what to type in its place."""

    def __init__(self, message: str, hint: str, fix: tuple[str, str] | None = None) -> None:
        super().__init__(message)
        self.hint, self.fix = hint, fix


def _match(text: str) -> re.Match[str]:
    plain = text.translate(_MARKS).replace("''", '"').lower().replace("meter", "metre")
    found = _LENGTH.fullmatch(" ".join(plain.split()))
    if not found or (found["unit"] and found["unit"] not in _UNITS):
        raise BadLength(f"{text} is not a length", """Write a number and a unit: 8", 4', 25mm or 90cm.""")
    return found


def length(text: str, unit: str = "") -> float:
    """Read `8"`, `4'`, `1 1/2in` or `2,5cm`. A bare number takes `unit`, if there is one."""
    found = _match(text)
    unit = found["unit"] or ('"' if found["feet"] else unit)
    number = found["number"] or ""
    if found["feet"] and _UNITS[unit] != INCH:
        raise BadLength(f"{text} mixes units", """After feet, write inches: 4' 6".""")
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", number):
        raise BadLength(
            f"the comma in {text} may mark thousands or decimals",
            f"Write {number.replace(',', '')}{unit} or {number.replace(',', '.')}{unit}.",
            (number, number.replace(",", "")),
        )
    if number:
        amount = float(number.replace(",", "."))
    else:
        amount = int(found["whole"] or 0) + int(found["top"]) / int(found["bottom"])
    if not unit and amount:
        hint = f'Add one: {text}" for inches, {text}mm or {text}cm.'
        raise BadLength(f"{text} has no unit", hint, (text, f'{text}"'))
    points = amount * _UNITS.get(unit, 0) + int(found["feet"] or 0) * 12 * INCH
    written = {MM: "mm", 10 * MM: "cm", 1000 * MM: "cm"}.get(_UNITS.get(unit, 0), "in")
    return typed_length(-points if found["sign"] == "-" else points, written)


def _sides(text: str) -> list[str]:
    return [side.strip() for side in re.split(r"[x×✕*]|\bby\b", text, flags=re.IGNORECASE)]


def size(text: str) -> Size:
    """Read `48" x 48"`, `70x120mm` or, for something round, `25mm`."""
    sides = _sides(text)
    if len(sides) > 2 or not all(sides):
        raise BadLength(f"{text} is not a size", 'Write one length, such as 25mm, or two: 8" x 6".')
    if len(sides) == 2 and not any(_match(side)["unit"] or _match(side)["feet"] for side in sides):
        hint = f'Add one: {text}" for inches, {text}mm or {text}cm.'
        raise BadLength(f"{text} has no unit", hint, (text, f'{sides[0]}" x {sides[1]}"'))
    height = length(sides[-1])
    width = length(sides[0], _match(sides[-1])["unit"])
    if min(width, height) <= 0:
        raise BadLength(f"{text} has no area", "Make each side more than zero.")
    return Size(width, height, round=len(sides) == 1)


def show(points: float, unit: str) -> str:
    """A length for print, in `in`, `cm` or `mm`."""
    return _figures(points, unit, 2 if unit == "in" else 1)


def show_distance(points: float, unit: str) -> str:
    """On a table that is measured in `unit`. What was typed is exact, and keeps to its own system."""
    if isinstance(points, TypedLength):
        return _figures(points, unit if unit_of(points) == unit else points.unit, 3)
    # As players would measure it: to a quarter of an inch if it is one, or else a tenth.
    step = 18 if abs(points / 18 - round(points / 18)) < 0.02 else 7.2
    return show(round(points / step) * step if unit == "in" and points > 7.2 else points, unit)


def _figures(points: float, unit: str, decimals: int) -> str:
    amount = f"{points / _UNITS[unit]:.{decimals}f}".rstrip("0").rstrip(".")
    return f"{amount}″" if unit == "in" else f"{amount}\u00a0{unit}"
