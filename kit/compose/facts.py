"""What templates may ask about a scenario, beyond its own keys."""

from functools import partial

from kit.figures.dress import colour_of, icon_of, kind_of
from kit.scenario.model import Scenario


def facts(scenario: Scenario) -> dict[str, object]:
    return {
        "icon_of": partial(icon_of, scenario),
        "colour_of": partial(colour_of, scenario),
        "kind_of": partial(kind_of, scenario),
    }
