"""Secrets: each audience's scenario stands without what is kept from it."""

import re
from collections.abc import Callable, Iterator

from kit.findings import Code, Finding, InputError
from kit.model.references import all_words
from kit.model.scenario import Edition, Scenario
from kit.model.secrets import EVERYONE, REFEREE, Concealable
from kit.read.tree import Origin
from kit.resolve.audiences import hidden_from, place_key, secrets_of
from kit.resolve.scenario_file import ScenarioFile

_REMEDY = "Make this secret too, or leave out what gives the secret away."
_MOST_NAMES = 200  # that are looked for in plain words


def find_leaks(
    file: ScenarioFile, edition: Edition, check: Callable[[Scenario], list[Finding]]
) -> list[Finding]:
    """The whole has passed `check`, so each error of a part comes from what was taken out."""
    whole = file.scenario(edition, REFEREE)
    leaks: dict[tuple[object, ...], Finding] = {}
    for audience in (EVERYONE, *(side.name for side in whole.sides)) if whole.derived(secrets_of) else ():
        readers, hidden = f'"{audience}"' if audience else "Everyone", hidden_from(audience, whole)
        try:
            part = file.scenario(edition, audience)
            found = [_as_leak(each, readers) for each in check(part) if each.severity == "error"]
            found += _copies(part, hidden, readers)
            found += _plain_mentions(part, hidden, readers) if not found else ()
        except InputError as error:
            found = [_as_leak(each, readers) for each in error.findings]
        for finding in found:
            leaks.setdefault(finding.at, finding)
    return list(leaks.values())


def _as_leak(finding: Finding, readers: str) -> Finding:
    if finding.code == Code.UNKNOWN_REF:
        return Finding(finding.at, Code.LEAK, f"{readers} may read this, but it names a secret", _REMEDY)
    message = f"{readers} may read this, but it does not work without a secret: {finding.message}"
    return Finding(finding.at, Code.LEAK, message, _REMEDY)


def _copies(part: Scenario, hidden: list[Concealable], readers: str) -> Iterator[Finding]:
    """`like` and `behaviour` bring another creature's words with them."""
    owners = {
        place_key(text): entry
        for entry in hidden
        for text in all_words(entry.node)
        if text.origin == Origin.TYPED
    }
    for creature in part.creatures:
        copied = (owners.get(place_key(text)) for text in all_words(creature.node))
        if model := next(filter(None, copied), None):
            message = f'{readers} may read "{creature.name}", but it is copied from the secret "{model.name}"'
            yield Finding(creature.at, Code.LEAK, message, "Make it secret too, or write it out in full.")


def _plain_mentions(part: Scenario, hidden: list[Concealable], readers: str) -> Iterator[Finding]:
    """A name without brackets may be an ordinary word, so it is only a warning."""
    names = [re.escape(entry.name) for entry in hidden if entry.name[:1].isalpha()][:_MOST_NAMES]
    pattern = re.compile(rf"\b(?:{'|'.join(names)})\b")
    side_names = {side.name for side in part.sides}
    for text in all_words(part.node) if names else ():
        if (found := pattern.search(text)) and found[0] not in side_names and text.origin == Origin.TYPED:
            message = f'{readers} may read this, and "{found[0]}" is the name of a secret'
            hint = "Reword it or, if something else is meant, rename the secret."
            yield Finding(text.place_of(*found.span()), Code.LEAK, message, hint, graded="warning")
