"""The map of a board, with its distances, compass and legend."""

from kit.figures.board.map import BoardMap
from kit.model.scenario import Scenario

__all__ = ["BoardMap", "close_ups"]


def close_ups(scenario: Scenario) -> list[str]:
    return scenario.board.close_ups if scenario.board else []
