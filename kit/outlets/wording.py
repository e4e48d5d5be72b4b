"""Counts and measures, as a printer's order form asks for them."""

from kit.drawing import Drawing
from kit.resolve.words.wording import Wording
from kit.units import INCH, MM, Size

_ENGLISH = Wording()  # for warnings


def pages(count: int, words: Wording) -> str:
    return words.say("1 page") if count == 1 else words.say("{count} pages", count=count)


def length(points: float, words: Wording = _ENGLISH) -> str:
    return _in_both_systems(f"{points / MM:.4g}", f"{round(points / INCH, 3):g}", words)


def size(page: Drawing | Size, words: Wording) -> str:
    metric = f"{round(page.width / MM, 1):g} × {round(page.height / MM, 1):g}"
    return _in_both_systems(
        metric, f"{round(page.width / INCH, 2):g} × {round(page.height / INCH, 2):g}", words
    )


def _in_both_systems(mm: str, inches: str, words: Wording) -> str:
    return words.measure(words.say("{mm} mm ({inches} in)", mm=mm, inches=inches))
