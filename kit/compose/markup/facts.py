"""What templates may ask about a scenario, beyond its own keys."""

from collections.abc import Sequence
from functools import cached_property, partial

from kit import units
from kit.compose.markup.charts import more_odds, printed_cells, printed_chart
from kit.compose.markup.decks import printed_deck
from kit.compose.markup.head_counts import HeadCountChanges, head_count_changes
from kit.compose.markup.stages import Stage, stage_of
from kit.compose.markup.turn_summary import Moment, brief, moments
from kit.compose.other_editions import OtherEditions, VariantChanges
from kit.dice.afresh import printed_roll
from kit.dice.expression import Say
from kit.figures.appearance import colour_of, fitting_icon, icon_of, kind_of
from kit.model.behaviour import Step, every_line
from kit.model.board import Layout
from kit.model.charts import Chart
from kit.model.creatures import Creature, Item
from kit.model.keys.entry import Entry
from kit.model.scenario import Scenario, Variant
from kit.model.secrets import EVERYONE, REFEREE, Secret
from kit.model.sections import SECTIONS
from kit.model.things import Note
from kit.model.tokens import Token
from kit.names import fold
from kit.odds import chart_odds, needs
from kit.odds.profiles import short_stat
from kit.resolve.audiences import PlaceKey, place_key, secret_files, secrets_of
from kit.resolve.pack_references import pack_things_used
from kit.typeset.theme import ResolvedTheme

_AREA_KEYS = (
    "area",
    "exit",
    "arrow",
    "around",
    "within",
    "beyond",
    "edge",
    "corner",
    "half",
    "quarter",
    "start of",
    "end of",
)


