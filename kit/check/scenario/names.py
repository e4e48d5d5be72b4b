"""Names: each that is used exists, and each chart is called for."""

from collections.abc import Iterable, Iterator

from kit.findings import Code, Finding
from kit.model.charts import Chart
from kit.model.references import Reference, Target, references
from kit.model.scenario import Scenario
from kit.model.sections import THINGS
from kit.model.things import Note, Thing
from kit.names import fold
from kit.odds.profiles import find_test
from kit.read.prose_marks import REFERENCE
from kit.read.suggestions import unknown_name
from kit.read.yaml.line_fixes import retyped

_SUGGESTIONS = 50_000  # names compared in all, so that many mistakes among many names stay quick


def check_names(scenario: Scenario) -> Iterator[Finding]:
    own = scenario.derived(references)
    in_pack = [each for each in references(scenario.pack) if each.target != "anything"]
    missing = [each for each in (*own, *in_pack) if not _exists(each, scenario)]
    known = {target: _known_names(target, scenario) for target in {each.target for each in missing}}
    for count, reference in enumerate(missing):
        names = known[reference.target]
        yield _unknown(reference, names if count * len(names) <= _SUGGESTIONS else [])
    yield from _unused_charts(scenario, [*own, *in_pack])
    yield from _clashes(scenario, {fold(each.name) for each in own if each.target == "anything"})


def _clashes(scenario: Scenario, mentioned: set[str]) -> Iterator[Finding]:
    """A rule may share its name with its chart. Otherwise one name is one thing."""
    first: dict[str, tuple[str, Thing]] = {}
    for section in THINGS:
        for thing in getattr(scenario, section):
            name = fold(thing.name)
            earlier_section, earlier = first.setdefault(name, (section, thing))
            pair = {earlier_section, section}
            if len(pair) == 1 or pair == {"rules", "charts"} or ("charts" in pair and name not in mentioned):
                continue
            message = f'"{thing.name}" is also under `{earlier_section}`, on line {earlier.at.line}'
            hint = f"Rename one. As it is, [[{thing.name}]] leads to that one, and they share an icon."
            yield Finding(thing.at, Code.NAME_CLASH, message, hint, names=(thing.name,))


def _exists(reference: Reference, scenario: Scenario) -> bool:
    if reference.target == "test":
        # With no tests in the pack, a row's test is only a name to print.
        return not scenario.pack.tests or bool(find_test(reference.name, scenario.pack))
    if reference.target == "chart":
        return bool(scenario.chart(reference.name))
    if reference.target == "deck":
        return bool(scenario.deck(reference.name))
    return fold(reference.name) in scenario.by_name


def _known_names(target: Target, scenario: Scenario) -> list[str]:
    if target == "test":
        return [test.name for test in scenario.pack.tests]
    if target == "chart":
        return [chart.name for chart in (*scenario.charts, *scenario.pack.charts)]
    if target == "deck":
        return [deck.name for deck in scenario.decks]
    return [entries[0].name for entries in scenario.by_name.values()]


def _unknown(reference: Reference, known: list[str]) -> Finding:
    name = reference.typed
    if reference.target == "anything":
        hint = "Add a rule, chart, creature, item, token or feature of that name, or take the brackets away."
        finding = unknown_name(name, f'Nothing is called "{" ".join(name.split())}"', known, hint)
        return finding._replace(at=reference.at)
    message = f'There is no {reference.target} "{name}"'
    if bare := REFERENCE.fullmatch(name):
        hint = f"Leave out the brackets: {bare[1]}"
        return Finding(name.at, Code.UNKNOWN_REF, message, hint, edit=retyped(name, bare[1]))
    if reference.target == "test":
        return unknown_name(name, message, known, f"The system pack's tests are: {', '.join(known)}.")
    return unknown_name(
        name, message, known, f"Add a {reference.target} of that name under `{reference.target}s`."
    )


def _unused_charts(scenario: Scenario, used: Iterable[Reference]) -> Iterator[Finding]:
    called = {fold(each.name) for each in used if not _is_reroll(each)}
    for chart in scenario.charts:
        namesakes = scenario.by_name.get(fold(chart.name), ())
        explained = any(isinstance(each, Note) and not isinstance(each, Chart) for each in namesakes)
        if not (chart.when or explained or fold(chart.name) in called):
            hint = f"Give it a `when`, or add `roll: {chart.name}` to the rule or row that leads to it."
            yield Finding(chart.at, Code.UNUSED, f'Nothing calls for "{chart.name}"', hint)


def _is_reroll(reference: Reference) -> bool:
    return isinstance(reference.owner, Chart) and fold(reference.owner.name) == fold(reference.name)
