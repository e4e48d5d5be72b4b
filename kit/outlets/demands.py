"""The outlets' figures, from assets/outlets.toml. Lengths are in points."""

import tomllib
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from kit import units
from kit.assets import ASSETS

Length = Annotated[float, BeforeValidator(lambda typed: units.length(typed))]


class BookDemands(BaseModel):
    safety: Length
    bleed_at_binding: bool
    blank_last_page: bool
    paperback_pages: int
    pages_an_inch: int
    spine_allowance: Length
    spine_is_exact: bool
    spine_text_pages: int

    def spine(self, pages: int) -> float:
        if pages < self.paperback_pages:
            return 0.0
        return pages / self.pages_an_inch * units.INCH + self.spine_allowance


class PrinterDemands(BaseModel):
    name: str
    bleed: Length
    dpi: int
    book: BookDemands
    most_ink: int | None = None
    card_safety: Length | None = None  # without it, the printer makes no cards


class TabletopDemands(BaseModel):
    dpi: int
    most_pixels: int
    least_cards: tuple[int, int]
    most_cards: tuple[int, int]
    map_pixels: tuple[int, ...]


def figures_of(outlet: str) -> object:
    return tomllib.loads((ASSETS / "outlets.toml").read_text(encoding="utf-8"))[outlet]
