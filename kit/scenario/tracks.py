"""Play aids: tracks, tick boxes and ledgers."""

from typing import Annotated

from kit.scenario.entry import key
from kit.scenario.things import Pictured
from kit.scenario.tree import BLANK
from kit.scenario.values import Line, Prose, Words, whole


class Track(Pictured):
    text: Prose = key(BLANK, "How to use it.")
    from_: Annotated[int, whole(-100, 1000)] = key(0, "A track's first space.")
    to: Annotated[int | None, whole(-100, 1000)] = key(None, "A track's last space.")
    odds: Line = key(BLANK, "A chart with a target; each space shows its chance with that modifier.")
    boxes: Annotated[int, whole(1, 500)] = key(0, "How many boxes to tick.")
    columns: Words = key((), "A ledger's headings, with | between them.")
    lines: Annotated[int, whole(1, 200)] = key(6, "How many lines a ledger has.")
