"""Keeping what is set from markup, for as long as the markup and all that it draws on stay the same."""

from collections.abc import Callable, Hashable
from typing import Protocol, TypeVar
from xml.etree.ElementTree import Element

from kit.kept import Same, kept, once_a_build
from kit.model.content import content, flowchart_content, looks, map_content
from kit.model.printing.settings import Settings
from kit.model.scenario import Scenario
from kit.typeset.theme import ResolvedTheme

T = TypeVar("T")

# These draw only what their own attributes and text say. Markup with an unknown tag is never kept.
_SELF_CONTAINED = {
    *("pages", "card", "shared", "head", "body", "group", "columns", "beside", "panel", "aside", "aid"),
    *("p", "h", "list", "item", "table", "tr", "td", "b", "i", "s", "span", "ref", "link", "br"),
    *("rule", "space", "break", "barrier", "anchor", "tick", "blank", "icon", "banner", "badge", "die"),
    *("bars", "bar", "picture", "inline", "opening"),
}


class Printing(Protocol):
    """What is needed of a job."""

    scenario: Scenario
    settings: Settings
    theme: ResolvedTheme
    tagged: bool

    @property
    def caption(self) -> str: ...


def kept_by_markup(job: Printing, markup: Element, details: object, make: Callable[[], T]) -> T:
    """`details` are whatever else `make` goes by."""

    def key() -> Hashable:
        figures = [_figure(job.scenario, each) for each in markup.iter() if each.tag not in _SELF_CONTAINED]
        if None in figures:
            return None
        text = [(each.tag, each.text, each.tail, len(each), *each.attrib.items()) for each in markup.iter()]
        return surroundings(job), content(details), *figures, *text

    return kept(key, make)


def surroundings(job: Printing) -> Hashable:
    """What bears on every page of a job. It is one object, since each card's key holds it."""

    def key() -> Hashable:
        scenario = job.scenario
        settings = content([getattr(job.settings, field) for field in job.settings.keywords().values()])
        pictures = content((scenario.image, scenario.opening, scenario.ground))
        homes = scenario.node.source.path, scenario.pack.node.source.path
        return job.theme.identity, settings, pictures, homes, str(scenario.language), job.caption, job.tagged

    return once_a_build(("surroundings", Same(job)), lambda: kept(key, object))


def _figure(scenario: Scenario, element: Element) -> Hashable:
    if element.tag == "board":
        return map_content(scenario)
    if element.tag == "flowchart":
        return flowchart_content(scenario, element.get("of", ""))
    if element.tag == "image":
        return looks(scenario, [element.get("of", "")])
    return None
