"""Which CSS declarations each element has, from its attributes, the style sheets and its own style."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from kit.figures.art.errors import AS_PNG, BadPicture
from kit.figures.art.svg.colours import split_at_commas
from kit.figures.art.svg.properties import PRESENTATION_ATTRIBUTES, PROPERTIES
from kit.figures.art.svg.source import Size

# What holds of a picture on a light page. A query that asks anything else is taken as false.
_TRUE_OF_THE_PAGE = ("all", "screen", "only", "and", "(prefers-color-scheme:light)", "(color)")
_LONGEST_SELECTOR = 500


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


def cascade(root: Element) -> dict[Element, list[Declaration]]:
    """Each element's declarations, weakest first. They are taken off the elements."""
    size = Size()
    try:
        matcher = _matcher(root, size)
        elements = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
        from_sheets = {each.etree_element: _matching(matcher, each, size) for each in elements}
        return {element: _in_order(element, found) for element, found in from_sheets.items()}
    except RecursionError as error:
        raise BadPicture("has styles that are nested too deeply", AS_PNG) from error


def _matcher(root: Element, size: Size) -> Any:
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        size.add_characters(len(sheet.text or ""))
        if not _is_for_the_page(tinycss2.parse_component_value_list(sheet.get("media", ""))):
            continue
        for rule in _style_rules(tinycss2.parse_stylesheet(sheet.text or "")):
            declarations = _declarations(tinycss2.serialize(rule.content))
            for selector in _selectors(rule.prelude) if declarations else ():
                matcher.add_selector(selector, declarations)
    # These are tried on every element, where the others are looked up.
    tried_often = len(matcher.other_selectors) + sum(map(len, matcher.lower_local_name_selectors.values()))
    size.add_characters(tried_often * sum(1 for _ in root.iter()) // 4)
    return matcher


def _style_rules(rules: list[Any]) -> Iterator[Any]:
    """@import and @font-face are passed over, since nothing is fetched, and so is animation."""
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            name = rule.lower_at_keyword
            if name == "media":
                applies = _is_for_the_page(rule.prelude)
            else:
                applies = (
                    name in ("layer", "supports") and "not" not in tinycss2.serialize(rule.prelude).split()
                )
            if applies:
                yield from _style_rules(tinycss2.parse_rule_list(rule.content))


def _is_for_the_page(queries: list[Any]) -> bool:
    return any(
        all(token.serialize().lower().replace(" ", "") in _TRUE_OF_THE_PAGE for token in query)
        for query in split_at_commas(queries)
    )


def _selectors(prelude: list[Any]) -> list[Any]:
    """CSS passes over a rule that has any selector which it cannot read."""
    if any(len(selector) > _LONGEST_SELECTOR for selector in split_at_commas(prelude)):
        raise RecursionError
    try:
        return [each for each in cssselect2.compile_selector_list(prelude) if not each.pseudo_element]
    except cssselect2.SelectorError:
        return []


def _matching(matcher: Any, element: Any, size: Size) -> list[Declaration]:
    found = [declaration for *_, declarations in matcher.match(element) for declaration in declarations]
    size.add_characters(4 * len(found))
    return found


@lru_cache(maxsize=1024)
def _declarations(text: str) -> list[Declaration]:
    found = []
    for each in tinycss2.parse_blocks_contents(text):
        if each.type != "declaration":
            continue
        is_variable = each.name.startswith("--")
        if is_variable or each.lower_name in PROPERTIES:
            name = each.name if is_variable else each.lower_name
            found.append(Declaration(name, tinycss2.serialize(each.value).strip(), each.important))
    return found


def _in_order(element: Element, from_sheets: list[Declaration]) -> list[Declaration]:
    names = [name for name in element.attrib if name in PRESENTATION_ATTRIBUTES]
    attributes = [Declaration(name, element.attrib.pop(name).strip()) for name in names]
    own = _declarations(element.attrib.pop("style", ""))
    element.attrib.pop("class", None)
    return sorted([*attributes, *from_sheets, *own], key=lambda declaration: declaration.important)
