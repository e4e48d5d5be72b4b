"""CSS colours as #rrggbb or #rrggbbaa. resvg paints black any colour that it does not know."""

from typing import Any

import tinycss2
from tinycss2.color4 import parse_color

CURRENT = "currentColor"
_SYSTEM = {"canvas": "#ffffff", "window": "#ffffff", "canvastext": "#000000", "windowtext": "#000000"}


def read_colour(token: Any) -> str | None:
    """None if it is no colour. Raises ValueError for one that only a browser could work out."""
    if token.type == "ident" and token.lower_value in _SYSTEM:
        return _SYSTEM[token.lower_value]
    if token.type == "function":
        if token.lower_name == "light-dark":
            light = _arguments(token)[0]  # paper is a light ground
            return read_colour(light[0]) if len(light) == 1 else None
        if token.lower_name == "color-mix":
            return _mix(token)
        if not significant(token.arguments):
            return None
        if any(each.type == "function" or _is_word(each, "from") for each in token.arguments):
            raise ValueError(token.serialize())
    colour = parse_color(token)
    if colour is None:
        return None
    if colour == "currentcolor":
        return CURRENT
    if colour.space in ("srgb", "hsl", "hwb"):
        return _hex(*colour.to("srgb"))
    # It is slow to import, and few pictures leave sRGB.
    from coloraide import Color

    return _in_srgb(Color(token.serialize()))


def significant(tokens: list[Any]) -> list[Any]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


def split_at_commas(tokens: list[Any]) -> list[list[Any]]:
    parts: list[list[Any]] = [[]]
    for token in significant(tokens):
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _arguments(function: Any) -> list[list[Any]]:
    return split_at_commas(function.arguments)


def _is_word(token: Any, word: str) -> bool:
    return bool(token.type == "ident" and token.lower_value == word)


def _mix(function: Any) -> str:
    from coloraide import Color

    method, first, second = _arguments(function)
    _, space = (tinycss2.serialize([token]) for token in method)
    (one, share), (other, other_share) = _ingredient(first), _ingredient(second)
    if share is None:
        share = 0.5 if other_share is None else 1 - other_share
    if other_share is None:
        other_share = 1 - share
    total = share + other_share
    mixed = Color(one).mix(other, other_share / total, space=space, premultiplied=True)
    return _in_srgb(mixed.set("alpha", mixed.alpha() * min(1, total)))


def _ingredient(tokens: list[Any]) -> tuple[str, float | None]:
    [colour] = [read_colour(token) for token in tokens if token.type != "percentage"]
    if colour in (None, CURRENT):
        raise ValueError(colour)
    return str(colour), next((token.value / 100 for token in tokens if token.type == "percentage"), None)


def _in_srgb(colour: Any) -> str:
    red, green, blue = colour.convert("srgb").coords(nans=False)
    return _hex(red, green, blue, colour.alpha(nans=False))


def _hex(*channels: float | None) -> str:
    """What lies outside sRGB is clipped, as browsers do."""
    levels = bytes(round(255 * min(1, max(0, channel or 0))) for channel in channels)
    return "#" + (levels[:3] if levels[3] == 255 else levels).hex()
