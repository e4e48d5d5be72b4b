"""The files that a scenario is read from, where their encoding is in doubt."""

from collections.abc import Iterator

from kit.findings import Finding
from kit.model.references import all_words
from kit.model.scenario import Scenario
from kit.read.files import doubtful_encodings


def check_encodings(scenario: Scenario) -> Iterator[Finding]:
    sources = {text.source for tree in (scenario.node, scenario.pack.node) for text in all_words(tree)}
    return doubtful_encodings(sources)
