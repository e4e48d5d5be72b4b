"""Dice tables in the files that people already have: Markdown, HTML and CSV."""

from kit.findings import Source
from kit.tables.columns import DiceTable, dice_tables
from kit.tables.grids import csv_grids, html_grids, markdown_grids

_SHEETS, _PAGES = (".csv", ".tsv"), (".html", ".htm")
SUFFIXES = (".md", ".markdown", ".mdx", *_PAGES, *_SHEETS)


def read_tables(source: Source) -> list[DiceTable]:
    suffix = source.path.suffix.lower()
    if suffix in _SHEETS:
        readings = (dice_tables([grid]) for grid in csv_grids(source))
        return max(readings, key=lambda tables: sum(len(table.rolls) for table in tables))
    return dice_tables(html_grids(source, source.text) if suffix in _PAGES else markdown_grids(source))
