"""The markup elements that draw a scenario's data."""

from pathlib import Path

from kit.figures.art import Gallery
from kit.scenario.model import Scenario
from kit.typeset.markup import Maker, Setter


def figures(scenario: Scenario, setter: Setter, gallery: Gallery, root: Path) -> dict[str, Maker]:
    return {}
