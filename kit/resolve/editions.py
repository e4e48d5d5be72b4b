"""Choosing an edition of a scenario by its head count and the names of its variants."""

from collections.abc import Sequence

from kit.findings import Code, refuse
from kit.model.scenario import Edition
from kit.names import did_you_mean, fold, slug
from kit.resolve.scenario_file import ScenarioFile


class NoSuchEdition(Exception):
    """Its message says what the scenario has."""


def choose_edition(file: ScenarioFile, players: int | None, variants: Sequence[str]) -> Edition:
    known = {slug(variant.name) or fold(variant.name): variant for variant in file.plain.variants}
    chosen, counts = [], set(file.head_counts())
    for name in variants:
        if not (variant := known.get(slug(name) or fold(name))):
            if fold(name) == "none":
                continue
            names = [each.name for each in known.values()]
            hint = did_you_mean(name, names, f"It has: {', '.join(names) or 'none'}.")
            raise NoSuchEdition(f'{file.plain.title} has no variant "{name}". {hint}')
        if players and variant.players and players not in variant.players:
            raise NoSuchEdition(f'"{variant.name}" is not for {players} players')
        chosen.append(variant.name)
        if not (counts := counts.intersection(variant.players or counts)):
            raise NoSuchEdition(f"No number of players suits {' and '.join(chosen)} together")
    if players and players not in file.head_counts():
        offer = ", ".join(map(str, file.head_counts()))
        raise NoSuchEdition(f"{file.plain.title} is not for {players} players. Choose from: {offer}.")
    return file.edition(players, tuple(chosen))


def saved_edition(file: ScenarioFile) -> Edition:
    """The one that its `print` section asks for."""
    settings = file.plain.print
    try:
        return choose_edition(file, settings.players, settings.variant)
    except NoSuchEdition as error:
        at = settings.place("variant" if settings.variant else "players")
        refuse(at, Code.UNKNOWN_REF, str(error).rstrip("."), "Change `players` or `variant` under `print`.")
