"""Seeded jobs. Each writes its input to a folder, with the same content as data.json for the peers."""

import csv
import json
from pathlib import Path

import yaml

from bench.words import Writer, markdown
from kit.assets import icons


def save(path: Path, document: object) -> None:
    path.write_text(yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False, width=100), "utf-8")


def cards(folder: Path, count: int, writer: Writer) -> list[str]:
    """Each card has a title, sixty words and a table of six rows."""
    deck = [
        {
            "title": f"{writer.phrase(2, 20).title()} {number}",
            "body": writer.runs(60),
            "rows": [writer.phrase(5, 34) for _ in range(6)],
        }
        for number in range(1, count + 1)
    ]
    charts = {
        card["title"]: {
            "text": markdown(card["body"]),
            "dice": "D6",
            "rows": dict(enumerate(card["rows"], 1)),
        }
        for card in deck
    }
    save(folder / "job.yaml", {"title": "Benchmark", "charts": charts})
    (folder / "data.json").write_text(json.dumps(deck), "utf-8")
    return ["build", "job.yaml", "--only", "cards"]


def _plain_cards(count: int, writer: Writer) -> dict[str, str]:
    return {f"{writer.phrase(2, 20).title()} {number}": markdown(writer.runs(45)) for number in range(count)}


def rules(folder: Path, count: int, writer: Writer) -> list[str]:
    """Rules with a card each."""
    listed = {name: {"icon": "anvil", "text": text} for name, text in _plain_cards(count, writer).items()}
    save(folder / "job.yaml", {"title": "Benchmark", "rules": listed})
    return ["build", "job.yaml", "--only", "cards"]


def sheet(folder: Path, count: int, writer: Writer) -> list[str]:
    """The same cards as a deck, from a spreadsheet."""
    rows = [(name, "anvil", text) for name, text in _plain_cards(count, writer).items()]
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Name", "Icon", "Text"), *rows])
    save(
        folder / "job.yaml",
        {"title": "Benchmark", "decks": {"Events": {"when": "Each turn", "cards": "deck.csv"}}},
    )
    return ["build", "job.yaml", "--only", "cards"]


def tokens(folder: Path, count: int, writer: Writer) -> list[str]:
    """Numbered round tokens of twenty kinds, each kind with an icon, a label and a colour."""
    kinds = [
        {
            "label": f"{writer.phrase(1)} {chr(65 + number)}",
            "icon": icon,
            "colour": f"#{writer.random.randrange(1 << 24) & 0x7F7F7F:06x}",
            "outline": icons.symbol(icon).items[0].outline,
            "count": count // 20,
        }
        for number, icon in enumerate(writer.random.sample(sorted(icons.names()), 20))
    ]
    keys = ("icon", "colour", "count")
    listed = {kind["label"]: {"numbered": "yes"} | {key: kind[key] for key in keys} for kind in kinds}
    save(folder / "job.yaml", {"title": "Benchmark", "tokens": listed})
    (folder / "data.json").write_text(json.dumps(kinds), "utf-8")
    return ["build", "job.yaml", "--only", "tokens"]


def book(folder: Path, count: int, writer: Writer) -> list[str]:
    """Each chapter has three sections of three hundred words, and two tables."""

    def section(with_table: bool) -> dict:
        rows = [
            [str(roll), writer.phrase(2, 18), writer.phrase(writer.random.randint(4, 14))]
            for roll in range(1, 7)
        ]
        paragraphs = [writer.runs(100) for _ in range(3)]
        return {
            "title": writer.phrase(3).title(),
            "paragraphs": paragraphs,
            "rows": rows if with_table else [],
        }

    chapters = [
        {
            "title": f"{writer.phrase(3).title()} {number}",
            "sections": [section(each < 2) for each in range(3)],
        }
        for number in range(1, count + 1)
    ]
    for number, chapter in enumerate(chapters):
        blocks = [f"# {chapter['title']}"]
        for each in chapter["sections"]:
            blocks += [f"## {each['title']}", *map(markdown, each["paragraphs"])]
            blocks += [_table(["Roll", "Result", "Effect"], each["rows"])] if each["rows"] else []
        (folder / f"chapter-{number}.md").write_text("\n\n".join(blocks) + "\n", "utf-8")
    save(folder / "job.yaml", {"title": "Benchmark", "scenarios": ["chapter-*.md"]})
    (folder / "data.json").write_text(json.dumps(chapters), "utf-8")
    return ["build", "job.yaml"]


def _table(head: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def tables(folder: Path, count: int, writer: Writer) -> list[str]:
    def table() -> str:
        cuts = sorted(writer.random.sample(range(1, 100), 7))
        spans = zip([0, *cuts], [*cuts, 100], strict=True)
        return _table(["D100", "Result"], [[f"{low + 1}-{high}", writer.phrase(8)] for low, high in spans])

    text = "\n\n".join(f"{markdown(writer.runs(30))}\n\n{table()}" for _ in range(count))
    (folder / "tables.md").write_text(text, "utf-8")
    return ["check", "tables.md"]


def behaviour(folder: Path, count: int, writer: Writer) -> list[str]:
    def phase() -> list[dict]:
        return [
            *({"if": f"{writer.phrase(6)}?", "do": writer.phrase(8)} for _ in range(4)),
            {"else": writer.phrase(4)},
        ]

    phases = {f"{writer.phrase(1)} {number}": phase() for number in range(count // 5)}
    save(folder / "job.yaml", {"title": "Benchmark", "creatures": {"Beast": {"behaviour": phases}}})
    return ["build", "job.yaml", "--only", "flow"]


def photographs(folder: Path, count: int, writer: Writer) -> list[str]:
    """Twelve megapixels each, one to a card."""
    from PIL import Image

    for number in range(count):
        noise = Image.frombytes("RGB", (400, 300), writer.random.randbytes(400 * 300 * 3))
        noise.resize((4000, 3000), Image.Resampling.BILINEAR).save(folder / f"{number}.jpg", quality=88)
    items = {
        f"Item {number}": {"image": f"{number}.jpg", "text": writer.phrase(12)} for number in range(count)
    }
    save(folder / "job.yaml", {"title": "Benchmark", "items": items})
    return ["build", "job.yaml", "--only", "cards"]


def scenarios(folder: Path, count: int, writer: Writer) -> list[str]:
    """Whole kits, each with rules, a chart, a creature, tokens and a board."""
    (folder / "club").mkdir()
    for number in range(count):
        hunt = [{"if": f"{writer.phrase(5)}?", "do": writer.phrase(6)}, {"else": writer.phrase(4)}]
        rows = {roll: writer.phrase(8) for roll in ("2-5", "6-8", "9-12")}
        zones = {side.title(): {"edge": side, "depth": '8"'} for side in ("north", "south")}
        scenario = {
            "title": writer.phrase(3).title(),
            "story": markdown(writer.runs(80)),
            "rules": {f"{writer.phrase(1)} {each}": markdown(writer.runs(45)) for each in range(4)},
            "charts": {"Events": {"when": writer.phrase(5), "dice": "2D6", "rows": rows}},
            "creatures": {"Beast": {"profile": {"M": 4, "WS": 3}, "behaviour": {"Hunt": hunt}}},
            "tokens": {"Beast": {"count": 12, "numbered": "yes"}},
            "board": {
                "size": "4' x 4'",
                "zones": zones,
                "features": {"Lair": {"at": "centre", "size": '6"'}},
            },
        }
        save(folder / "club" / f"{number}.yaml", scenario)
    return ["build", "club"]
