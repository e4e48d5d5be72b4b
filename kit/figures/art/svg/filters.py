"""Filter steps that resvg would draw wrongly, or would take minutes over, put in a form that suits it."""

import math
from xml.etree.ElementTree import Element

from kit.figures.art.errors import AS_PNG, BadPicture
from kit.figures.art.svg.geometry import NUMBER

_MOST_OCTAVES = 9  # browsers stop here, since finer noise cannot be seen
_LARGEST_KERNEL = 256
_OPAQUE = "1 0 0 0 0  0 1 0 0 0  0 0 1 0 0  0 0 0 0 1"
_NEXT_TO_NOTHING = 0.0001  # resvg takes a radius of 0 for 1


def adapt_filters(root: Element) -> None:
    for effect in list(root.iter("filter")):
        effect[:] = [adapted for step in effect for adapted in _adapt(step, effect)]


def _adapt(step: Element, effect: Element) -> list[Element]:
    if step.tag == "feMorphology":
        return _across_then_down(step)
    if step.tag == "feDisplacementMap":
        return _displacement(step, effect)
    if step.tag == "feTurbulence":
        step.set("numOctaves", f"{min(_numbers(step, 'numOctaves', 1)[0], _MOST_OCTAVES):g}")
    elif step.tag == "feConvolveMatrix" and len(_numbers(step, "kernelMatrix", 0)) > _LARGEST_KERNEL:
        raise BadPicture("has a filter that is too large to draw", AS_PNG)
    return [step]


def _across_then_down(step: Element) -> list[Element]:
    """The result is the same, and the time grows with the radius and not with its square."""
    radii = _numbers(step, "radius", 0)[:2]
    down = Element(step.tag, step.attrib, radius=f"{_NEXT_TO_NOTHING} {max(radii[-1], _NEXT_TO_NOTHING)}")
    down.attrib.pop("in", None)
    step.set("radius", f"{max(radii[0], _NEXT_TO_NOTHING)} {_NEXT_TO_NOTHING}")
    step.attrib.pop("result", None)
    return [step, down]


def _displacement(step: Element, effect: Element) -> list[Element]:
    scale = _numbers(step, "scale", 0)[0]
    if scale < 0 or effect.get("primitiveUnits") == "objectBoundingBox":
        raise BadPicture("has a displacement filter that cannot be drawn faithfully", AS_PNG)
    step.set("scale", repr(math.sqrt(scale)))  # resvg multiplies by it twice
    if "A" in (step.get("xChannelSelector", "A"), step.get("yChannelSelector", "A")):
        return [step]
    # resvg darkens the map where it is partly clear.
    before = Element("feOffset", result="kit-before")
    opaque = Element("feColorMatrix", {"in": step.get("in2", "kit-before")}, values=_OPAQUE, result="kit-map")
    step.attrib |= {"in": step.get("in", "kit-before"), "in2": "kit-map"}
    return [before, opaque, step]


def _numbers(step: Element, name: str, otherwise: float) -> list[float]:
    return [float(number) for number in NUMBER.findall(step.get(name, ""))] or [otherwise]