class Facts:
    """A template reaches these as `facts.moments` and so on; each is worked out only if it is asked for."""

    def __init__(self, scenario: Scenario, theme: ResolvedTheme, others: OtherEditions) -> None:
        self._others = others
        self.with_decimal_sign = theme.words.measure
        self._scenario, self._say = scenario, theme.say

    @cached_property
    def lent(self) -> Sequence[Note]:
        """The system pack's things that the scenario refers to."""
        return pack_things_used(self._scenario)

    @cached_property
    def moments(self) -> list[Moment]:
        return moments(self._scenario, self.lent)

    @cached_property
    def rules_have_icons(self) -> bool:
        """Whether badges would tell the rules apart, and not mostly repeat the default one."""
        scenario, rules = self._scenario, self._scenario.rules
        if any(scenario.shared(rule, "icon") for rule in rules):
            return True
        return 2 * sum(bool(fitting_icon(scenario, rule)) for rule in rules) > len(rules)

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
        for feature in board.all_features if board else ():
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
        return " / ".join(dict.fromkeys(map(self._size_of, board.every_layout)))

    def _size_of(self, layout: Layout) -> str:
        if grid := layout.cells:
            if grid.hexes:
                return self._say("{columns} × {rows} hexes", columns=grid.columns, rows=grid.rows)
            return self._say("{columns} × {rows} squares", columns=grid.columns, rows=grid.rows)
        sides = layout.size[: 1 if layout.size.round else 2]
        return self.with_decimal_sign(" × ".join(units.show(side, layout.unit) for side in sides))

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
        rolls = [dice_of(self._say, chart) for chart in scenario.charts] + [
            dice_of(self._say, step) for step in steps
        ]
        return list({fold(roll): roll for roll in rolls if roll}.values())

    @cached_property
    def close_ups(self) -> list[str]:
        return self._scenario.board.close_ups if self._scenario.board else []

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

    def weapon_table(self, thing: Item) -> tuple[list[str], list[list[str]]]:
        """The columns that its weapons use, in the pack's order, and each weapon's values."""
        standard = self._scenario.pack.weapon_profile
        headings = {fold(name): short for short, full in standard for name in (short, full) if name}
        weapons = [
            {headings.setdefault(fold(column), column): value for column, value in weapon.profile}
            for weapon in thing.weapons
        ]
        columns = [
            each for each in dict.fromkeys(headings.values()) if any(each in weapon for weapon in weapons)
        ]
        return [*columns], [[weapon.get(column) or "–" for column in columns] for weapon in weapons]

    def profile(self, thing: Item) -> list[tuple[str, str]]:
        """Its characteristics, in the pack's order."""
        pack = self._scenario.pack
        order = {fold(stat): number for number, (stat, _) in enumerate(pack.profile)}
        stats = [(short_stat(stat, pack), value or "–") for stat, value in thing.profile]
        return sorted(stats, key=lambda stat: order.get(fold(stat[0]), len(order)))

    @property
    def variants(self) -> list[VariantChanges]:
        return self._others.variants

    @cached_property
    def by_head_count(self) -> HeadCountChanges:
        return head_count_changes(self._others.head_counts)

    def changes_of(self, variant: Variant) -> str:
        """For a variant that does not say what it changes: the names of the things that it touches."""
        names: list[str] = []
        for added, removed in (each.changes for each in self.variants if each.variant is variant):
            names += [
                entry.name
                for each in SECTIONS
                if each.key not in ("board", "sides")
                for entry in added.section(each.key)
            ]
            names += [*removed, (added.board and self._say("The table")) or ""]
        listed = ", ".join(dict.fromkeys(filter(None, names)))
        return self._say("Changes {names}.", names=listed) if listed else ""

    @property
    def seats(self) -> list[str]:
        """What to call each side, or else each player."""
        numbers = range(1, self._scenario.head_count + 1)
        return [side.name for side in self._scenario.sides] or [
            self._say("Player {number}", number=n) for n in numbers
        ]

    @property
    def secret_files(self) -> list[tuple[str, str]]:
        """The files under secret/, each with who gets it."""
        return [
            (f"{name}.pdf", self._called(audience))
            for name, audience in secret_files(self._others.secret_keepers)
        ]

    @property
    def secret_mark(self) -> str:
        """What each page of a secret file says of itself."""
        audience = self._scenario.audience
        return "" if audience == EVERYONE else self._say("Secret: {sides}", sides=self._called(audience))

    def mark(self, entry: Entry) -> str:
        """Whose it is, and who alone may know of it."""
        secret = self._secrets.get(place_key(entry.name or entry.node)) if self._secrets else None
        side = getattr(entry, "side", "")
        if not secret:
            return side
        keepers = ", ".join(secret.sides) or self._called(REFEREE)
        own = [side] if side and fold(side) not in secret.keepers else []
        return " · ".join([*own, self._say("Secret: {sides}", sides=keepers)])

    @cached_property
    def _secrets(self) -> dict[PlaceKey, Secret]:
        secrets = self._scenario.derived(secrets_of) if self._scenario.audience != EVERYONE else ()
        return {place_key(entry.name or entry.node): secret for entry, secret in secrets}

    def _called(self, audience: str) -> str:
        return self._say("Referee") if audience == REFEREE else audience

    def is_first(self, entry: Entry) -> bool:
        """Whether references to its name lead to this entry."""
        return bool(entry.name) and self._scenario.by_name.get(fold(entry.name), [None])[0] is entry


def own_kind(thing: Entry) -> str:
    return {Chart: "chart", Creature: "creature", Item: "item"}.get(type(thing), "rule")


def dice_of(say: Say, thing: Chart | Step) -> str:
    return thing.dice.meaning.said(say)


def template_functions(scenario: Scenario, say: Say) -> dict[str, object]:
    return {
        "icon_of": partial(icon_of, scenario),
        "colour_of": partial(colour_of, scenario),
        "kind_of": partial(kind_of, scenario),
        "has_picture": partial(scenario.shared, field="image"),
        "own_kind": own_kind,
        "brief": brief,
        "is_after_play": lambda note: stage_of(note.when) >= Stage.END_OF_GAME,
        "dice_of": partial(dice_of, say),
        "need_of": lambda chart: chart_odds(chart, scenario, say).need,
        "printed_roll": lambda roll: printed_roll(str(roll), say),
        "printed": partial(printed_chart, scenario, say),
        "printed_cells": partial(printed_cells, scenario, say),
        "more_odds": partial(more_odds, scenario, say),
        "printed_deck": partial(printed_deck, scenario),
        "needs": lambda creature: needs(creature, scenario) if scenario.print.odds else (),
    }
