"""A theme, and the colours that a scenario asks of it."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path

from kit.findings import Code, Finding, InputError, in_order
from kit.model.printing.palette import GROUNDS, Palette, lightness
from kit.model.printing.theme import Theme
from kit.model.references import all_entries
from kit.model.scenario import Scenario
from kit.model.things import Pictured
from kit.names import keyword
from kit.read.suggestions import unknown_name
from kit.read.tree import Text
from kit.resolve.theme_file import default_names, load_theme

_DARKEST_GROUND = 0.65
_PALEST_INK = 0.45
_MOST_REPORTED = 50


def check_own_theme(scenario: Scenario, root: Path) -> list[Finding]:
    """A scenario with the theme that it names itself."""
    if not (scenario.print.theme or any(_colours(scenario))):
        return []
    try:
        theme = load_theme(scenario.print.theme, root)
    except InputError as refused:
        return refused.findings
    return in_order([*check_theme(theme), *check_colours(scenario, theme)])


def check_theme(theme: Theme) -> list[Finding]:
    palette = Palette(theme.colours)
    unknown = _unknown_colours(
        [*palette.values.values(), *filter(None, (s.colour for s in theme.styles))], palette
    )
    return in_order(
        [*(unknown or _illegible_colours(palette)), *_unknown_fonts(theme), *_misspelt_names(theme)]
    )


def check_colours(scenario: Scenario, theme: Theme) -> list[Finding]:
    return _unknown_colours(_colours(scenario), Palette(theme.colours))


def _colours(scenario: Scenario) -> Iterator[Text]:
    return (
        entry.colour
        for entry in scenario.derived(all_entries)
        if isinstance(entry, Pictured) and entry.colour
    )


def _unknown_colours(names: Iterable[Text], palette: Palette) -> list[Finding]:
    findings: list[Finding] = []
    sound = set()
    for name in names:
        try:
            if name not in sound and len(findings) < _MOST_REPORTED:
                palette.hex(name)
                sound.add(name)
        except InputError as refused:
            findings += refused.findings
    return in_order(findings)


def _illegible_colours(palette: Palette) -> Iterator[Finding]:
    """Maps, charts and tokens are all drawn dark on pale."""
    for name in GROUNDS:
        if lightness(palette.hex(name)) < _DARKEST_GROUND:
            hint = 'Choose a pale colour, such as "#e3edf1". For a dark look, change `banner` and `accent`.'
            message = f"`{name}` is too dark for the text and lines that are printed on it"
            yield Finding(palette.values[name].at, Code.SCHEMA, message, hint)
    if lightness(palette.hex("ink")) > _PALEST_INK:
        hint = 'Choose a dark colour, such as "#222222".'
        yield Finding(palette.values["ink"].at, Code.SCHEMA, "`ink` is too pale to read", hint)


def _unknown_fonts(theme: Theme) -> Iterator[Finding]:
    known = [keyword(face.name) for face in theme.fonts]
    for font in (style.font for style in theme.styles):
        if font and keyword(font) not in known:
            hint = f"Write {', '.join(known)}, or add it under `fonts`."
            yield unknown_name(font, f'The theme has no font "{font}"', known, hint)


def _misspelt_names(theme: Theme) -> Iterator[Finding]:
    """A new name may be for the author's own templates, but one that is nearly ours was meant to be it."""
    used = {keyword(style.font) for style in theme.styles}
    for name in (face.name for face in theme.fonts):
        if keyword(name) not in used | {*default_names()["fonts"]}:
            message, hint = f'No style uses the font "{name}"', "Call it body, sans or display."
            yield unknown_name(name, message, default_names()["fonts"], hint)._replace(graded="warning")
    styles, colours = default_names()["styles"], default_names()["colours"]
    for kind, names, known in (
        ("style", [each.name for each in theme.styles], [*styles, *_card_and_book_styles(styles)]),
        ("colour", [name for name, _ in theme.colours], colours),
    ):
        for name in [each for each in names if keyword(each) not in known][:_MOST_REPORTED]:
            for close in get_close_matches(keyword(name[:100]), known, n=1, cutoff=0.8):
                message = f'Nothing built in uses the {kind} "{name}"'
                yield unknown_name(name, message, [close], "")._replace(graded="warning")


def _card_and_book_styles(styles: Iterable[str]) -> list[str]:
    return [f"{kind} {name}" for name in styles for kind in ("card", "book")]
