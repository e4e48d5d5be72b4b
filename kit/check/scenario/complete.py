"""Whether a scenario has all that its system pack says a playable one has."""

from collections.abc import Iterator

from kit.check.scenario.board import check_zones
from kit.findings import Code, Finding
from kit.model.scenario import Scenario

_SECTIONS = {
    "ending": ("Nothing ends the game", "Add an `ending` section that says when it ends, and who wins."),
    "setup": ("Nothing says how to set up", "Add a `setup` section."),
    "experience": ("No experience can be earned", "Add an `experience` section."),
    "board": ("There is no table", 'Add a `board` section with a `size`, such as 48" x 48".'),
}


def check_complete(scenario: Scenario) -> Iterator[Finding]:
    requires = scenario.pack.requires
    for section, (message, hint) in _SECTIONS.items():
        if section in requires and not getattr(scenario, section):
            yield Finding(scenario.title.at, Code.INCOMPLETE, message, hint)
    if "profiles" in requires:
        yield from _profiles(scenario)
    if "zones" in requires:
        yield from check_zones(scenario)


def _profiles(scenario: Scenario) -> Iterator[Finding]:
    columns = ", ".join(f"{short}: -" for short, _ in scenario.pack.profile) or "Move: 4"
    for creature in scenario.creatures:
        if not (creature.profile or creature.typed("profile")):
            hint = f"Add `profile: {{{columns}}}` with its values, or `like:` and another creature."
            hint += " If it needs none, write `profile: none`."
            yield Finding(creature.at, Code.INCOMPLETE, f'"{creature.name}" has no profile', hint)
