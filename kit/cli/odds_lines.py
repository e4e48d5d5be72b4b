"""Odds on a terminal: fractions, percentages and bars."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import click

from kit.cli.report import harmless, say
from kit.dice.chances.percent import percent
from kit.dice.chances.totals import Totals

_BAR = 30
_LONGEST_FRACTION = 60  # characters, in a list; a heading has room for ten times as many


class OddsLine(NamedTuple):
    roll: str
    chance: Fraction
    note: str = ""


def average(totals: Totals) -> str:
    mean = float(totals.mean)
    return f"average about {round(mean, 1):.15g}" if totals.endless else f"average {round(mean, 2):.15g}"


def _fraction(chance: Fraction, longest: int = _LONGEST_FRACTION) -> str:
    """Blank where it has too many digits to read."""
    return str(chance) if chance.denominator < 10 ** (longest // 2) else ""


def exactly(chance: Fraction) -> str:
    fraction = _fraction(chance, 10 * _LONGEST_FRACTION)
    return f"{fraction} ({percent(chance, 1)})" if fraction else percent(chance, 4)


def print_block(heading: str, lines: Sequence[OddsLine], scale: Fraction = Fraction(1)) -> None:
    """`scale` is the chance that fills a bar."""
    cells = [(harmless(line.roll), _fraction(line.chance), percent(line.chance, 1)) for line in lines]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    text = [click.style(harmless(heading), bold=True)]
    bars = ["█" * (max(1, round(_BAR * line.chance / scale)) if line.chance else 0) for line in lines]
    longest = max(map(len, bars), default=0)
    for line, row, bar in zip(lines, cells, bars, strict=True):
        figures = "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
        drawn = click.style(bar, fg="cyan") + " " * (longest - len(bar))
        text.append(f"  {figures}  {drawn}  {harmless(line.note)}".rstrip())
    say("\n".join(text) + "\n")
