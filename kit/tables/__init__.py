"""Dice tables in the files that people already have: Markdown, HTML and CSV.

1. `formats` reads a file as blocks: titles, paragraphs and tables.
2. `candidates` finds the columns of rolls among them.
3. `suspects` finds the dice that each column may have been written for.
4. `evidence` weighs their fit against the file's `claims`: prove the column, note it or leave it alone.
"""

from typing import NamedTuple

from kit.findings import Finding, Source
from kit.tables.candidates.columns import columns_of, sideways_columns
from kit.tables.candidates.grids import Grid, grids_of
from kit.tables.candidates.runs import Column, join_continued
from kit.tables.evidence import DiceTable, weigh
from kit.tables.formats import read_document


class Found(NamedTuple):
    tables: list[DiceTable]
    flaws: list[Finding]  # of the file itself


def find_tables(source: Source) -> Found:
    document = read_document(source)
    columns = [column for grid in grids_of(document.blocks, source) for column in _columns(grid)]
    tables = [table for column in join_continued(columns) if (table := weigh(column))]
    # A file with no dice table may be any other program's, and its flaws are not ours to judge.
    return Found(tables, document.flaws if tables else [])


def _columns(grid: Grid) -> list[Column]:
    """Rolls run down a table or, failing that, along it."""
    upright, sideways = columns_of(grid), sideways_columns(grid)
    if sideways and _promise(sideways) > _promise(upright):
        return sideways
    return upright


def _promise(columns: list[Column]) -> int:
    tables = filter(None, map(weigh, columns))
    return max((1 if table.doubt else 2 for table in tables), default=0)
