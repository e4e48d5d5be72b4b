"""Each behaviour: the names that it uses and its dice, and then the paths through it."""

from collections.abc import Iterator

from kit.check.rolls import check_both_ways, check_dice
from kit.check.scenario.behaviour_paths import check_paths
from kit.check.scenario.charts import unclear_modifier
from kit.findings import Code, Finding
from kit.model.behaviour import END, Step, every_line
from kit.model.creatures import Creature
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds.branches import branch_table, rollers_of
from kit.odds.decks import cards_of
from kit.odds.draws import card_names, cards_held, is_for_the_rest
from kit.odds.reading import characteristics_in
from kit.read.suggestions import unknown_name


def check_behaviours(scenario: Scenario) -> Iterator[Finding]:
    """Where a behaviour is shared, the first creature that has it answers for it."""
    checked = set()
    for creature in scenario.creatures:
        if creature.behaviour and creature.conduct not in checked:
            checked.add(creature.conduct)
            lines = [line for phase in creature.behaviour for line in every_line(phase.lines)]
            findings = [
                finding
                for line in lines
                for finding in (_draw if line.draw else _dice)(line, creature, scenario)
            ]
            # A wrong name would bring a crowd of false findings about paths.
            findings += list(_unknown_names(lines, creature)) or check_paths(creature)
            yield from (finding._replace(names=(creature.name, *finding.names)) for finding in findings)


def _unknown_names(lines: list[Step], creature: Creature) -> Iterator[Finding]:
    phases = [*(phase.name for phase in creature.behaviour if phase.name), END]
    places, states = set(map(fold, phases)), set(map(fold, creature.states))
    has_end = END in map(fold, phases[:-1])
    for line in lines:
        if line.go_to and fold(line.go_to) not in places:
            message = f'"{creature.name}" has no phase "{line.go_to}"'
            yield unknown_name(line.go_to, message, phases, "Name one of its phases, or write `end`.")
        elif line.ends and has_end:
            message = f'"{line.go_to}" may mean the phase of that name, or the end of the turn'
            yield Finding(line.go_to.at, Code.SCHEMA, message, "Rename the phase, for instance to End Phase.")
        for state in filter(None, (*line.while_, line.become)):
            if fold(state) not in states:
                message = f'"{creature.name}" has no state "{state}"'
                yield unknown_name(state, message, creature.states, "List it under the creature's `states`.")


def _dice(line: Step, creature: Creature, scenario: Scenario) -> Iterator[Finding]:
    table = branch_table(line, creature, scenario)
    if table and line.targets:
        widest = branch_table(line, creature, scenario, widest=True) or table
        rolled_on = scenario.chart(line.roll)
        at = unclear_modifier(rolled_on, scenario) if rolled_on and widest != table else line.roll.at
        yield from check_both_ways(table, widest, creature.name, line.targets, at)
    if line.dice:
        phrase, pack = line.dice.meaning, scenario.pack
        values = characteristics_in(phrase, pack, rollers_of(line, creature, scenario))
        yield from check_dice(phrase, line.dice.at, pack.named_dice, values)
    elif not (chart := scenario.chart(line.roll)):
        return
    elif table and (line.pass_ or line.fail) and not chart.need:
        message = f'"{chart.name}" has no target to pass or fail'
        hint = "Use `rows` here, or give the chart a `need`."
        yield Finding(line.roll.at, Code.SCHEMA, message, hint, names=(chart.name,))
    elif not table and line.answers:
        message = f'"{chart.name}" has no numbered roll to branch on'
        hint = "Give the chart its `dice` and its rolls."
        yield Finding(line.roll.at, Code.BAD_DICE, message, hint, names=(chart.name,))


def _draw(line: Step, creature: Creature, scenario: Scenario) -> Iterator[Finding]:
    """Each card has one answer."""
    deck = scenario.deck(line.draw)
    if not (deck and line.rows):
        return
    cards = cards_of(deck, scenario)
    names = [each.card.name for each in cards]
    known, answered = set(map(fold, names)), set[int]()
    typed = [name for row in line.rows if not is_for_the_rest(row) for name in card_names(row, cards)]
    unknown = [name for name in typed if fold(name) not in known]
    for name in unknown:
        yield unknown_name(name, f'"{deck.name}" has no card "{name}"', names, "Name one of its cards.")
    for row, held in zip(line.rows, cards_held(line, cards), strict=True):
        if twice := sorted(answered.intersection(held)):
            message = f'"{creature.name}" has two rows for the card "{names[twice[0]]}"'
            yield Finding(row.at, Code.OVERLAP, message, "Take it out of one of them.")
        answered.update(held)
    missing = [
        str(each.card.name) for place, each in enumerate(cards) if each.copies and place not in answered
    ]
    if missing and not unknown:
        listed = ", ".join(missing[:10]) + (" and more" if missing[10:] else "")
        message = f'"{creature.name}" has no row for these cards of "{deck.name}": {listed}'
        hint = "Add a row for each, or a last row `anything else`."
        yield Finding(line.draw.at, Code.GAP, message, hint, tuple(missing))
