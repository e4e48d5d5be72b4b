"""Reading an element's attributes."""

import math
import re
from xml.etree.ElementTree import Element

from kit.read.markdown.placement import Extent


class BadMarkup(Exception):
    def __init__(self, element: Element, message: str) -> None:
        super().__init__(message)
        self.element = element


def number(element: Element, name: str, default: float = 0.0) -> float:
    try:
        value = float(element.get(name, default))
    except ValueError:
        value = math.nan
    if math.isnan(value) or (math.isinf(value) and value != default):
        raise BadMarkup(element, f'{name}="{element.get(name)}" is not a number')
    return value


def extent(element: Element, name: str) -> Extent | None:
    """A length, or a share such as 40%."""
    typed = element.get(name, "")
    if not typed.endswith("%"):
        return Extent(points=number(element, name)) if typed else None
    if not re.fullmatch(r"[\d.]+%", typed):
        raise BadMarkup(element, f'{name}="{typed}" is not a share')
    return Extent(share=float(typed[:-1]) / 100)


def is_empty(element: Element) -> bool:
    return not len(element) and not (element.text or "").strip()
