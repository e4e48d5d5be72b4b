"""A chance in words."""

from fractions import Fraction
from functools import lru_cache


def percent(chance: Fraction, places: int = 0) -> str:
    """Halves round up. Only what is impossible reads 0%, and only what is certain 100%."""
    return _percent(*chance.as_integer_ratio(), places)


@lru_cache(maxsize=4096)
def _percent(ways: int, out_of: int, places: int) -> str:
    if out_of == 1:
        return f"{ways * 100}%"
    scale = 10**places
    steps = (200 * scale * ways + out_of) // (2 * out_of)
    kept = min(max(steps, 1), 100 * scale - 1) if ways < out_of else steps
    return f"{'<' if kept > steps else '>' if kept < steps else ''}{kept / scale:.{places}f}%"
