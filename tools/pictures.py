"""Make the pictures in docs/pictures from real output. `make pictures` runs it."""

import re
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from kit.assets import bundled
from kit.build import files, outputs, plan
from kit.compose.plans import Request

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SCENARIO = bundled("scenarios") / "dragonslayer.yaml"
CARDS = ("hoard", "waking-the-dragon", "dragon", "victory")
TABLE = "#2b2521"
SAMPLER = """
title: Sampler
tokens:
  Wolf: {icon: wolf-head, numbered: yes, colour: green}
  Crown of the Drowned King: {icon: crown, colour: purple}
  Objective: {numbered: yes, colour: blue}
  On fire: {colour: orange}
  Bonus: {value: "+1", size: 20mm, colour: gold}
  Forest: {icon: pine-tree, shape: hex, colour: teal}
  Crate: {icon: wooden-crate, shape: square, numbered: yes, colour: brown}
  Lancer: {icon: mounted-knight, size: 45x25mm, colour: red}
"""


def built(path: Path, only: str, **settings: str) -> dict[str, bytes]:
    kit = plan(path, Request(only=tuple(only.split()), settings=settings))
    return dict(file for output in outputs(kit) for file in files(kit, output))


def page(pdf: bytes, longest: int, number: int = 0) -> Image.Image:
    sheet = pypdfium2.PdfDocument(pdf)[number]
    return scaled(sheet.render(scale=2 * longest / max(sheet.get_size())).to_pil(), 0.5)


def scaled(picture: Image.Image, by: float) -> Image.Image:
    size = round(picture.width * by), round(picture.height * by)
    return picture.convert("RGBA").resize(size, Image.Resampling.LANCZOS)


def pngs(made: dict[str, bytes], start: str) -> list[Image.Image]:
    return [Image.open(BytesIO(data)) for name, data in made.items() if name.startswith(f"png/{start}")]


def card_of(made: dict[str, bytes], name: str) -> Image.Image:
    """The first card of this name."""
    data = next(data for file, data in made.items() if re.fullmatch(rf"png/card-\d+-{name}\.png", file))
    return Image.open(BytesIO(data))


def rounded(card: Image.Image) -> Image.Image:
    mask = Image.new("L", card.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *card.size), card.width / 20, fill=255)
    card.putalpha(mask)
    return card


def lay(table: Image.Image, piece: Image.Image, x: float, y: float, degrees: float = 0) -> None:
    """Put a piece on the table by its centre, with its shadow."""
    padded = Image.new("RGBA", (piece.width + 80, piece.height + 80))
    padded.paste(piece, (40, 40))
    padded = padded.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    left, top = round(x - padded.width / 2), round(y - padded.height / 2)
    shadow = padded.getchannel("A").filter(ImageFilter.GaussianBlur(9)).point(lambda level: level * 0.6)
    table.paste("black", (left + 4, top + 8), shadow)
    table.paste(padded, (left, top), padded)


def spread() -> Image.Image:
    made = built(SCENARIO, "handout board flow cards tokens", png="yes")
    table = Image.new("RGB", (2400, 1440), TABLE)
    flow = next(data for name, data in made.items() if name.startswith("flow-") and name.endswith(".pdf"))
    lay(table, page(flow, 1040), 1970, 570, -3)
    lay(table, page(made["handout.pdf"], 1040), 430, 570, 3)
    lay(table, page(made["board.pdf"], 1040), 1200, 555)
    for place, card in enumerate(card_of(made, name) for name in CARDS):
        lay(table, rounded(scaled(card, 0.5)), 270 + place * 385, 1135 + 14 * (place % 2), 4 - place * 2.5)
    tokens = pngs({name: data for name, data in made.items() if _first_copy(name)}, "token")
    for place, token in enumerate([each for each in tokens if each.width < 400][:6]):
        x, y = 1790 + place % 3 * 205 + place // 3 * 50, 1130 + place // 3 * 185
        lay(table, scaled(token, 0.62), x, y, (place * 7) % 17 - 8)
    return table.resize((1800, 1080), Image.Resampling.LANCZOS)


def _first_copy(name: str) -> bool:
    last = name.removesuffix(".png").rpartition("-")[2]
    return last == "1" or not (last.isdigit() or last == "back")


def row(pieces: Iterable[Image.Image]) -> Image.Image:
    pieces, x = list(pieces), 24
    size = sum(piece.width + 24 for piece in pieces) + 24, max(piece.height for piece in pieces) + 56
    table = Image.new("RGB", size, TABLE)
    for piece in pieces:
        lay(table, piece, x + piece.width / 2, table.height / 2)
        x += piece.width + 24
    return table


def main() -> None:
    with TemporaryDirectory() as folder:
        sampler = Path(folder, "sampler.yaml")
        sampler.write_text(SAMPLER, encoding="utf-8")
        tokens = pngs(built(sampler, "tokens", png="yes"), "token")
    pictures = {"kit": spread(), "tokens": row(scaled(token, 0.5) for token in tokens)}
    modes = {
        "cards": {},
        "low-ink": {"ink": "low"},
        "fold": {"backs": "fold"},
        "print-shop": {"for": "print-shop"},
    }
    for name, settings in modes.items():
        pictures[name] = row([page(built(SCENARIO, "cards", **settings)["cards.pdf"], 440)])
    made = (built(SCENARIO, "handout cards", png="yes", theme=name) for name in ("gothic", "clean", "scifi"))
    pairs = ((page(each["handout.pdf"], 420), scaled(card_of(each, "hoard"), 0.26)) for each in made)
    pictures["themes"] = row(piece for pair in pairs for piece in pair)
    PICTURES.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
        small.save(PICTURES / f"{name}.png", optimize=True)
        print(f"docs/pictures/{name}.png")


if __name__ == "__main__":
    main()
