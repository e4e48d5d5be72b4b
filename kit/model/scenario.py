"""A scenario, as one set of players will play it."""

import math
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self, TypeVar, cast, overload

from pydantic import Field, SkipValidation

from kit import limits
from kit.model.board import Board, Measure
from kit.model.chains import loops
from kit.model.charts import Chart
from kit.model.creatures import Creature, Item
from kit.model.decks import CardBack, Deck
from kit.model.keys.entry import Entry, key
from kit.model.keys.pictures import PictureKey
from kit.model.keys.values import (
    ByName,
    Icon,
    Line,
    Listed,
    NamedFile,
    Notes,
    Pairs,
    Players,
    Prose,
    Raw,
    whole,
)
from kit.model.printing.settings import Settings
from kit.model.secrets import REFEREE
from kit.model.sections import NOTES, SECTIONS, THINGS
from kit.model.sides import PlayingSide, Score
from kit.model.system import System
from kit.model.things import Note, Pictured, Thing
from kit.model.tokens import Token
from kit.model.tracks import Track, Turns
from kit.names import fold
from kit.read.tree import BLANK, Text

T = TypeVar("T")


class Edition(NamedTuple):
    """One way to play: a head count, and the variants that are on."""

    players: int
    variants: tuple[str, ...] = ()


class Variant(Entry):
    """What the plain handout says of a variant. Its other keys are laid over the scenario's."""

    short = "text"

    text: Prose = key(BLANK, "What the variant changes, in a sentence or two.")
    players: Players | None = key(None, "The head counts that switch it on.")


class ScenarioSettings(Settings):
    players: Annotated[int, whole(1, limits.PLAYERS)] = key(
        0, "The head count to build, unless one is asked for."
    )
    variant: Listed[Line] = key((), "The variants to switch on, unless others are asked for.")


