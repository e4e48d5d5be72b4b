"""Measuring templates at true size. Each is drawn upright, and its outline is the line to cut on."""

import math
from collections.abc import Iterator

from kit import units
from kit.assets import icons
from kit.dice.afresh import printed_roll
from kit.drawing import (
    Box,
    Drawing,
    Group,
    Item,
    Outline,
    Path,
    Point,
    circle,
    fit_symbol,
    joined,
    line,
    moved,
    polygon,
    rectangle,
)
from kit.figures.art.gallery import Gallery
from kit.figures.emblems import outlined
from kit.model.board import Measure
from kit.model.scenario import Scenario
from kit.typeset.paragraph import shorten
from kit.typeset.prose import typographic
from kit.typeset.theme import ResolvedTheme, Tone, mix
from kit.units import INCH, MM

_COLOURS = {"flame": "orange", "cone": "orange", "round": "red", "ruler": "blue", "rose": "teal"}
_ICONS = {"flame": "flame", "cone": "flame", "round": "spiky-explosion"}
_ARC_STEPS = 120


def draw_template(measure: Measure, scenario: Scenario, theme: ResolvedTheme, gallery: Gallery) -> Drawing:
    tone = theme.tone(scenario.shared(measure, "colour") or _COLOURS[measure.shape])
    maker = _Maker(measure, scenario, theme, gallery, tone)
    width, height = measure.extent
    outline, items = {"round": maker.blast, "ruler": maker.ruler, "rose": maker.rose}.get(
        measure.shape, maker.flame
    )()
    cut = Group([Path(outline, None, theme.colour("ink"), 0.6, rounded=True)], label=measure.name)
    return Drawing(width, height, [Group([Path(outline, maker.shade(0)), *items], clip=outline), cut])


def _at(centre: Point, degrees: float, reach: float) -> Point:
    return centre[0] + reach * math.sin(math.radians(degrees)), centre[1] - reach * math.cos(
        math.radians(degrees)
    )


def _arc(centre: Point, reach: float, start: float, end: float) -> list[Point]:
    return [_at(centre, start + (end - start) * n / _ARC_STEPS, reach) for n in range(_ARC_STEPS + 1)]


