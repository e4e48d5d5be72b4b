"""The files that a kit is written in."""

from pathlib import Path
from typing import NamedTuple

from kit.compose.plans import Plan
from kit.model.scenario import Scenario
from kit.read.tree import texts
from kit.resolve.scenario_file import ScenarioFile


class Part(NamedTuple):
    """The kit's own file, or one that a booklet lists."""

    title: str
    path: Path
    scenario: Scenario | None = None


def parts_of(plan: Plan) -> list[Part]:
    file = plan.file
    if isinstance(file, ScenarioFile):
        return [Part(file.plain.title, file.tree.source.path, plan.job.scenario)]
    listed = [
        Part(part.title, part.content.tree.source.path, file.scenarios.get(number))
        if isinstance(part.content, ScenarioFile)
        else Part(part.title, part.content.text.source.path)
        for number, part in enumerate(file.parts)
    ]
    return [Part(file.booklet.title, file.booklet.node.source.path, file.front), *listed]


def part_under(parts: list[Part], bookmark: str) -> Part:
    """A bookmark holds the title of its part, and perhaps a number or the name of a piece."""
    named = [part for part in parts if _letters(part.title) in _letters(bookmark)]
    return max(named, key=lambda part: len(part.title), default=parts[0])


def files_of(part: Part) -> list[Path]:
    """Its own, and those that lend it text: its system pack, and the lists of its cards."""
    if not part.scenario:
        return [part.path]
    scenario = part.scenario
    lenders = [*texts(scenario.pack.tree), *(card.name for deck in scenario.decks for card in deck.cards)]
    return list(dict.fromkeys([part.path, *(text.source.path for text in lenders if text.source.text)]))


def _letters(title: str) -> str:
    return "".join(filter(str.isalnum, title))
