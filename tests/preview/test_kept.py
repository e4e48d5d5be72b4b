"""What the preview keeps between edits never shows: its pages are those of a cold build."""

import random
from pathlib import Path

import pytest
from PIL import Image

from kit import build
from kit.compose.outputs import Pdf
from kit.compose.pieces.cards.faces import CardFitter
from kit.compose.plans import Request
from kit.figures.board.map import BoardMap
from kit.preview.tabs import Builder, Draft

FILES = {
    "mill.yaml": """\
title: The Mill
system: pack.yaml
story: The miller fled.
rules:
  Flood: {icon: wave-crest, text: "Wade slowly, or feel [[Fear]]."}
  Barn: {image: soft.png, text: It blocks sight.}
charts:
  Sacks: {dice: D6, rows: {1-3: Flour., 4-6: "A [[Rat]]."}}
creatures:
  Rat:
    behaviour:
      Hunt:
        - {if: "Is it near the [[Well]]?", do: "Feel [[Fear]]"}
        - {roll: Sacks}
      Howl:
        - {draw: Events}
decks:
  Events: {cards: events.csv}
tokens:
  Well: {icon: well, size: 25mm}
board:
  size: 24" x 24"
  zones:
    North: {edge: north, depth: 6"}
  features:
    Well: {at: centre}
""",
    "pack.yaml": "title: Ours\nrules:\n  Fear: Test or flee.\n",
    "events.csv": "Name,Text\nFog,Nobody sees.\nHail,Take cover.\n",
    "ford.yaml": "title: The Ford\nsystem: pack.yaml\nstory: Wet.\nrules:\n  Cold: Shiver with [[Fear]].\n",
    "intro.md": "# Welcome\n\nStart with [[The Mill]], and mind the [[Flood]].\n",
    "plain.md": "# Notes\n\nBring dice.\n",
    "booklet.yaml": "title: Tales\nscenarios: [intro.md, plain.md, ford.yaml, mill.yaml]\n",
}
# Each is made if it has not been, and else undone.
EDITS = [
    ("mill.yaml", "title: The Mill\n", "title: The Mill\nversion: 2\n"),
    ("mill.yaml", "miller fled", "miller drowned"),
    ("mill.yaml", "Wade slowly", "Wade quickly"),
    ("mill.yaml", "1-3: Flour., 4-6", "1-2: Flour., 3-6"),
    ("mill.yaml", "Is it near", "Is it far from"),
    ("mill.yaml", "icon: well", "icon: anvil"),
    ("mill.yaml", "size: 25mm", "size: 50mm"),
    ("mill.yaml", "at: centre", "at: south edge"),
    ("mill.yaml", "\ntokens:\n", "\ntokens:\n  Rat: {colour: purple}\n"),
    ("mill.yaml", "\ncharts:", "\n  Well: {colour: red, text: Deep.}\ncharts:"),
    ("mill.yaml", "\nboard:", "\nwords: {Table: Field, Rule: Law}\nboard:"),
    ("mill.yaml", "\ndecks:", "\nprint: {ink: low, odds: no}\ndecks:"),
    ("events.csv", "Nobody sees.\n", "Nobody sees. \nMist,Few see.\n"),
    ("events.csv", "Take cover", "Run for cover"),
    ("pack.yaml", "Test or flee", "Test or stand"),
    ("pack.yaml", "title: Ours", "title:  Ours\nwords: {Creature: Beast}"),
]
BOOKLET_EDITS = [
    ("ford.yaml", "story: Wet.", f"story: {'Wet and cold. ' * 400}"),
    ("ford.yaml", "Shiver with [[Fear]].", "Shiver."),
    ("intro.md", "[[Flood]]", "[[Cold]]"),
    ("plain.md", "Bring dice", "Bring snacks"),
    ("booklet.yaml", "ford.yaml, mill.yaml", "mill.yaml, ford.yaml"),
    ("booklet.yaml", "title: Tales\n", "title: Tales\nsize: a4\n"),
]
KITS = {
    "mill.yaml": (("board", "flow", "cards"), EDITS[:1] + EDITS[2:]),
    "booklet.yaml": (("booklet",), [EDITS[4], EDITS[-2], *BOOKLET_EDITS]),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kept")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    Image.new("RGB", (20, 20), "teal").save(folder / "soft.png")
    return folder


def finish(builder, draft, in_view=()):
    tab = builder.start("one", draft, in_view, 0)
    while tab.status == "working":
        builder.go_on("one")
    assert tab.status == "done", tab.findings
    return tab


def findings(plan):
    return {(each.at.source.path, each.at.line, each.message) for each in plan.findings}


def compare_edits(folder: Path, kit, edits):
    builder, texts = Builder(), {folder / name: text for name, text in FILES.items()}
    request = Request(only=KITS[kit][0])
    finish(builder, Draft(folder / kit, dict(texts), request))
    for name, old, new in edits:
        text = texts[folder / name]
        texts[folder / name] = text.replace(new, old) if new in text else text.replace(old, new)
        draft = Draft(folder / kit, dict(texts), request)
        tab = finish(builder, draft, [("cards", 0), ("deck-events", 0)])
        with draft.in_place_of_files():
            cold = build.plan(draft.kit, request)
            pdfs = (output for output in build.outputs(cold) if isinstance(output, Pdf))
            for pdf, proof in zip(pdfs, tab.proofs, strict=True):
                shown = pdf._replace(pages=[page.drawing for page in proof.pages])
                is_same = dict(build.files(cold, shown)) == dict(build.files(cold, pdf))
                assert is_same, f"{pdf.name} differs after {new[:40]!r}"
        assert findings(tab.shown.plan) == findings(cold)


@pytest.mark.parametrize("kit", KITS)
@pytest.mark.parametrize("seed", [1])
def test_any_run_of_edits_gives_the_bytes_of_a_cold_build(folder, kit, seed):
    chance, edits = random.Random(seed), KITS[kit][1]
    run = edits + chance.sample(edits, 2)
    chance.shuffle(run)
    compare_edits(folder, kit, run)


@pytest.mark.parametrize(
    ("kit", "edit", "maps", "cards"),
    [("mill.yaml", EDITS[2], 0, 1), ("booklet.yaml", EDITS[1], 0, 0)],
)
def test_only_what_an_edit_touched_is_set_again(folder, monkeypatch, kit, edit, maps, cards):
    texts = {folder / "mill.yaml": FILES["mill.yaml"].replace("image: soft.png, ", "")}
    builder, request, calls = Builder(), Request(only=KITS[kit][0]), []
    finish(builder, Draft(folder / kit, texts, request))
    for owner, method in ((BoardMap, "_draw"), (CardFitter, "_faces")):
        monkeypatch.setattr(owner, method, counting(getattr(owner, method), calls))
    name, old, new = edit
    changed = texts.get(folder / name, FILES[name]).replace(old, new)
    finish(builder, Draft(folder / kit, texts | {folder / name: changed}, request))
    assert (calls.count("_draw"), calls.count("_faces")) == (maps, cards)


def counting(method, calls):
    def counted(*arguments):
        calls.append(method.__name__)
        return method(*arguments)

    return counted
