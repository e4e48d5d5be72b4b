"""The board: everything has a place on the table, and room there."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kit.findings import Code, Finding
from kit.model.board.features import Zone
from kit.model.scenario import Scenario

if TYPE_CHECKING:
    from kit.board.items import BoardLayout

_ADD_ZONES = (
    'Under `board` and `zones`, write one for each player, or `Warband: {edge: each player, depth: 8"}`.'
    " If the game needs none, write `zones: none`."
)


def check_board(scenario: Scenario) -> Iterator[Finding]:
    if not scenario.board:
        return
    from kit.board import faults
    from kit.board.layout import lay_out_all

    layouts = lay_out_all(scenario)
    found = [list(faults.all_faults(layout, scenario)) for layout in layouts]
    for layout, findings in zip(layouts, found, strict=True):
        for finding in findings:
            is_everywhere = all(finding in others for others in found)
            yield (
                finding
                if is_everywhere
                else finding._replace(message=f'{finding.message}, in "{layout.board.name}"')
            )


def check_zones(scenario: Scenario) -> Iterator[Finding]:
    """Whether every player has somewhere to set up."""
    if not scenario.board:
        yield Finding(scenario.place("title"), Code.INCOMPLETE, "There are no deployment zones", _ADD_ZONES)
        return
    from kit.board.layout import lay_out_all

    for layout in lay_out_all(scenario):
        board = layout.board
        if not (board.zones or board.needs_no_zones):
            at = board.name.at if board.name else scenario.place("board")
            yield Finding(at, Code.INCOMPLETE, "There are no deployment zones", _ADD_ZONES)
        elif board.zones and (seated := _seats(layout, scenario.head_count)) < scenario.head_count:
            message = f"The deployment zones have room for only {seated} of the players"
            yield Finding(board.zones[0].at, Code.INCOMPLETE, message, _ADD_ZONES)


def _seats(layout: "BoardLayout", players: int) -> int:
    zones = [each for each in layout.features if isinstance(each.entry, Zone)]
    if not zones or any(zone.shared for zone in layout.board.zones):
        return players
    return sum(len(zone.parts) or players for zone in zones)
