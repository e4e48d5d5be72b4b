"""CSS declarations as attributes in the plain forms that resvg and `vector` both read."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import tinycss2

from kit.figures.art.errors import AS_PNG, BadPicture
from kit.figures.art.svg.colours import read_colour, significant, split_at_commas
from kit.figures.art.svg.geometry import PIXELS

Tokens = list[Any]

# Those that pass to children, each with its value where nothing sets it.
INHERITED = {
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "color": "#000000",
    "clip-rule": "nonzero",
    "visibility": "visible",
    "paint-order": "normal",
    "marker-start": "none",
    "marker-mid": "none",
    "marker-end": "none",
    "font-family": "serif",
    "text-transform": "none",
    "white-space": "normal",
}
# As attributes these have a syntax of their own, and are left as they stand.
GEOMETRY = frozenset(["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d", "transform"])
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_AXES = {
    "translatex": "translate({} 0)",
    "translatey": "translate(0 {})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
    "skewx": "skewX({})",
    "skewy": "skewY({})",
    "skew": "skewX({})",
    "rotatez": "rotate({})",
    "translatez": "",
}
_SIZE_WORDS = ("small", "medium", "large", "smaller", "larger")


@lru_cache(maxsize=4096)
def read_declaration(name: str, value: str) -> dict[str, str]:
    """The attributes that it sets. There are none if it is invalid, since CSS then passes over it."""
    tokens = significant(tinycss2.parse_component_value_list(value))
    if not tokens or any(token.type == "error" for token in tokens):
        return {}
    try:
        if name == "font":
            return _font(tokens)
        plain = _READERS[name](tokens)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise BadPicture(f"has a style that cannot be followed: {name}: {value[:60]}", AS_PNG) from error
    return {} if plain is None else dict.fromkeys(longhands(name), plain)


def longhands(name: str) -> list[str]:
    if name == "marker":
        return ["marker-start", "marker-mid", "marker-end"]
    return ["background-color"] if name == "background" else [name]


def _text(tokens: Tokens) -> str:
    return " ".join(token.serialize() for token in tokens)


def _as_typed(tokens: Tokens) -> str:
    if any(token.type in ("function", "url") for token in tokens):
        raise ValueError(tokens)
    return _text(tokens)


def _lower_case(tokens: Tokens) -> str:
    return _as_typed(tokens).lower().replace("currentcolor", "currentColor")


def _one_of(*words: str) -> Callable[[Tokens], str | None]:
    def read(tokens: Tokens) -> str | None:
        word = _text(tokens).lower()
        return word if word in words else None

    return read


def _address(token: Any) -> str | None:
    if token.type == "url":
        return f"url({token.value})"
    if token.type == "function" and token.lower_name == "url":
        return f"url({significant(token.arguments)[0].value})"
    return None


def _colour(tokens: Tokens) -> str | None:
    return read_colour(tokens[0]) if len(tokens) == 1 else None


def _paint(tokens: Tokens) -> str | None:
    if address := _address(tokens[0]):
        return f"{address} {_colour(tokens[1:]) or 'none'}"
    # For print, some editors put a second colour after the one for screens.
    tokens = [each for each in tokens if not (each.type == "function" and each.lower_name == "icc-color")]
    return _one_of("none", "context-fill", "context-stroke")(tokens) or _colour(tokens)


def _background(tokens: Tokens) -> str | None:
    if any(token.type == "function" and "gradient" in token.lower_name for token in tokens):
        raise ValueError(tokens)
    return next(filter(None, map(read_colour, tokens)), None)


def _reference(tokens: Tokens) -> str | None:
    if len(tokens) == 1 and (address := _address(tokens[0])):
        return address
    _as_typed(tokens)
    return _one_of("none")(tokens)


def _filters(tokens: Tokens) -> str | None:
    if any(token.type not in ("function", "url") for token in tokens):
        return _one_of("none")(tokens)
    return " ".join(_address(token) or _filter_function(token) for token in tokens)


def _filter_function(function: Any) -> str:
    arguments = [read_colour(token) or _as_typed([token]) for token in significant(function.arguments)]
    return f"{function.lower_name}({' '.join(arguments)})"


def _opacity(tokens: Tokens) -> str | None:
    _as_typed(tokens)
    if len(tokens) > 1 or tokens[0].type not in ("number", "percentage"):
        return None
    share = tokens[0].value / (100 if tokens[0].type == "percentage" else 1)
    return f"{min(1, max(0, share)):g}"


def _length(tokens: Tokens) -> str | None:
    _as_typed(tokens)
    if len(tokens) > 1:
        return None
    [token] = tokens
    if token.type == "dimension" and token.lower_unit in PIXELS:
        return f"{token.value * PIXELS[token.lower_unit]:.9g}"
    if token.type == "dimension" and token.lower_unit in ("em", "ex"):
        return f"{token.value:.9g}{token.lower_unit}"
    return _text(tokens) if token.type in ("number", "percentage") else None


def _positive_length(tokens: Tokens) -> str | None:
    length = _length(tokens)
    return None if length is None or length.startswith("-") else length


def _dashes(tokens: Tokens) -> str | None:
    lengths = [_positive_length([token]) for token in tokens if token != ","]
    if None in lengths:
        return _one_of("none")(tokens)
    return " ".join(map(str, lengths))


def _font_size(tokens: Tokens) -> str | None:
    return _lower_case(tokens) if tokens[0].type == "ident" else _positive_length(tokens)


def _families(tokens: Tokens) -> str:
    families = split_at_commas(tokens)
    names = [
        [str(each.value) if each.type == "string" else each.serialize() for each in family]
        for family in families
    ]
    return ",".join(" ".join(words) for words in names)


def _font(tokens: Tokens) -> dict[str, str]:
    """Style and weight, then the size, any line height, and the families."""
    attributes = {"font-style": "normal", "font-weight": "normal", "font-variant": "normal"}
    for position, token in enumerate(tokens):
        word = token.serialize().lower()
        if token.type in ("dimension", "percentage") or word.endswith(_SIZE_WORDS):
            rest = tokens[position + 1 :]
            families = _families(rest[2:] if rest[:1] == ["/"] else rest)
            size = _font_size([token])
            return attributes | {"font-size": size, "font-family": families} if size and families else {}
        if word in ("italic", "oblique"):
            attributes["font-style"] = word
        elif word == "small-caps":
            attributes["font-variant"] = word
        elif token.type == "number" or word in ("bold", "bolder", "lighter"):
            attributes["font-weight"] = word
    return {}


def _path(tokens: Tokens) -> str | None:
    if tokens[0].type != "function" or tokens[0].lower_name != "path":
        return None
    return next((str(each.value) for each in tokens[0].arguments if each.type == "string"), None)


def _transform(tokens: Tokens) -> str | None:
    if any(token.type != "function" for token in tokens):
        return "" if _text(tokens).lower() == "none" else None
    steps = []
    for function in tokens:
        name, arguments = (
            function.lower_name,
            [each for each in significant(function.arguments) if each != ","],
        )
        numbers = [_transform_number(name, argument) for argument in arguments]
        if name in _AXES and len(numbers) == 1:
            steps.append(_AXES[name].format(*numbers))
        elif name in ("translate3d", "scale3d"):
            steps.append(f"{name.removesuffix('3d')}({' '.join(numbers[:2])})")
        elif name in ("matrix", "translate", "scale") or (name == "rotate" and len(numbers) == 1):
            steps.append(f"{name}({' '.join(numbers)})")
        elif name == "rotate":
            return None  # only the attribute takes a centre
        else:
            raise ValueError(name)
    return " ".join(steps)


def _transform_number(function: str, token: Any) -> str:
    if token.type == "number":
        return f"{token.value:.9g}"
    if token.type == "percentage" and function.startswith("scale"):
        return f"{token.value / 100:.9g}"
    if token.type == "dimension" and (unit := (PIXELS | _DEGREES).get(token.lower_unit)):
        return f"{token.value * unit:.9g}"
    raise ValueError(token)


def _only_none(tokens: Tokens) -> None:
    """For what a browser would show and resvg would not."""
    if _text(tokens).lower() != "none":
        raise ValueError(tokens)


_READERS: dict[str, Callable[[Tokens], str | None]] = {
    **dict.fromkeys(["fill", "stroke"], _paint),
    **dict.fromkeys(["color", "stop-color", "flood-color", "lighting-color", "background-color"], _colour),
    **dict.fromkeys(["opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity"], _opacity),
    **dict.fromkeys(["clip-path", "mask", "marker", "marker-start", "marker-mid", "marker-end"], _reference),
    **dict.fromkeys(["fill-rule", "clip-rule"], _one_of("nonzero", "evenodd")),
    **dict.fromkeys(["x", "y", "cx", "cy", "stroke-dashoffset"], _length),
    **dict.fromkeys(["width", "height", "r", "rx", "ry", "stroke-width"], _positive_length),
    **dict.fromkeys(["display", "overflow", "paint-order", "vector-effect", "mask-type"], _lower_case),
    **dict.fromkeys(["mix-blend-mode", "isolation", "transform-origin", "transform-box"], _lower_case),
    **dict.fromkeys(
        ["font-style", "font-weight", "font-variant", "font-stretch", "font-kerning"], _lower_case
    ),
    **dict.fromkeys(["text-anchor", "text-decoration", "text-transform", "white-space"], _lower_case),
    **dict.fromkeys(["letter-spacing", "word-spacing", "writing-mode", "direction"], _lower_case),
    **dict.fromkeys(["dominant-baseline", "alignment-baseline", "baseline-shift"], _lower_case),
    **dict.fromkeys(["color-interpolation-filters", "image-rendering", "shape-rendering"], _as_typed),
    **dict.fromkeys(["rotate", "scale", "translate", "mask-image", "text-shadow", "offset-path"], _only_none),
    "background": _background,
    "d": _path,
    "filter": _filters,
    "font-family": _families,
    "font-size": _font_size,
    "stroke-dasharray": _dashes,
    "stroke-linecap": _one_of("butt", "round", "square"),
    "stroke-linejoin": _one_of("miter", "round", "bevel"),
    "stroke-miterlimit": _positive_length,
    "transform": _transform,
    "visibility": _one_of("visible", "hidden", "collapse"),
}
PROPERTIES = frozenset([*_READERS, "font"])
# These mean nothing, or something else, as attributes.
_ONLY_IN_CSS = {"font", "marker", "background", "background-color", "mix-blend-mode", "isolation"}
PRESENTATION_ATTRIBUTES = PROPERTIES - GEOMETRY - _ONLY_IN_CSS - {"rotate", "scale", "translate"}