class Scenario(Entry):
    title: Line = key(..., "The scenario's name.")
    format: Annotated[int, whole(1, 1)] = key(1, "The version of this file format.")
    language: Line = key(BLANK, "The language of the text, such as en-GB or de.")
    number: Line = key(BLANK, "Its number in a series.")
    version: Line = key(BLANK, "Printed on every sheet, so that players can tell copies apart.")
    system: Raw = key(BLANK, "A system pack: a bundled one's name, a file, or its keys written here.")
    players: Players = key(range(2, 3), "How many can play: 2, or 2-4.")
    sides: ByName[PlayingSide] = key((), "The names of the roles that players take.")
    icon: Icon = key(BLANK, "The scenario's emblem.")
    image: PictureKey = key(None, "A picture for its opening.")
    opening: PictureKey = key(None, "A picture that fills the top of its first page, in place of the banner.")
    ground: PictureKey = key(None, "A picture behind each page of its handout, and of its part of a booklet.")
    credits: Notes[Note] = key((), "Who made it.")
    story: Prose = key(BLANK, "The background.")
    bring: Notes[Note] = key((), "Models, terrain and the like that players must bring.")
    setup: Notes[Note] = key((), "The steps of set-up, in order.")
    rules: ByName[Thing] = key((), "Special rules.")
    charts: ByName[Chart] = key((), "Dice charts.")
    creatures: ByName[Creature] = key((), "Monsters and other characters.")
    items: ByName[Item] = key((), "Treasures and equipment.")
    decks: ByName[Deck] = key((), "Decks of cards to shuffle and draw from.")
    card_back: CardBack | None = key(None, "A picture for the back of its cards, or the back's own keys.")
    tokens: ByName[Token] = key((), "Tokens to print.")
    tracks: ByName[Track] = key((), "Tracks, tick boxes and ledgers.")
    turns: Turns | None = key(None, "The turn limit, and events tied to turns.")
    board: Board | None = key(None, "The table.")
    templates: ByName[Measure] = key((), "Measuring templates to print at true size.")
    scoring: Notes[Score] = key((), "What earns points.")
    ending: Notes[Note] = key((), "The ways that the game ends.")
    experience: Notes[Note] = key((), "Experience to be earned.")
    rewards: Notes[Note] = key((), "What players take home.")
    rulings: Notes[Note] = key((), "Questions that play raises, with their answers.")
    variants: ByName[Variant] = key((), "Other ways to play, each laid over the scenario.")
    words: Pairs = key((), "Your own wording for the fixed words that are printed.")
    print: ScenarioSettings = key(None, "How to print it.")

    # Set when it is resolved.
    pack: SkipValidation[System] = Field(
        default_factory=System.model_construct, repr=False
    )  # an empty one if it names none
    edition: SkipValidation[Edition] = Edition(2)
    audience: str = REFEREE  # whose secrets it holds
    is_excerpt: bool = False

    @property
    def head_count(self) -> int:
        return self.edition.players

    def heads(self, per: str) -> int:
        """How many there are of what a count is for: players, sides, or the players of one side."""
        if per == "side":
            return len(self.sides) or self.head_count
        side = next((each for each in self.sides if fold(each.name) == fold(per)), None)
        if side is None:
            return self.head_count
        if side.players:
            return side.players
        unclaimed = self.head_count - sum(each.players for each in self.sides)
        return max(1, math.ceil(unclaimed / sum(not each.players for each in self.sides)))

    def for_edition(self, edition: Edition) -> Self:
        return self.model_copy(update={"edition": edition, "_derived": {}})

    def excerpt(self, fields: Mapping[str, object]) -> Self:
        """Itself with other values in these fields. Names still lead to all that the whole has."""
        found_by_name = {"by_name": self.by_name, "loops": self.loops}
        return self.model_copy(update={**fields, **found_by_name, "is_excerpt": True, "_derived": {}})

    def derived(self, work_out: Callable[[Self], T]) -> T:
        """What `work_out` gives for this edition, which is worked out once."""
        known = vars(self).setdefault("_derived", {})
        if work_out not in known:
            known[work_out] = work_out(self)
        return cast(T, known[work_out])

    def section(self, key: str) -> tuple[Entry, ...]:
        if key == "board":
            return self.board.named_entries if self.board else ()
        return tuple(getattr(self, key))

    @property
    def things(self) -> tuple[Thing, ...]:
        return tuple(thing for key in THINGS for thing in getattr(self, key))

    @property
    def own_rules(self) -> list[Note]:
        """The special rules of its creatures and items."""
        return [rule for owner in (*self.creatures, *self.items) for rule in owner.rules]

    @cached_property
    def by_name(self) -> dict[str, list[Entry]]:
        """One name is one thing: all its entries, under the folded name, with the pack's last."""
        named: list[Entry] = []
        for section in (each for each in SECTIONS if each.referable):
            named += self.own_rules if section.key == NOTES[0] else ()
            named += self.section(section.key)
        named += [card for deck in self.decks for card in deck.cards]
        index: dict[str, list[Entry]] = {}
        for entry in (*named, *self._lent_things):
            if entry.name:
                index.setdefault(fold(entry.name), []).append(entry)
        return index

    @property
    def _lent_things(self) -> list[Thing]:
        return [thing for key in THINGS for thing in getattr(self.pack, key, ())]

    @cached_property
    def pack_things(self) -> dict[str, Thing]:
        return {fold(thing.name): thing for thing in self._lent_things}

    @cached_property
    def loops(self) -> dict[str, tuple[str, ...]]:
        return loops((*self.charts, *self.pack.charts))

    def chart(self, name: str) -> Chart | None:
        return next((each for each in self.by_name.get(fold(name), ()) if isinstance(each, Chart)), None)

    def deck(self, name: str) -> Deck | None:
        return next((each for each in self.by_name.get(fold(name), ()) if isinstance(each, Deck)), None)

    @overload
    def shared(self, entry: Entry, field: Literal["image"]) -> NamedFile | None: ...
    @overload
    def shared(self, entry: Entry, field: Literal["icon", "colour"]) -> Text | None: ...
    def shared(self, entry: Entry, field: str) -> object:
        """An entry's `icon`, `image` or `colour`, or else that of a namesake; None if none has one."""
        for each in (entry, *self.by_name.get(fold(entry.name), ())):
            if isinstance(each, Pictured) and (value := getattr(each, field)):
                return value
        return None
