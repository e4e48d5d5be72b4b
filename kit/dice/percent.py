"""A chance in words."""

from fractions import Fraction


def percent(chance: Fraction, places: int = 0) -> str:
    """Halves round up. Only what is impossible reads 0%, and only what is certain 100%."""
    scale = 10**places
    steps = (200 * scale * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if chance.denominator == 1:
        return f"{chance * 100}%"
    kept = min(max(steps, 1), 100 * scale - 1) if chance < 1 else steps
    return f"{'<' if kept > steps else '>' if kept < steps else ''}{kept / scale:.{places}f}%"
