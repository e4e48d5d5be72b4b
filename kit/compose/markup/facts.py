"""What templates may ask about a scenario, beyond its own keys."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from kit import units
from kit.compose.markup.charts import printed_chart
from kit.compose.markup.decks import printed_deck
from kit.figures.appearance import colour_of, icon_of, kind_of
from kit.model.behaviour import Step, every_line
from kit.model.charts import Chart
from kit.model.creatures import Creature, Item
from kit.model.keys.entry import Entry
from kit.model.scenario import Scenario, Variant
from kit.model.sections import NOTES
from kit.model.things import Note
from kit.model.tokens import Token
from kit.names import fold, keyword
from kit.odds import needs
from kit.odds.profiles import short_stat
from kit.read.tree import Map, entries
from kit.resolve.pack_references import pack_things_used
from kit.typeset.theme import ResolvedTheme

_AREA_KEYS = ("around", "within", "beyond", "edge", "corner", "half", "quarter", "start of", "end of")


class Moment(NamedTuple):
    """A line of the turn summary: a time, and each thing that happens then, with its chart."""

    when: str
    happenings: list[tuple[Note, Chart | None]]


class Facts:
    """A template reaches these as `facts.moments` and so on; each is worked out only if it is asked for."""

    def __init__(self, scenario: Scenario, theme: ResolvedTheme) -> None:
        self._scenario, self._say = scenario, theme.say

    @cached_property
    def lent(self) -> Sequence[Note]:
        """The system pack's things that the scenario refers to."""
        return pack_things_used(self._scenario)

    @cached_property
    def moments(self) -> list[Moment]:
        """Every `when`, in the order of the pack's turn. What the pack does not place comes after."""
        scenario = self._scenario
        later = [note for key in NOTES if key != "setup" for note in getattr(scenario, key)]
        moments: dict[str, Moment] = {}
        seen = set()
        for note in (*scenario.setup, *scenario.things, *scenario.own_rules, *self.lent, *later):
            if note.when and (key := (fold(note.when), fold(note.name or note.text))) not in seen:
                seen.add(key)
                chart = note if isinstance(note, Chart) else scenario.chart(note.roll)
                moments.setdefault(key[0], Moment(note.when, [])).happenings.append((note, chart))
        phrases = [fold(phrase) for phrase in scenario.pack.turn]

        def place(when: str) -> int:
            return next(
                (number for number, phrase in enumerate(phrases) if phrase in when), len(phrases) // 2
            )

        return [moments[when] for when in sorted(moments, key=place)]

    @cached_property
    def head_counts(self) -> str:
        scenario = self._scenario
        counts = {*scenario.players, *(count for each in scenario.variants for count in each.players or ())}
        return "–".join(map(str, sorted({min(counts), max(counts)})))

    def players(self, count: int) -> str:
        return self._say("1 player") if count == 1 else self._say("{count} players", count=count)

    @cached_property
    def terrain(self) -> list[str]:
        """The features that are scenery: not models or tokens, and not areas that are only measured."""
        board, names = self._scenario.board, []
        for feature in board.features if board else ():
            namesakes = self._scenario.by_name[fold(feature.name)]
            is_piece = any(isinstance(each, Item | Token) for each in namesakes)
            is_area = any(map(feature.typed, _AREA_KEYS)) and not (feature.ground or feature.count)
            if not (is_piece or is_area):
                names.append(feature.name)
        return [*names]

    @cached_property
    def table(self) -> str:
        """The table's size."""
        if not (board := self._scenario.board):
            return ""
        return " × ".join(units.show(side, board.unit) for side in board.size[: 1 if board.size.round else 2])

    @cached_property
    def dice(self) -> list[str]:
        """Every roll that a chart or a behaviour calls for."""
        scenario = self._scenario
        steps = (
            step
            for creature in scenario.creatures
            for phase in creature.behaviour
            for step in every_line(phase.lines)
        )
        rolls = [*map(dice_of, scenario.charts), *map(dice_of, steps)]
        return list({fold(roll): roll for roll in rolls if roll}.values())

    @cached_property
    def close_ups(self) -> list[str]:
        from kit.figures.board import close_ups

        return close_ups(self._scenario)

    def count_of(self, token: Token) -> int:
        return self._token_counts[token.name]

    @cached_property
    def _token_counts(self) -> dict[str, int]:
        from kit.figures.token.kinds import token_kinds

        counts: dict[str, int] = dict.fromkeys((token.name for token in self._scenario.tokens), 0)
        for kind in token_kinds(self._scenario):
            counts[kind.token.name] += kind.copies
        return counts

    def sharers(self, creature: Creature) -> list[Creature]:
        """The creatures that act as this one does, itself among them."""
        return self._by_behaviour[creature.conduct]

    @cached_property
    def _by_behaviour(self) -> dict[object, list[Creature]]:
        groups: dict[object, list[Creature]] = {}
        for creature in self._scenario.creatures:
            groups.setdefault(creature.conduct, []).append(creature)
        return groups

    def profile(self, thing: Item) -> list[tuple[str, str]]:
        """Its characteristics, in the pack's order."""
        pack = self._scenario.pack
        order = {fold(stat): number for number, (stat, _) in enumerate(pack.profile)}
        stats = [(short_stat(stat, pack), value or "–") for stat, value in thing.profile]
        return sorted(stats, key=lambda stat: order.get(fold(stat[0]), len(order)))

    def changes_of(self, variant: Variant) -> str:
        """For a variant that does not say what it changes: the names of the things that it touches."""
        body = next(body for name, body in entries(self._scenario.overlays) if name == variant.name)
        sections = body.without("players", "text").pairs if isinstance(body, Map) else ()
        names = [
            name
            for word, section in sections
            for name, _ in (entries(section) if isinstance(section, Map) else [(keyword(word), "")])
        ]
        return self._say("Changes {names}.", names=", ".join(dict.fromkeys(names))) if names else ""

    def is_first(self, entry: Entry) -> bool:
        """Whether references to its name lead to this entry."""
        return bool(entry.name) and self._scenario.by_name.get(fold(entry.name), [None])[0] is entry


def own_kind(thing: Entry) -> str:
    return {Chart: "chart", Creature: "creature", Item: "item"}.get(type(thing), "rule")


def dice_of(thing: Chart | Step) -> str:
    """As typed, but with the capital D that the head of a chart has."""
    return re.sub(r"(?<![^\W\d])d(?=[\d%])", "D", thing.dice)


def template_functions(scenario: Scenario) -> dict[str, object]:
    return {
        "icon_of": partial(icon_of, scenario),
        "colour_of": partial(colour_of, scenario),
        "kind_of": partial(kind_of, scenario),
        "has_picture": partial(scenario.shared, field="image"),
        "own_kind": own_kind,
        "dice_of": dice_of,
        "printed": partial(printed_chart, scenario),
        "printed_deck": partial(printed_deck, scenario),
        "needs": lambda creature: needs(creature, scenario) if scenario.print.odds else (),
    }
