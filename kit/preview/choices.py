"""What may be chosen on the page, and the request that the choices make."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from kit.compose.plans import Plan, Request
from kit.model.keys.key_types import key_types
from kit.model.keys.sizes import named_sizes
from kit.model.keys.values import Choice
from kit.model.printing.settings import Settings
from kit.model.printing.theme import THEMES
from kit.names import slug
from kit.preview.refusals import Refusal
from kit.resolve.library import names_in
from kit.resolve.scenario_file import ScenarioFile
from kit.resolve.theme_file import DEFAULT

NO_VARIANT = "none"
_LABELS = {
    "paper": "Paper",
    "ink": "Ink",
    "theme": "Theme",
    "for": "Printed for",
    "cards": "Card size",
    "backs": "Card backs",
}
_SIZES = {"paper": "paper", "cards": "card"}


class Offer(NamedTuple):
    key: str  # of the `print` section
    label: str
    options: list[str]
    current: str


def setting_options(word: str) -> list[str]:
    """The usual values of a key of `print`."""
    if word in _SIZES:
        by_size = {size: slug(name) for name, size in reversed(named_sizes(_SIZES[word]).items())}
        return [slug(name) for name in named_sizes(_SIZES[word]) if slug(name) in by_size.values()]
    if word == "theme":
        return names_in(THEMES)
    readers = key_types(Settings)[word].readers if word in key_types(Settings) else ()
    return [slug(option) for reader in readers if isinstance(reader, Choice) for option in reader.options]


def with_choices(request: Request, choices: Mapping[str, str]) -> Request:
    settings = dict(request.settings)
    for word, value in choices.items():
        if word == "players" and value.isdecimal():
            request = replace(request, players=int(value))
        elif word == "variant":
            request = replace(request, variants=(value,))
        elif word in _LABELS and value in setting_options(word):
            settings[word] = value
        else:
            raise Refusal(f"{value} cannot be chosen for {word}.")
    return replace(request, settings=settings)


def is_forced(word: str, request: Request) -> bool:
    """Whether the command line gives it, so that the file's own value does not count."""
    return bool(
        {"players": request.players, "variant": request.variants}.get(word, request.settings.get(word))
    )


def offers(plan: Plan) -> list[Offer]:
    found = [
        Offer(word, label, setting_options(word), _current(plan, word)) for word, label in _LABELS.items()
    ]
    if isinstance(plan.file, ScenarioFile):
        edition = plan.job.scenario.edition
        counts = [str(count) for count in plan.file.head_counts()]
        variants = [str(variant.name) for variant in plan.file.plain.variants if not variant.players]
        switched_on = ", ".join(name for name in edition.variants if name in variants)
        found.append(Offer("players", "Players", counts, str(edition.players)))
        found.append(Offer("variant", "Variant", [NO_VARIANT, *variants], switched_on or NO_VARIANT))
    return [offer for offer in found if len(offer.options) > 1]


def _current(plan: Plan, word: str) -> str:
    settings = plan.job.settings
    value = getattr(settings, settings.keywords()[word])
    if word in _SIZES:
        names = (slug(name) for name, size in named_sizes(_SIZES[word]).items() if size == value)
        return next(names, str(settings.typed(word)))
    if word == "theme":
        return str(value) if "." in value else slug(value or DEFAULT)
    return slug(value)
