"""Icons in their settings, and the grounds behind them, for cards, banners and covers."""

import math
from functools import lru_cache

from kit.assets import icons
from kit.drawing import (
    Box,
    Group,
    Item,
    Outline,
    Path,
    Symbol,
    circle,
    fit_symbol,
    joined,
    line,
    polygon,
    rectangle,
)
from kit.figures.appearance import fitting_icon
from kit.model.scenario import Scenario
from kit.typeset.theme import ResolvedTheme, mix


def emblem_of(scenario: Scenario) -> str:
    """Its own icon, or else one that fits its title."""
    titled = scenario.model_copy(update={"name": scenario.title})
    return scenario.icon or fitting_icon(scenario, titled) or "crossed-swords"


def plate(box: Box, theme: ResolvedTheme) -> Outline:
    """A rectangle with the theme's corners."""
    if theme.ornament != "chevron":
        return rectangle(*box, theme.corners * 1.4)
    x, y, right, bottom, cut = box.x, box.y, box.x + box.width, box.y + box.height, 5
    return polygon(
        (x + cut, y), (right, y), (right, bottom - cut), (right - cut, bottom), (x, bottom), (x, y + cut)
    )


def _setting(x: float, y: float, radius: float, theme: ResolvedTheme) -> Outline:
    """What an icon stands on: a disc, or an octagon where the theme cuts its corners."""
    if theme.ornament != "chevron":
        return circle(x, y, radius)
    turns = [math.tau * (step + 0.5) / 8 for step in range(8)]
    reach = radius * 0.97 / math.cos(math.tau / 16)
    return polygon(*[(x + reach * math.sin(turn), y - reach * math.cos(turn)) for turn in turns])


def medallion(box: Box, icon: str, colour: str, theme: ResolvedTheme) -> list[Item]:
    """An icon on a pale disc."""
    x, y, radius = box.x + box.width / 2, box.y + box.height / 2, min(box.width, box.height) / 2
    edge = None if theme.ornament == "plain" and not theme.low_ink else theme.colour("ornament")
    disc = Path(_setting(x, y, radius, theme), theme.colour("paper"), edge, max(0.6, radius / 30))
    art = Box(x - radius, y - radius, 2 * radius, 2 * radius).inset(radius * 0.29)
    if theme.low_ink and radius > 16:
        return [disc, *outlined(icon, art, theme.colour("ink"))]
    return [disc, fit_symbol(icons.symbol(icon), art, theme.tone(colour).line)]


def outlined(icon: str, box: Box, colour: str) -> list[Item]:
    """An icon as line art."""
    return [fit_symbol(_line_art(icon, colour, round(icons.GRID * 0.5 / min(box.width, box.height))), box)]


@lru_cache(maxsize=256)
def _line_art(icon: str, colour: str, width: int) -> Symbol:
    solid = icons.symbol(icon)
    paths = [
        Path(each.outline, None, colour, width, rounded=True)
        for each in solid.items
        if isinstance(each, Path)
    ]
    return Symbol(solid.width, solid.height, paths, width)


def rays(box: Box, x: float, y: float, colour: str, theme: ResolvedTheme, count: int = 20) -> Item:
    """A burst from (x, y), cut to the box: rays, rings or a grid, as the theme's ornament has it."""
    reach = math.hypot(box.width, box.height)
    if theme.ornament == "diamond":
        turns = [
            (math.tau * (step - 0.25) / count, math.tau * (step + 0.25) / count) for step in range(count)
        ]
        wedges = [
            polygon((x, y), *[(x + reach * math.sin(a), y - reach * math.cos(a)) for a in pair])
            for pair in turns
        ]
        burst = Path(joined(wedges), colour)
    elif theme.ornament == "chevron":
        steps = [reach * (step + 0.5) / count for step in range(-count, count)]
        down = [line((x + step, y - reach), (x + step, y + reach)) for step in steps]
        across = [line((x - reach, y + step), (x + reach, y + step)) for step in steps]
        burst = Path(joined(down + across), None, colour, max(0.5, reach / 400))
    else:
        rings = [circle(x, y, reach * step / count) for step in range(1, count)]
        burst = Path(joined(rings), None, colour, reach / 120)
    return Group([burst], clip=plate(box, theme))


def emblazoned(box: Box, bleed: float, emblem: Box, icon: str, theme: ResolvedTheme) -> list[Item]:
    """The ground of a card's back or a cover: the banner colour, a burst, a keyline and an emblem."""
    tone, ornament = theme.tone("banner"), theme.colour("ornament")
    inner = box.inset(max(9, box.width / 24))
    items: list[Item] = []
    if not theme.low_ink:
        accent = theme.tone("accent").solid
        glow = mix(tone.solid, tone.on, 0.09) if accent == tone.solid else mix(tone.solid, accent, 0.45)
        centre = emblem.x + emblem.width / 2, emblem.y + emblem.height / 2
        items += [Path(rectangle(*box.inset(-bleed)), tone.solid), rays(inner, *centre, glow, theme, 28)]
    items.append(Path(plate(inner, theme), None, ornament, 0.9))
    return items + (medallion(emblem, icon, "accent", theme) if icon else [])


def banner(box: Box, theme: ResolvedTheme) -> list[Item]:
    """The ground of a title, whose emblem stands at its left."""
    keyline = Path(
        plate(box.inset(0.35 if theme.low_ink else 3.5), theme), None, theme.colour("ornament"), 0.7
    )
    if theme.low_ink:
        return [keyline]
    tone = theme.tone("banner")
    if theme.ornament == "plain":
        return [Path(plate(box, theme), tone.solid)]
    field = Box(box.x + 3.5, box.y + 3.5, 71, box.height - 7)
    accent = theme.tone("accent").solid
    burst = rays(field, box.x + 39, box.y + box.height / 2, mix(accent, tone.solid, 0.3), theme, 24)
    emblem = [Path(plate(field, theme), accent), burst, Path(plate(field, theme), None, keyline.stroke, 0.7)]
    return [Path(plate(box, theme), tone.solid), *emblem, keyline]


@lru_cache(maxsize=256)
def medal(icon: str, colour: str, theme: ResolvedTheme) -> Symbol:
    return Symbol(50, 50, medallion(Box(0, 0, 50, 50), icon, colour, theme))


@lru_cache(maxsize=256)
def badge(icon: str, colour: str, theme: ResolvedTheme) -> Symbol:
    """An icon on a disc of its colour."""
    tone = theme.tone(colour)
    art = fit_symbol(icons.symbol(icon), Box(0, 0, 20, 20).inset(3), tone.on)
    return Symbol(20, 20, [Path(_setting(10, 10, 9.8, theme), tone.solid, tone.line, 0.4), art])
