"""Grounds: each is a square tile of art that repeats without a seam."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

import shapely

from kit.assets import icons
from kit.board.shapes import corners, heading, step
from kit.drawing import (
    Item,
    Outline,
    Path,
    Point,
    Symbol,
    Use,
    circle,
    joined,
    line,
    moved,
    polygon,
    rectangle,
)
from kit.typeset.theme import WHITE, ResolvedTheme, mix

TILE = 240.0
COLOURS = {
    **dict.fromkeys(["stone", "metal", "rubble"], "grey"),
    **dict.fromkeys(["earth", "planks", "hill"], "brown"),
    **dict.fromkeys(["grass", "woods"], "green"),
    **dict.fromkeys(["sand", "treasure", "crops"], "yellow"),
    **dict.fromkeys(["water", "snow"], "blue"),
    "marsh": "teal",
    **dict.fromkeys(["lava", "town"], "orange"),
    "pit": "black",
}


class GroundShades(NamedTuple):
    """Shades of one ground, from pale to dark. `line` is the only one with ink when ink is low."""

    light: str
    base: str
    shade: str
    line: str
    jewels: tuple[str, ...] = ()


def palette(ground: str, colour: str, theme: ResolvedTheme, strong: bool, level: int = 0) -> GroundShades:
    """A map's grounds are muted, so that its labels stand out; a mat's are `strong`."""
    if theme.low_ink:
        return GroundShades(
            WHITE, WHITE, WHITE, mix(theme.colour("hairline" if strong else "muted"), WHITE, 0.35)
        )
    paper, solid = theme.colour("white"), theme.tone(colour or COLOURS[ground]).solid
    if ground == "planks" and not colour:
        solid = mix(solid, theme.tone("orange").solid, 0.35)
    dark = mix(solid, theme.colour("ink"), 0.5)
    if ground == "treasure" and not colour:
        dark = mix(theme.tone("orange").solid, theme.colour("ink"), 0.35)
    wash = {
        "pit": 0.22,
        "treasure": 0.15,
        "planks": 0.36,
        "snow": 0.72,
        "lava": 0.2,
        "woods": 0.4,
        "grass": 0.58,
        "stone": 0.6,
        "town": 0.62,
    }.get(ground, 0.5) + (0 if strong else 0.16)
    # What is higher or deeper is darker.
    base = mix(solid, paper, max(0, wash - 0.1 * max(0, min(abs(level), 5) - 1)))
    depth = 1.0 if strong else 0.8
    light = mix(base, paper, (0.1 if ground == "pit" else 0.3) * depth)
    jewels = tuple(theme.tone(name).solid for name in ("red", "blue", "green", "purple"))
    return GroundShades(light, base, mix(base, dark, 0.16 * depth), mix(base, dark, 0.6 * depth), jewels)


@lru_cache(maxsize=64)
def tile(ground: str, shades: GroundShades, fine: bool) -> Symbol:
    """`fine` adds the detail that only shows at true size."""
    return Symbol(TILE, TILE, list(_GROUNDS[ground](Random(ground), shades, fine)), spill=TILE / 4)


def _scatter(dice: Random, across: int, jitter: float = 0.45) -> list[Point]:
    cell = TILE / across
    return [
        (
            (column + 0.5 + dice.uniform(-jitter, jitter)) * cell,
            (row + 0.5 + dice.uniform(-jitter, jitter)) * cell,
        )
        for row in range(across)
        for column in range(across)
    ]


def _blob(dice: Random, centre: Point, radius: float) -> Outline:
    turn = dice.uniform(0, 60)
    return polygon(
        *(step(centre, heading(turn + 60 * n), radius * dice.uniform(0.65, 1.1)) for n in range(6))
    )


def _strewn(
    dice: Random, across: int, names: list[str], size: float, colour: str, turn: float
) -> Iterator[Item]:
    for number, (x, y) in enumerate(_scatter(dice, across, 0.3)):
        symbol, side = icons.symbol(names[number % len(names)]), size * dice.uniform(0.8, 1.15)
        yield moved(
            [Use(symbol, -side / 2, -side / 2, side / symbol.width, colour)], x, y, dice.uniform(-turn, turn)
        )


def _cracked(dice: Random, across: int) -> list[shapely.Polygon]:
    seeds = _scatter(dice, across, 0.36)
    around = [(x + TILE * dx, y + TILE * dy) for dx in (0, -1, 1) for dy in (0, -1, 1) for x, y in seeds]
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(around), ordered=True))
    return list(cells[: len(seeds)])


def _stone(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    for cell in _cracked(dice, 8):
        flag = cell.buffer(-3).buffer(2.2, quad_segs=2)
        fill = dice.choice([shades.light, shades.light, shades.base, shades.shade])
        yield Path(polygon(*corners(flag)[:-1]), fill, shades.line, 0.5 if fine else 1.2)
    if fine:
        yield Path(joined(_blob(dice, at, 0.8) for at in _scatter(dice, 12)), shades.line)


def _earth(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    yield Path(joined(_blob(dice, at, dice.uniform(0.7, 1.5)) for at in _scatter(dice, 15)), shades.line)
    pebbles = joined(_blob(dice, at, dice.uniform(2, 4.5)) for at in _scatter(dice, 6))
    yield Path(pebbles, shades.light, shades.line, 0.6, rounded=True)


def _grass(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    blades = [
        line(
            step(at, (1, 0), lean / 14),
            step(at, heading(lean + dice.uniform(-8, 8)), dice.uniform(4, 8) * (1 if fine else 1.5)),
        )
        for at in _scatter(dice, 11 if fine else 5)
        for lean in (-35, 0, 35)
    ]
    yield Path(joined(blades), None, shades.line, 0.6 if fine else 1.2, rounded=True)


def _woods(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    """Treetops, seen from above."""
    trees, pen = _scatter(dice, 5, 0.22), 0.8 if fine else 1.7
    dice.shuffle(trees)
    for centre in trees:
        radius, turn = dice.uniform(18, 25), dice.uniform(0, 45)
        crown = _scalloped(centre, radius, turn, 9)
        if shades.base != WHITE:
            yield moved([Path(crown, mix(shades.shade, shades.line, 0.5))], 3, 3.5)
        yield Path(
            crown, dice.choice([shades.light, shades.light, shades.base]), shades.line, pen, rounded=True
        )
        yield Path(
            _scalloped(centre, radius * 0.42, turn + 20, 5),
            None,
            mix(shades.line, shades.light, 0.45),
            pen * 0.7,
        )


def _scalloped(centre: Point, radius: float, turn: float, lobes: int) -> Outline:
    points = [step(centre, heading(turn), radius * 0.82)]
    for lobe in range(lobes):
        for share, far in ((0.05, 1.1), (0.95, 1.1), (1, 0.82)):
            points.append(step(centre, heading(turn + (lobe + share) * 360 / lobes), radius * far))
    return "M" + "C" * lobes + "Z", [value for point in points for value in point]


def _slabs(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    """One for each square of a grid."""
    side, edge = TILE / 4, mix(shades.line, shades.base, 0.45)
    for x, y in _scatter(dice, 4, 0):
        fill = dice.choice([shades.light, shades.light, mix(shades.light, shades.base, 0.6)])
        if shades.base != WHITE:
            yield Path(rectangle(x - side / 2 + 1.5, y - side / 2 + 1.5, side - 3, side - 3, 4), fill)
        if dice.random() < 0.4:
            way = dice.uniform(0, 360)
            crack = [step((x, y), heading(way + dice.uniform(-22, 22)), far) for far in (28, 21, 15, 8)]
            yield Path(line(*crack), None, edge, 0.5 if fine else 1.1, rounded=True)
    yield Path(joined(_blob(dice, at, 0.9) for at in _scatter(dice, 9)), edge)


def _snow(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    yield Path(_waves(dice, 3, 24), None, shades.shade, 2, rounded=True)
    size = 3 if fine else 6
    flakes = [
        line(step(at, heading(turn), size), step(at, heading(turn), -size))
        for at in _scatter(dice, 4, 0.35)
        for turn in (0, 60, 120)
    ]
    yield Path(joined(flakes), None, shades.line, 0.5 if fine else 1.1, rounded=True)


def _lava(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    """Plates of crust, with the glow between them."""
    crust = WHITE if shades.base == WHITE else mix(shades.shade, shades.line, 0.8)
    for cell in _cracked(dice, 5):
        plate = cell.buffer(-dice.uniform(8, 14)).buffer(5, quad_segs=2)
        if plate.area:
            yield Path(polygon(*corners(plate)[:-1]), crust, shades.line, 0.6 if fine else 1.2)


def _rubble(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    for across, radius, fill in ((10, 3, shades.shade), (6, 9, shades.light), (3, 17, shades.light)):
        rocks = [_blob(dice, at, radius * dice.uniform(0.5, 1.2)) for at in _scatter(dice, across, 0.3)]
        yield Path(joined(rocks), fill, shades.line, 0.6 if fine else 1.2, rounded=True)


def _crops(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    furrows = joined(line((0, y), (TILE, y)) for y in range(10, int(TILE), 20))
    yield Path(furrows, None, shades.shade, 8)
    yield Path(furrows, None, shades.line, 2.5, (0.01, 7.99), rounded=True)


def _marsh(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    pools = [line(at, step(at, (1, 0), dice.uniform(12, 28))) for at in _scatter(dice, 7)]
    yield Path(joined(pools), None, shades.line, 0.7 if fine else 1.3, rounded=True)
    yield from _strewn(dice, 3, ["reed"], 26 if fine else 40, shades.line, 0)


def _waves(dice: Random, across: int, size: float) -> Outline:
    waves = []
    for x, y in _scatter(dice, across, 0.3):
        w, h = size * dice.uniform(0.7, 1.2), size / 1.6
        bends = (
            x - w * 0.6,
            y - h,
            x - w * 0.4,
            y + h,
            x,
            y,
            x + w * 0.4,
            y - h,
            x + w * 0.6,
            y + h,
            x + w,
            y,
        )
        waves.append(("MCC", (x - w, y, *bends)))
    return joined(waves)


def _sand(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    yield Path(_waves(dice, 4, 20), None, shades.shade, 1.6, rounded=True)
    yield Path(joined(circle(*at, 0.8) for at in _scatter(dice, 18)), shades.line)


def _water(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    yield Path(_waves(dice, 6, 14), None, shades.light, 2.2, rounded=True)
    yield Path(_waves(dice, 7, 10), None, shades.line, 0.7 if fine else 1.3, rounded=True)


def _planks(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    rows = 16
    deep = TILE / rows
    for row in range(rows):
        start, top = dice.uniform(-50, 0), row * deep
        for left in (start, start + TILE / 2):
            fill = dice.choice([shades.light, shades.base, shades.shade])
            yield Path(rectangle(left, top, TILE / 2, deep), fill, shades.line, 0.7 if fine else 1.3)
            if fine:
                grain = [(left + dice.uniform(4, 70), top + dice.uniform(2, deep - 2)) for _ in range(6)]
                lines = [
                    line(at, step(at, (1, dice.uniform(-0.02, 0.02)), dice.uniform(15, 45))) for at in grain
                ]
                yield Path(joined(lines), None, mix(fill, shades.line, 0.5), 0.3)
                nails = [circle(left + x, top + deep * y, 0.6) for x in (3, TILE / 2 - 3) for y in (0.3, 0.7)]
                yield Path(joined(nails), shades.line)


def _pit(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    pale = shades.line if shades.base == WHITE else mix(shades.light, WHITE, 0.14)
    yield Path(joined(_blob(dice, at, dice.uniform(0.6, 2)) for at in _scatter(dice, 11)), pale)
    if fine:
        yield from _strewn(
            dice,
            4,
            ["crossed-bones", "broken-skull", "broken-bone", "ribcage", "shattered-sword"],
            19,
            pale,
            180,
        )


def _treasure(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    sparse = shades.base == WHITE or not fine
    coins = _scatter(dice, 8 if sparse else 26, 0.6)
    dice.shuffle(coins)
    for x, y in coins:
        radius = dice.uniform(4.4, 5.8) * (1 if fine else 1.5)
        fill = dice.choice([shades.light, shades.light, shades.base, shades.shade])
        yield Path(circle(x, y, radius), fill, shades.line, 0.4 if fine else 1.1)
        if fine:
            yield Path(circle(x, y, radius * 0.68), None, mix(fill, shades.line, 0.5), 0.3)
    if not sparse:
        for number, at in enumerate(_scatter(dice, 6)):
            yield from _jewel(
                at, dice.uniform(2.6, 4.2), dice.uniform(0, 60), shades.jewels[number % len(shades.jewels)]
            )
        prizes = [
            "crown",
            "cut-diamond",
            "jeweled-chalice",
            "gem-necklace",
            "broadsword",
            "diamond-ring",
            "emerald",
        ]
        yield from _strewn(dice, 3, prizes, 24, mix(shades.line, "#000000", 0.3), 50)


def _jewel(centre: Point, radius: float, turn: float, colour: str) -> Iterator[Item]:
    rim, table = (
        [step(centre, heading(turn + 60 * n), radius * share) for n in range(6)] for share in (1, 0.55)
    )
    yield Path(polygon(*rim), colour, mix(colour, "#000000", 0.4), 0.3)
    yield Path(
        joined(line(*facet) for facet in zip(rim, table, strict=True)), None, mix(colour, WHITE, 0.5), 0.25
    )
    yield Path(polygon(*table), mix(colour, WHITE, 0.3), mix(colour, WHITE, 0.6), 0.25)


def _metal(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    side = TILE / 4
    for x, y in _scatter(dice, 4, 0):
        fill = dice.choice([shades.light, shades.light, shades.base])
        yield Path(
            rectangle(x - side / 2, y - side / 2, side, side),
            fill,
            shades.line if fine or shades.base == WHITE else shades.shade,
            0.7,
        )
        rivets = [
            circle(*step((x, y), heading(turn), side * 0.4 * math.sqrt(2)), 1.3)
            for turn in range(45, 360, 90)
        ]
        yield Path(joined(rivets), shades.line)


def _town(dice: Random, shades: GroundShades, fine: bool) -> Iterator[Item]:
    """Roofs, seen from above, with the light on one slope."""
    pen, is_inked = 0.8 if fine else 1.7, shades.base != WHITE
    lit, dark = (mix(shades.base, shades.line, share * is_inked) for share in (0.45, 0.85))
    for x, y in _scatter(dice, 7, 0.06):
        long, wide = dice.uniform(20, 28), dice.uniform(14, 18)
        roof: list[Item] = [
            Path(rectangle(-long / 2, top, long, wide / 2), fill, shades.line, pen)
            for top, fill in ((-wide / 2, lit), (0, dark))
        ]
        yield moved(roof, x, y, dice.choice([0, -90]) + dice.uniform(-10, 10))


_GROUNDS: dict[str, Callable[[Random, GroundShades, bool], Iterator[Item]]] = {
    "stone": _stone,
    "rubble": _rubble,
    "earth": _earth,
    "hill": _grass,
    "crops": _crops,
    "marsh": _marsh,
    "snow": _snow,
    "lava": _lava,
    "slabs": _slabs,
    "grass": _grass,
    "woods": _woods,
    "sand": _sand,
    "water": _water,
    "planks": _planks,
    "pit": _pit,
    "treasure": _treasure,
    "metal": _metal,
    "town": _town,
}
