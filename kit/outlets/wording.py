"""Counts and measures, as a printer's order form asks for them."""

from kit.drawing import Drawing
from kit.units import INCH, MM, Size


def count_of(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def copies(count: int) -> str:
    return "1 copy" if count == 1 else f"{count} copies"


def length(points: float) -> str:
    return f"{points / MM:.4g} mm ({round(points / INCH, 3):g} in)"


def size(page: Drawing | Size) -> str:
    metric = f"{round(page.width / MM, 1):g} × {round(page.height / MM, 1):g} mm"
    return f"{metric} ({round(page.width / INCH, 2):g} × {round(page.height / INCH, 2):g} in)"
