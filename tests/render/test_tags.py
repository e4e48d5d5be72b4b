"""The handout and the screen booklet can be read aloud. Files for paper carry nothing of that."""

import re
import shutil
import subprocess
from functools import cache
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from kit.build import files, outputs, plan
from kit.compose.plans import Request
from tests.press.printed import built
from tests.render.structure import Tagged

BUNDLED = Path(__file__).parents[2] / "scenarios" / "booklet.yaml"
FORD = """
title: The Ford
image: ford.png
story: Two bands meet at dusk.
board:
  size: 36" x 24"
  zones:
    Attackers: {edge: south, depth: 6"}
  features:
    Old Mill: {at: centre, size: 4" x 4"}
setup:
  - Place the mill.
  - Deploy.
rules:
  Deep Water: A model in the river rolls on [[Current]].
charts:
  Current:
    dice: 2D6
    rows:
      2-6: Swept away.
      7-12: It holds its ground.
creatures:
  Troll:
    behaviour:
      - if: Is a model on the bridge?
        do: Charge it.
      - else: Sleep.
"""
ROWS = [[f"Row {number}", f"Find number {number}"] for number in range(90)]
CHAPTER = "\n".join(
    [
        "# Loot\n\nSee [the club](https://example.org/club) for more.\n",
        "Deal 2 :broadsword: damage.\n\n### Too deep\n",
        "- Swords\n  1. Long\n  2. Short\n- Axes\n",
        "| Place | Find |\n| --- | --- |",
        *(f"| {place} | {find} |" for place, find in ROWS),
        "| Last | |\n",
        "![A grey ford](ford.png)\n",
        " ".join(f"w{number}" for number in range(1500)),
    ]
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tags")
    Image.linear_gradient("L").resize((1400, 500)).save(folder / "ford.png")
    (folder / "ford.yaml").write_text(FORD, encoding="utf-8")
    (folder / "loot.md").write_text(CHAPTER, encoding="utf-8")
    (folder / "book.yaml").write_text(
        "title: Fords & <Fens>\nauthors: Zoë\nscenarios: [loot.md, ford.yaml]", "utf-8"
    )
    return folder


@pytest.fixture(scope="module")
def made(folder):
    kit = plan(folder / "book.yaml", Request(only=("booklet", "print"), all_cores=True))
    book = dict(file for output in outputs(kit) for file in files(kit, output))
    return book | built(folder / "ford.yaml", "handout kit")


@cache
def read(data):
    return Tagged(data)


def test_headings_have_their_ranks_and_skip_none(made):
    headings = [(node.role, node.text) for node in read(made["handout.pdf"]).root.all("H1", "H2", "H3")]
    assert headings[:4] == [
        ("H1", "The Ford"),
        ("H2", "Set-up"),
        ("H2", "Special Rules"),
        ("H3", "Deep Water"),
    ]
    headings = [(node.role, node.text) for node in read(made["booklet.pdf"]).root.all("H1", "H2", "H3")]
    assert headings[0] == ("H1", "Fords & <Fens>")
    assert headings[headings.index(("H1", "Loot")) + 1] == ("H2", "Too deep")


def test_a_list_has_its_labels_and_its_inner_lists(made):
    outer, inner = read(made["booklet.pdf"]).root.all("L")[:2]
    assert [[part.role for part in item.kids] for item in outer.kids] == [["Lbl", "LBody"]] * 2
    assert inner.grid == [["1.", "Long"], ["2.", "Short"]]
    assert inner in outer.kids[0].all("L")


def test_a_table_over_several_pages_is_one_table_with_one_head(made):
    book = read(made["booklet.pdf"])
    [table] = [each for each in book.root.all("Table") if "Row 1" in each.text]
    assert table.grid == [["Place", "Find"], *ROWS, ["Last", ""]]
    assert [str(cell.element.A.Scope) for cell in table.all("TH")] == ["/Column"] * 2
    assert any("Place Find" in page for page in book.decoration)


def test_a_charts_rolls_head_their_rows(made):
    [chart] = [each for each in read(made["handout.pdf"]).root.all("Table") if "Swept" in each.text]
    assert [cell.text for cell in chart.all("TH") if cell.element.A.Scope == "/Row"] == ["2–6", "7–12"]


def test_a_paragraph_over_several_pages_is_read_whole_and_in_order(made):
    [long] = [each for each in read(made["booklet.pdf"]).root.all("P") if "w700 " in each.text]
    assert long.text.split() == [f"w{number}" for number in range(1500)]


def test_only_heads_and_feet_are_not_read(made):
    assert {re.sub(r"[\d /]", "", page) for page in read(made["handout.pdf"]).decoration} == {"TheFord"}
    unread = "".join(read(made["booklet.pdf"]).decoration).upper()
    assert re.sub(r"FORDS & <FENS>|LOOT|THE FORD|PLACE FIND|[\d ]", "", unread) == ""


def test_figures_are_described_from_their_data(made):
    picture, board, chart = (node.text for node in read(made["handout.pdf"]).root.all("Figure"))
    assert picture == "Picture: The Ford"
    assert re.search(r"36″.*24″.*Attackers.*6″ deep.*Old Mill.*4″", board.replace("\u00a0", " "))
    assert re.search(r"Troll.*Is a model on the bridge\? Yes: Charge it\..* No: Sleep\.", chart)
    assert "A grey ford" in [node.text for node in read(made["booklet.pdf"]).root.all("Figure")]


def test_an_icon_in_a_line_is_read_in_its_place(made):
    [line] = [each for each in read(made["booklet.pdf"]).root.all("P") if each.text.startswith("Deal")]
    assert [kid.strip() if isinstance(kid, str) else kid.text for kid in line.kids] == [
        "Deal 2",
        "broadsword",
        "damage.",
    ]


def test_each_link_is_read_with_its_words(made):
    book = read(made["booklet.pdf"])
    annotations = [each for page in book.pdf.pages for each in page.get("/Annots", [])]
    owned = {
        kid.Obj.objgen: link.text
        for link in book.root.all("Link")
        for kid in link.element.K
        if not isinstance(kid, int) and kid.Type == "/OBJR"
    }
    assert set(owned) == {each.objgen for each in annotations}
    [web, *_] = [each for each in annotations if "/A" in each]
    assert web.A.URI == "https://example.org/club" and "the club" in owned[web.objgen]


def test_files_for_paper_are_the_same_as_if_nothing_were_tagged(folder, made):
    for name in ("booklet-print.pdf", "kit.pdf"):
        pdf = pikepdf.open(BytesIO(made[name]))
        assert "/StructTreeRoot" not in pdf.Root
        assert not any(pikepdf.parse_content_stream(page, "BDC BMC EMC") for page in pdf.pages)
    kit = plan(folder / "book.yaml", Request(only=("print",), all_cores=True))
    [(_, alone)] = [file for output in outputs(kit) for file in files(kit, output)]
    assert alone == made["booklet-print.pdf"]


@pytest.mark.skipif(not shutil.which("verapdf"), reason="It needs veraPDF")
def test_the_screen_files_are_pdf_ua(made, tmp_path):
    checked = [tmp_path / name for name in ("booklet.pdf", "handout.pdf", "bundled.pdf")]
    for path in checked:
        path.write_bytes(made.get(path.name) or built(BUNDLED, "booklet")["booklet.pdf"])
    result = subprocess.run(
        ["verapdf", "-f", "ua1", "--format", "text", "-v", *checked], capture_output=True, text=True
    )
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["PASS"] * 3, result.stdout
