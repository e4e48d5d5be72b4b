"""Finding the dice tables among a file's grids, and leaving the others alone."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from kit.dice.plain import plain
from kit.dice.rolls import OPEN
from kit.scenario.tree import BLANK, Text
from kit.tables.cells import continues, in_sequence, is_blank, is_checklist, is_roll, spans_of
from kit.tables.grids import Grid
from kit.tables.headers import Header, read_header

Rows = list[list[Text]]
_WIDEST = 200  # columns searched for rolls


class DiceTable(NamedTuple):
    name: str
    heading: Text
    header: Header
    rolls: list[Text]  # none in a table that numbers no row
    sure: bool  # if not, it is a dice table only if its rolls suit the dice

    @property
    def checklist(self) -> bool:
        ranged = any(-OPEN < low < high < OPEN for low, high in spans_of(self.rolls))
        return is_checklist(self.rolls) or (
            self.header.checklist and not (ranged and in_sequence(self.rolls))
        )


def dice_tables(grids: Iterable[Grid]) -> list[DiceTable]:
    tables: list[DiceTable] = []
    for grid in grids:
        title, rows = plain(grid.title[:200]), [row[:_WIDEST] for row in grid.rows]
        found = (
            list(_upright(title, rows)) or list(_sideways(title, grid.rows)) or list(_unnumbered(title, rows))
        )
        for table in found:
            last = tables[-1] if tables else None
            if last and _alike(last, table) and _follows(last.rolls, table.rolls):
                last.rolls.extend(table.rolls)
            else:
                tables.append(table)
    return tables


def _alike(first: DiceTable, second: DiceTable) -> bool:
    return first.header == second.header and bool(first.rolls and second.rolls)


def _follows(first: list[Text], second: list[Text]) -> bool:
    """A long table is often broken by a heading, and goes on where it stopped."""
    before, after = spans_of(first[-3:]), spans_of(second[:3])
    return bool(before and after) and after[0][0] > before[-1][0] and continues(first[-3:], second)


def _filled(row: list[Text]) -> list[int]:
    return [column for column, cell in enumerate(row) if cell]


def _cell(row: list[Text], column: int) -> Text:
    return row[column] if column < len(row) else BLANK


def _upright(title: str, rows: Rows) -> Iterator[DiceTable]:
    """A grid may hold several tables, each under its own header row, with titles between them."""
    header: list[Text] = []
    body: Rows = []
    name, widest = title, 0
    for row in rows:
        filled = _filled(row)
        # Only a row wider than the titles above it is searched throughout; others hold results like "2D6".
        heads = filled if len(filled) > widest else filled[:1]
        if any(read_header(str(row[column])) for column in heads) and not _is_result(row, header):
            yield from _under(name, header, body)
            header, body, name = row, [], title
        else:
            body.append(row)
        if len(filled) == 1 and not is_roll(row[filled[0]]):
            title = plain(row[filled[0]][:200])
        widest = max(widest, len(filled)) if filled else 0
    yield from _under(name, header, body)


def _is_result(row: list[Text], header: list[Text]) -> bool:
    under = (cell for cell, heading in zip(row, header, strict=False) if read_header(str(heading)))
    return is_roll(row[_filled(row)[0]]) or any(map(is_roll, under))


def _under(name: str, top: list[Text], body: Rows) -> Iterator[DiceTable]:
    headers = {column: header for column, cell in enumerate(top) if (header := read_header(str(cell)))}
    tables: list[DiceTable] = []
    for column, heading in enumerate(top):
        header = headers.get(column)
        if not header and (heading or not tables):
            continue
        groups = _groups(body, column, nests=column + 1 in headers)
        cells = [cell for group in groups for cell in group]
        if not cells or 2 * sum(map(is_roll, cells)) < len(cells):
            continue
        last = tables[-1] if tables else None
        if (
            last
            and header in (None, read_header(str(last.heading)))
            and len(groups) == 1
            and continues(last.rolls, cells)
        ):
            last.rolls.extend(cells)
        elif header:
            leads = header.sure and column == _filled(top)[0]
            sure = leads and bool(header.dice)
            if not (leads or header.dice or "roll" in heading.lower()):  # "Dice" may be how many to throw
                header = header._replace(doubtful=True)
            if leads or in_sequence(groups[0]) or is_checklist(cells) or header.checklist:
                called = name or plain(_cell(top, column + 1)[:200])
                tables += [DiceTable(called, heading, header, group, sure) for group in groups]
    yield from (table for table in tables if table.sure or len(table.rolls) > 1)


def _groups(body: Rows, column: int, nests: bool) -> list[list[Text]]:
    """A column's rolls. They may start afresh after a subheading, or for each value of the column before."""
    groups: list[list[Text]] = [[]]
    outer, broken = "", False
    for row in body:
        cell, left = _cell(row, column), _cell(row, column - 1) if column else BLANK
        if len(_filled(row)) < 2 and not is_roll(cell):
            broken = broken or any(row)
        elif not is_blank(cell) and not (nests and groups[-1][-1:] == [cell]):
            group = groups[-1]
            if (broken or left not in ("", outer)) and len(group) > 1 and _restarts(group, cell):
                groups.append([])
            groups[-1].append(cell)
            outer, broken = left or outer, False
    whole = [cell for group in groups for cell in group]
    return [whole] if is_checklist(whole) or min(map(len, groups)) < 2 else groups


def _restarts(group: list[Text], cell: Text) -> bool:
    spans = spans_of([group[0], group[-1], cell])
    return len(spans) == 3 and spans[2][0] == spans[0][0] < spans[1][0]


def _sideways(title: str, rows: Rows) -> Iterator[DiceTable]:
    """The rolls run along the first row."""
    if len(rows) > 1 and len(rows[0]) > 2 and read_header(str(rows[0][0])):
        top, *body = map(list, zip_longest(rows[0], rows[1], fillvalue=BLANK))
        yield from _under(title, top[:1], body)


def _unnumbered(title: str, rows: Rows) -> Iterator[DiceTable]:
    """The header names a die, but nothing under it is a number."""
    if len(rows) > 2 and rows[0] and (header := read_header(str(rows[0][0]))) and header.sure and header.dice:
        alone = not any(read_header(str(cell)) for cell in rows[0][1:] if re.search("[0-9]", cell))
        if alone and not any(re.search("[0-9]", plain(_cell(row, 0))) for row in rows[1:]):
            yield DiceTable(title, rows[0][0], header, [], True)
