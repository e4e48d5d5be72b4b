"""The spaces of a track, in rows, each large enough for a marker."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from kit.assets import icons
from kit.dice.modifiers import signed
from kit.drawing import Box, Item, Path, polygon, rectangle
from kit.figures.tints import pale, rule_colour
from kit.model.scenario import Scenario
from kit.model.tracks import Every, Track, Turns
from kit.model.tracks import Space as Event
from kit.odds import need_chance, percent
from kit.odds.tracks import falls_on, goes_on, is_last, last_turns, turn_numbers
from kit.typeset.blocks import TALL, Block, Column, Content, Gap, Stack, Stamp
from kit.typeset.markup import MarkupCompiler
from kit.typeset.panels import CellRow, ColumnGrid, Painter
from kit.typeset.table import Table, TableRow
from kit.typeset.theme import ResolvedTheme
from kit.units import MM

# A short track takes a token, and a long one, or one in a column of text, a cube or a coin.
_TOKEN, _CUBE, _FEW = 25 * MM, 16 * MM, 14
_COLUMN = 248.0
_GAP, _PAD, _GAUGE = 6.0, 4.0, 9.0
_MOST_LINES = 4


class TrackSpace(NamedTuple):
    """One space. `share` is how much of its gauge is filled."""

    label: str
    caption: str = ""
    share: Fraction | None = None
    events: tuple[Event, ...] = ()
    starts: bool = False


def track_spaces(track: Track, scenario: Scenario) -> list[TrackSpace]:
    first = track.first
    if not track.numbers:
        return [
            TrackSpace(
                label,
                events=(space,) if space.name else (space.model_copy(update={"text": ""}),),
                starts=at == first,
            )
            for at, (label, space) in enumerate(zip(track.labels, track.spaces, strict=True))
        ]
    chart = scenario.chart(track.odds) if track.odds and scenario.print.odds else None
    events, places = _falling(track.spaces, track.numbers), []
    for at, number in enumerate(track.numbers):
        chance = need_chance(chart, scenario, number) if chart else None
        label = signed(number) if track.odds or number < 0 else str(number)
        places.append(
            TrackSpace(label, "" if chance is None else percent(chance), chance, events[number], at == first)
        )
    return places


def turn_spaces(turns: Turns, scenario: Scenario, theme: ResolvedTheme) -> list[TrackSpace]:
    """Unless the limit is fixed, no space is sure to be the last, so none shows the last turn's events."""
    ends = last_turns(turns, scenario)
    numbers, rolled = turn_numbers(turns, ends), len(ends) > 1
    events, places = _falling(turns.events, numbers, ends), []
    for number in numbers:
        caption = theme.say("Last") if number in ends and not rolled else ""
        if number in ends and rolled and scenario.print.odds:
            caption = theme.say("Limit: {chance}", chance=percent(ends[number]))
        shown = tuple(event for event in events[number] if len(ends) == 1 or not is_last(event))
        places.append(TrackSpace(str(number), caption, None, shown))
    return places if ends else [*places, _open_end(turns, numbers[-1] + 1, theme)]


def _open_end(turns: Turns, number: int, theme: ResolvedTheme) -> TrackSpace:
    """One space for all the turns to come. An event that skips some of them says which."""
    events = [
        event.model_copy(update={"text": f"**{event.name}:** {event.text}"})
        if isinstance(event.name.meaning, Every)
        else event
        for place, event in enumerate(turns.events)
        if goes_on(event, place)
    ]
    return TrackSpace(f"{number}+", theme.say("No limit"), None, tuple(events))


def event_text(event: Event, theme: ResolvedTheme) -> list[str]:
    roll = event.roll and theme.say("Roll on {chart}", chart=f"[[{event.roll}]]")
    draw = event.draw and theme.say("Draw from {deck}", deck=f"[[{event.draw}]]")
    return [text for text in (event.text, roll, draw) if text]


def _falling(
    events: Sequence[Event], numbers: Sequence[int], ends: Collection[int] = ()
) -> dict[int, tuple[Event, ...]]:
    falling: dict[int, list[Event]] = {number: [] for number in numbers}
    for place, event in enumerate(events):
        for number in falls_on(event, place, numbers, ends):
            falling[number].append(event)
    return {number: tuple(each) for number, each in falling.items()}


def spaces(places: Sequence[TrackSpace], compiler: MarkupCompiler, colour: str) -> Content:
    return _Spaces(places, compiler, colour)


