"""What a scenario's pages say of its other editions: each variant, and each head count."""

from functools import cached_property
from typing import NamedTuple

from kit.model.scenario import Edition, Scenario, Variant
from kit.model.secrets import REFEREE
from kit.resolve.audiences import keepers_of
from kit.resolve.excerpts import Changes, changes
from kit.resolve.scenario_file import ScenarioFile


class VariantChanges(NamedTuple):
    key: str  # for <edition of>
    variant: Variant
    changes: Changes


class OtherEditions:
    """All are for the scenario's own audience."""

    def __init__(self, file: ScenarioFile | None, scenario: Scenario) -> None:
        self._file, self._scenario = file, scenario

    @cached_property
    def variants(self) -> list[VariantChanges]:
        """What each variant that is not in use would change."""
        file, scenario, found = self._file, self._scenario, []
        for count, variant in enumerate(scenario.variants):
            if file and variant.name not in scenario.edition.variants:
                players = variant.players[0] if variant.players else scenario.head_count
                varied = file.scenario(file.edition(players, (variant.name,)), scenario.audience)
                base = file.scenario(file.edition(None if variant.players else players), scenario.audience)
                found.append(VariantChanges(f"variant {count}", variant, changes(base, varied)))
        return found

    @cached_property
    def head_counts(self) -> dict[str, Scenario]:
        """The scenario for each number of players, under its key; none if it has only one."""
        file, scenario = self._file, self._scenario
        if not file or scenario.is_excerpt or len(file.head_counts()) == 1:
            return {}
        editions: list[Edition] = [file.edition(players) for players in file.head_counts()]
        return {f"{each.players} players": file.scenario(each, scenario.audience) for each in editions}

    @cached_property
    def secret_keepers(self) -> list[str]:
        """The audiences that get a file of their own."""
        return keepers_of(self._file.scenario(self._scenario.edition, REFEREE)) if self._file else []

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        return self.head_counts | {each.key: each.changes.added for each in self.variants}
