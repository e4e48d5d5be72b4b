"""The map of a board, with its distances, compass and legend."""

from kit.drawing import Drawing
from kit.figures.board.map import BoardMap
from kit.model.scenario import Scenario
from kit.typeset.markup import MarkupCompiler

__all__ = ["BoardMap", "board_map", "close_ups"]


def close_ups(scenario: Scenario) -> list[str]:
    board = scenario.board
    return [entry.name for entry in board.entries if entry.close_up] if board else []


def board_map(
    scenario: Scenario, compiler: MarkupCompiler, width: float, height: float, close_up: str = ""
) -> Drawing:
    return BoardMap.of(scenario, compiler, close_up).fitted(width, height)