@dataclass
class _Spaces(Content):
    """What happens on a space is written in it. If that is long, it has a letter, and is written below."""

    places: Sequence[TrackSpace]
    compiler: MarkupCompiler
    colour: str

    def lay(self, width: float, height: float = TALL) -> Block:
        theme, places = self.compiler.theme, self.places
        self.tone, self.style = theme.tone(self.colour), theme.style("label").but(align="centre")
        side = _TOKEN if len(places) <= _FEW and width > _COLUMN else _CUBE
        labels = [self._label(place) for place in places]
        need = min(width, max(side, *(label.least + 2 * _PAD for label in labels)))
        rows = -(-len(places) // max(1, int((width + _GAP) / (need + _GAP))))
        across = -(-len(places) // rows)
        each = min((width + _GAP) / across - _GAP, 2.2 * need)
        events = {id(event): event for place in places for event in place.events if event.happens}
        long = [key for key, event in events.items() if not self._fits(event, each - 2 * _PAD)]
        letters = {key: _letters(number) for number, key in enumerate(long)}
        cells = [
            self._cell(*pair, letters).lay(each - 2 * _PAD, height)
            for pair in zip(places, labels, strict=True)
        ]
        bare = len({cell.height for cell in cells}) == 1  # all alike, so they can stand in the middle
        blocks: list[Block] = []
        for first in range(0, len(places), across):
            row = cells[first : first + across]
            grid = ColumnGrid(
                [*(_PAD + at * (each + _GAP) for at in range(len(row))), 0], width, _PAD, bare, TALL
            )
            paint = self._painter(places[first : first + across], each, first + across < len(places))
            blocks.append(CellRow([*row, Gap(min(side, each) - 2 * _PAD)], grid, paint))
            blocks[-1].above = _GAP if first else 0
        if letters:
            blocks.append(self._key({letters[key]: events[key] for key in long}).lay(width, height))
            blocks[-1].above = _GAP
        return Stack(blocks)

    def _label(self, place: TrackSpace) -> Content:
        if place.label.strip("+−").isdecimal():
            return self.compiler.plain(place.label, self.style.but(size=20, bold=True, colour=self.tone.line))
        return self.compiler.prose(place.label, self.style.but(size=11, bold=True, colour=self.tone.line))

    def _words(self, event: Event, align: str = "centre") -> Content:
        style = self.style.but(align=align)
        return Column([self.compiler.prose(text, style) for text in event_text(event, self.compiler.theme)])

    def _fits(self, event: Event, width: float) -> bool:
        words, lines = self._words(event), _MOST_LINES if width > _CUBE else 1
        return words.least <= width and words.lay(width).height <= lines * self.style.line_height + 0.1

    def _cell(self, place: TrackSpace, label: Content, letters: dict[int, str]) -> Content:
        plain, say, bold = self.compiler.plain, self.compiler.theme.say, self.style.bolder
        parts = [label]
        if place.caption:
            parts.append(plain(place.caption, bold.but(size=11) if place.share is not None else bold))
        if place.starts:
            parts.append(plain(say("Start"), bold.but(capitals=True, colour=self.tone.line)))
        for event in place.events:
            parts += [Stamp(icons.symbol(event.icon), 16, self.tone.line, 0.5)] if event.icon else []
            parts += [] if id(event) in letters else [self._words(event)]
        if keys := [letters[id(event)] for event in place.events if id(event) in letters]:
            parts.append(plain(say("See {letter}", letter=", ".join(keys)), bold))
        return Column([*parts, Gap(_GAUGE)] if place.share is not None else parts)

    def _key(self, events: dict[str, Event]) -> Content:
        bold = self.style.but(bold=True, colour=self.tone.line)
        rows = [
            TableRow([self.compiler.plain(key, bold), self._words(each, "left")])
            for key, each in events.items()
        ]
        return Table(rows, [1], 0, 6, 1.5, middle=False, bands=False)

    def _painter(self, places: Sequence[TrackSpace], width: float, goes_on: bool) -> Painter:
        theme, tone = self.compiler.theme, self.tone

        def paint(row: Box) -> list[Item]:
            items: list[Item] = []
            for number, place in enumerate(places):
                box = row._replace(x=row.x + number * (width + _GAP), width=width)
                marked = any(event.happens for event in place.events)
                fill = pale("ornament", theme, 0.72) if marked else pale(self.colour, theme)
                outline = rectangle(*box, 2 * theme.corners)
                items.append(
                    Path(outline, fill, rule_colour(self.colour, theme), 1.8 if place.starts else 0.8)
                )
                if place.share is not None:
                    items += _gauge(box, float(place.share), theme, self.colour)
                if goes_on or number < len(places) - 1:
                    x, y = box.x + width, box.y + box.height / 2
                    items.append(Path(polygon((x, y - 4), (x + _GAP - 1.2, y), (x, y + 4)), tone.line))
            return items

        return paint


def _gauge(space: Box, share: float, theme: ResolvedTheme, colour: str) -> list[Item]:
    box = Box(space.x + 7, space.y + space.height - _GAUGE - 1, space.width - 14, 4)
    return [
        Path(rectangle(*box, 2), theme.colour("white"), rule_colour(colour, theme), 0.5),
        Path(rectangle(*box._replace(width=box.width * share), 2), rule_colour(colour, theme)),
    ]


def _letters(number: int) -> str:
    return (_letters(number // 26 - 1) if number >= 26 else "") + chr(65 + number % 26)
