"""The board: everything has a place on the table, and room there."""

from collections.abc import Iterator

from kit.findings import Finding
from kit.model.features import Zone
from kit.model.scenario import Scenario


def check_board(scenario: Scenario) -> Iterator[Finding]:
    if scenario.board:
        from kit.board import faults
        from kit.board.layout import lay_out_board

        layout = lay_out_board(scenario)
        yield from (
            *layout.findings,
            *faults.off_board(layout),
            *faults.overlaps(layout),
            *faults.unprintable(layout),
            *faults.too_few_tokens(layout, scenario),
        )


def seats(scenario: Scenario) -> int:
    """How many players the zones can seat."""
    if not (scenario.board and scenario.board.zones):
        return 0
    from kit.board.layout import lay_out_board

    features = lay_out_board(scenario).features
    if not features or any(isinstance(feature.entry, Zone) and feature.entry.shared for feature in features):
        return scenario.head_count
    return sum(len(feature.parts) or scenario.head_count for feature in features if feature.is_zone)