class _Maker:
    def __init__(
        self, measure: Measure, scenario: Scenario, theme: ResolvedTheme, gallery: Gallery, tone: Tone
    ) -> None:
        self.measure, self.scenario, self.theme, self.gallery, self.tone = (
            measure,
            scenario,
            theme,
            gallery,
            tone,
        )
        self.width, self.height = measure.extent
        self.unit = measure.unit or (scenario.board.unit if scenario.board else "in")
        self.step = INCH if self.unit == "in" else 10 * MM
        self.figures = theme.style("label").but(size=8, bold=True, colour=tone.line)

    def shade(self, share: float) -> str:
        return mix(self.theme.colour("white"), self.tone.solid, 0.15 + share)

    def _name(self, x: float, y: float, room: float, size: float) -> list[Item]:
        """The sheet gives the name in full beside the template."""
        style = self.theme.style("display").but(size=size, colour=self.tone.line)
        name = typographic(self.measure.name)
        style = style.but(size=max(8, min(size, math.floor(size * room / max(style.width(name), 1)))))
        return list(style.runs(shorten(name, style, room), x, y, "centre"))

    def _emblem(self, x: float, y: float, side: float) -> list[Item]:
        box = Box(x - side / 2, y - side / 2, side, side)
        if image := self.scenario.shared(self.measure, "image"):
            return self.gallery.draw(image, box)
        icon = self.scenario.shared(self.measure, "icon") or _ICONS[self.measure.shape]
        return (
            outlined(icon, box, self.tone.line)
            if self.theme.low_ink
            else [fit_symbol(icons.symbol(icon), box, self.tone.solid)]
        )

    def _drop(self, share: float = 1.0) -> Outline:
        """A teardrop or a cone with its point at the foot, shrunk towards that point."""
        tip, radius, long = (self.width / 2, self.height), self.width / 2 * share, self.height * share
        if self.measure.shape == "cone":
            spread = math.degrees(math.asin(min(1, radius / long)))
            return polygon(tip, *_arc(tip, long, -spread, spread))
        spread = 90 + math.degrees(math.asin(radius / (long - radius)))
        return polygon(tip, *_arc((tip[0], tip[1] - long + radius), radius, -spread, spread))

    def _tongue(self, share: float) -> Outline:
        """A narrower flame inside the whole, from the same point."""
        verbs, numbers = self._drop(0.7 + share * 0.3)
        middle = self.width / 2
        return verbs, [
            value if n % 2 else middle + (value - middle) * share for n, value in enumerate(numbers)
        ]

    def flame(self) -> tuple[Outline, list[Item]]:
        x, radius, outline = self.width / 2, min(self.width / 2, self.height / 4), self._drop()
        glow = self.theme.tone("yellow").solid
        items: list[Item] = [Path(outline, mix(self.shade(0.3), glow, 0.3))]
        items += [
            Path(self._tongue(share), mix(self.shade(share * 0.3 - 0.06), glow, 0.45 * share))
            for share in (0.85, 0.6, 0.35)
        ]
        items.append(Path(outline, None, self.tone.solid, 7))
        every = self.step * (1 if self.unit == "in" else 2)
        for reach in (every * n for n in range(1, math.ceil((self.height - radius * 1.95) / every))):
            items.append(
                Path(line(*_arc((x, self.height), reach, -90, 90)), None, self.tone.line, 0.4, (2, 2))
            )
            if reach * self.width / self.height > 24:
                items += self.figures.runs(self._length(reach), x, self.height - reach + 10, "centre")
        items += self._emblem(x, radius * 0.8, radius * 1.05)
        items += self._name(x, radius * 1.62, radius * 1.5, min(20, round(radius / 4.5)))
        return outline, items

    def blast(self) -> tuple[Outline, list[Item]]:
        radius = self.width / 2
        centre, outline = (radius, radius), circle(radius, radius, radius)
        rays = [
            polygon(centre, _at(centre, turn - 5, radius * 1.1), _at(centre, turn + 5, radius * 1.1))
            for turn in range(0, 360, 20)
        ]
        items: list[Item] = [
            Path(joined(rays), self.shade(0.09)),
            Path(outline, None, self.tone.solid, min(9, radius / 6)),
        ]
        ticks = [
            line(_at(centre, turn, radius), _at(centre, turn, radius * (0.9 if turn % 90 else 0.84)))
            for turn in range(0, 360, 30)
        ]
        cross = [line(_at(centre, turn, 7), _at(centre, turn + 180, 7)) for turn in (0, 90)]
        items.append(Path(joined([*ticks, *cross, circle(*centre, 3.5)]), None, self.tone.line, 0.6))
        if radius > 32:
            items += self._emblem(radius, radius * 0.53, radius * 0.56)
            items += self._name(radius, radius * 1.42, radius * 1.4, min(22, round(radius / 4.8)))
            size = self.figures.but(size=min(13, max(8, round(radius / 9))))
            items += size.runs(self._length(self.width), radius, radius * 1.44 + size.size * 1.35, "centre")
        return outline, items

    def ruler(self) -> tuple[Outline, list[Item]]:
        """Drawn lying down, then stood on its zero end."""
        long, wide, parts = self.height, self.width, 8 if self.unit == "in" else 10
        count = int(long / self.step + 1e-6)
        items: list[Item] = [
            Path(
                joined(rectangle(n * self.step, 0, self.step, wide) for n in range(0, count + 1, 2)),
                self.shade(0.14),
            ),
            Path(rectangle(0, wide * 0.9, long, wide * 0.1), self.tone.solid),
        ]
        tall = min(wide * 0.3, 18)
        heights = [
            (n, 1 if n % parts == 0 else 0.7 if 2 * n % parts == 0 else 0.4)
            for n in range(1, int(long / self.step * parts + 1e-6) + 1)
        ]
        ticks = joined(
            line((n * self.step / parts, 0), (n * self.step / parts, tall * share)) for n, share in heights
        )
        items += [Path(ticks, None, self.theme.colour("ink"), 0.45)] if heights else []
        style = self.figures.but(size=10 if wide > 40 else 7)
        for n in range(1, count + 1):
            last = long - n * self.step < 10
            items += style.runs(
                str(n), n * self.step - 3 * last, tall + style.size, "right" if last else "centre"
            )
        if wide > 52:
            items += self._name(long / 2, wide * 0.9 - 7, long * 0.6, 14)
            items += self.figures.runs(
                self.theme.say("inches") if self.unit == "in" else "cm", 6, wide * 0.9 - 7
            )
        return rectangle(0, 0, wide, long), [moved(items, 0, long, -90)]

    def rose(self) -> tuple[Outline, list[Item]]:
        radius = self.width / 2
        centre, outline, paired = (radius, radius), circle(radius, radius, radius), self.measure.dice == "d66"
        count = 36 if paired else int(self.measure.dice[1:])
        sectors = 6 if paired else count
        first = -5.0 if paired else -180 / count
        rule = self.theme.colour("hairline") if self.theme.low_ink else self.tone.line
        items: list[Item] = []
        for n in range(sectors):
            start = first + 360 * n / sectors
            wedge = polygon(centre, *_arc(centre, radius, start, start + 360 / sectors))
            items.append(Path(wedge, self.shade(0.2 * (n % 2)), rule, 0.4, rounded=True))
            if paired:
                items += self._number(n + 1, _at(centre, start + 30, radius * 0.56), radius * 0.2)
        items += self._arrows(centre, count, paired)
        hub = radius * 0.38
        items.append(Path(circle(*centre, hub), self.theme.colour("white"), rule, 0.8))
        return outline, [*items, *self._hub(centre, hub, paired)]

    def _arrows(self, centre: Point, count: int, paired: bool) -> Iterator[Item]:
        radius = centre[0]
        long, spread = (0.13, 2.6) if paired else (0.2, min(7, 110 / count))
        for n in range(count):
            turn = 360 * n / count
            head = polygon(
                _at(centre, turn, radius - 1),
                *(_at(centre, turn + side, radius * (1 - long)) for side in (-spread, spread)),
            )
            yield Path(head, self.tone.solid, self.tone.line, 0.3 if self.theme.low_ink else 0.5)
            size = radius * (0.08 if paired else min(0.2, 2.4 / count))
            yield from self._number(
                n % 6 + 1 if paired else n + 1, _at(centre, turn, radius * (0.8 if paired else 0.64)), size
            )

    def _length(self, points: float) -> str:
        return self.theme.words.measure(units.show(points, self.unit))

    def _number(self, number: int, at: Point, size: float) -> list[Item]:
        style = self.figures.but(size=max(7, round(size)))
        return list(style.runs(str(number), at[0], at[1] + style.cap_height / 2, "centre"))

    def _hub(self, centre: Point, radius: float, paired: bool) -> Iterator[Item]:
        say, (x, y), hit = self.theme.say, centre, self.measure.hit
        dice = (
            [say("D6: inner number"), say("D6: outer number")]
            if paired
            else [say("Roll a {die}", die=say("D{sides}", sides=self.measure.dice[1:]))]
        )
        style = self.figures.but(
            size=max(7, min(11, round(radius / 6.2))), bold=False, colour=self.theme.colour("ink")
        )
        lines = [say("D6: {roll} is a Hit", roll=printed_roll(hit, say))] * bool(hit) + dice
        yield Path(
            polygon(
                (x, y - radius * 0.94),
                (x + radius * 0.1, y - radius * 0.7),
                (x - radius * 0.1, y - radius * 0.7),
            ),
            self.tone.line,
        )
        yield from self.figures.runs(say("N"), x, y - radius * 0.7 + 8, "centre")
        if max(map(style.width, lines)) < radius * 1.7:
            for number, text in enumerate(lines):
                yield from style.runs(
                    text, x, y + style.size * (1.2 * (number - len(lines) / 2) + 1.3), "centre"
                )
