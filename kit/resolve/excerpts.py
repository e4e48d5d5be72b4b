"""Part of a scenario, to print beside another edition of it: a variant's changes, or a side's secrets."""

from typing import NamedTuple

from kit.model.creatures import Creature
from kit.model.keys.entry import Entry
from kit.model.references import all_words
from kit.model.scenario import Scenario
from kit.model.sections import SECTIONS
from kit.names import fold
from kit.read.tree import BLANK, Seq

# Keys that are no section, with the value of one that is left out.
_SINGLE = {"story": BLANK, "image": None, "opening": None, "turns": None, "board": None}


class Changes(NamedTuple):
    added: Scenario  # only the entries that are new or different, each of them whole
    removed: list[str]


def changes(before: Scenario, after: Scenario) -> Changes:
    fields: dict[str, object] = {"variants": (), "sides": after.sides}
    kept: list[Entry] = []
    removed: list[str] = []
    for key in (section.key for section in SECTIONS if section.key not in (*_SINGLE, *fields)):
        old, new = before.section(key), after.section(key)
        known, names = set(map(_words, old)), {fold(entry.name) for entry in new}
        different = [_without_known_flowchart(entry, before) for entry in new if _words(entry) not in known]
        gone = [entry for entry in old if fold(entry.name) not in names and entry.name]
        # An entry with no name cannot be pointed at, so where one has gone its section is given afresh.
        is_rewritten = not {_words(entry) for entry in old if not entry.name} <= set(map(_words, new))
        fields[key] = tuple(new if is_rewritten else different)
        kept += new if is_rewritten else different
        removed += [entry.name for entry in gone]
    nodes = [entry.node for entry in kept]
    for key, nothing in _SINGLE.items():
        is_reseated = key == "board" and before.head_count != after.head_count
        if all_words(before.typed(key)) == all_words(after.typed(key)) and not is_reseated:
            fields[key] = nothing
        else:
            nodes.append(after.typed(key))
    return Changes(after.excerpt(fields | {"node": Seq(nodes, after.node)}), removed)


def _without_known_flowchart(entry: Entry, before: Scenario) -> Entry:
    """A flowchart takes a page, so it is not printed again for a change elsewhere in its creature."""
    for old in before.by_name.get(fold(entry.name), ()):
        if isinstance(old, Creature) and isinstance(entry, Creature) and old.conduct == entry.conduct:
            return entry.model_copy(update={"behaviour": ()})
    return entry


def _words(entry: Entry) -> tuple[str, ...]:
    return entry.name, *all_words(entry.node)
