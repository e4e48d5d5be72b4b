"""A booklet's own matter as a scenario, so that its chart and chapters are checked and set like any other."""

from collections.abc import Container, Sequence
from pathlib import Path

from kit.model.scenario import Scenario
from kit.names import fold
from kit.read.prose_marks import REFERENCE, cells
from kit.read.tree import Map, Node, Seq, Text
from kit.resolve.scenario_file import from_tree

CHART = "Which Scenario?"


def front_matter(
    booklet: Map,
    chapters: Sequence[Text],
    titles: Sequence[Text],
    known: Container[str],
    words: Sequence[tuple[Text, Text]],
    root: Path,
) -> Scenario:
    """Chapters stand as steps of set-up, and each title or known name that they use as a rule."""
    prose = [text for text in (booklet.source.text, *chapters) if "[[" in text]
    mentioned = {fold(found[1]) for text in prose for found in REFERENCE.finditer(text)}
    names = {name: name for name in sorted(mentioned) if name in known} | {
        fold(title): title for title in titles
    }
    names.pop(fold(CHART), None)
    chart = booklet.get("chart")

    def word(text: str) -> Text:
        return Text.placed(text, (chart or booklet).at)

    sections: dict[str, Node] = {
        "title": booklet.get("title"),
        "version": booklet.get("version"),
        "story": booklet.get("text"),
        "credits": booklet.get("credits"),
        "words": Map.of([*words], booklet),
        "setup": Seq([*chapters], booklet),
        "rules": Map.of([(word(name), word("-")) for name in names.values()], booklet),
        "charts": Map.of([(word(CHART), chart)] if chart else [], booklet),
    }
    front = from_tree(Map.of([(word(name), node) for name, node in sections.items()], booklet), root)
    return front.scenario(front.edition())


def with_link(row: str, known: Container[str]) -> str:
    """A row that starts with a scenario's bare title refers to it."""
    pick = cells(row, 2)[0]
    return row.replace(pick, f"[[{pick}]]", 1) if fold(pick) in known else row
