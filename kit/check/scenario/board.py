"""The board: everything has a place on the table, and room there."""

from collections.abc import Iterator

from kit.findings import Finding
from kit.model.board import Zone
from kit.model.scenario import Scenario


def check_board(scenario: Scenario) -> Iterator[Finding]:
    if scenario.board:
        from kit.board import faults
        from kit.board.layout import lay_out_board

        plan = lay_out_board(scenario)
        yield from (
            *plan.findings,
            *faults.off_board(plan),
            *faults.overlaps(plan),
            *faults.unprintable(plan),
            *faults.too_few_tokens(plan, scenario),
        )


def seats(scenario: Scenario) -> int:
    """How many players the zones can seat."""
    if not (scenario.board and scenario.board.zones):
        return 0
    from kit.board.layout import lay_out_board

    pieces = lay_out_board(scenario).pieces
    if not pieces or any(isinstance(piece.entry, Zone) and piece.entry.shared for piece in pieces):
        return scenario.head_count
    return sum(len(piece.parts) or scenario.head_count for piece in pieces if piece.is_zone)
