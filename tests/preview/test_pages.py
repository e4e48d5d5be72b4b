"""Building, choosing, downloading, and finding one's way."""

from io import BytesIO
from zipfile import ZipFile

import pypdfium2
import pytest

from kit import build
from kit.compose.plans import Request
from kit.preview.folder import address_of
from tests.preview.asking import MILL, edited, pdf_text

TWINS = """\
title: Twins
rules:
  Fog:
    when: Start of each turn
    text: Nothing happens.
  Rain:
    when: Start of each turn
    text: Nothing happens.
charts:
  Weather:
    dice: D6
    rows:
      1-3: Use [[Fog]].
      4-6: Use [[Rain]].
    icon: sun
tokens:
  Fog: {icon: fog, labelled: no}
"""
SECRET = "title: Spies\nsides: [Watch, Thieves]\nrules:\n  Way: {secret: Thieves, text: Use the postern.}\n"
BOOKLET = "title: Tales\nscenarios: [one.yaml, two.yaml]\n"


def names(state):
    return [proof["name"] for proof in state["proofs"]]


def click(preview, spot):
    x, y, width, height = spot["box"]
    return preview.ask("line", proof=spot["proof"], page=spot["page"], x=x + width / 2, y=y + height * 0.6)[
        "at"
    ]


def test_pages_follow_unsaved_text_and_errors_keep_the_last_good_ones(open_kit, write):
    preview = open_kit(path := write(MILL), only=("handout",))
    preview.build(MILL.replace("fled", "drowned"))
    assert "drowned" in preview.page("handout")
    state = preview.build(MILL.replace("dice: D6", "dice: D6\n    wehn: Now"))
    [finding] = state["findings"]
    assert (state["status"], finding["line"], finding["edit"]["text"]) == ("failed", 8, "when")
    assert ("drowned" in preview.page("handout"), path.read_text()) == (True, MILL)


def test_the_page_in_view_is_drawn_first(open_kit, write):
    preview = open_kit(write(MILL))
    preview.build()
    text = MILL.replace("slowly", "deeply")
    state = preview.ask("build", kit=preview.kit, texts={preview.kit: text}, pages=[["cards", 0]])
    assert state["status"] == "working"
    assert ("deeply" in preview.page("cards"), "deeply" in preview.page("handout")) == (True, False)


def test_a_download_is_of_the_text_that_is_sent_or_is_refused(open_kit, write):
    preview = open_kit(write(MILL))
    answer = preview.download(MILL.replace("slowly", "deeply"), pieces=["cards"], name="cards")
    assert "Wade deeply" in pdf_text(answer.data)
    refused = preview.download(MILL.replace("1-3", "1-2"), pieces=["kit"])
    assert refused.status_code == 409
    assert "no row for a total of 3" in refused.json["message"]


def test_choices_change_the_kit_and_can_be_written_into_the_file(open_kit, write):
    text = (
        "title: Duel\nplayers: 2-3\nvariants:\n  Night:\n    story: It is dark.\nprint: {ink: low}  # cheap\n"
    )
    preview = open_kit(write(text), only=("handout",))
    choices = {"paper": "letter", "theme": "clean", "players": "3", "variant": "Night"}
    chosen = preview.download(choices=choices, pieces=["handout"]).data
    assert pypdfium2.PdfDocument(chosen)[0].get_size() == (612, 792)
    assert "It is dark." in pdf_text(chosen)
    for key, value in choices.items():
        text = edited(text, preview.ask("set", file=preview.kit, text=text, key=key, value=value)["edits"])
    assert text.endswith(
        "print: {ink: low, paper: letter, theme: clean, players: 3, variant: Night}  # cheap\n"
    )
    assert preview.download(text, pieces=["handout"]).data == chosen
    assert {each["key"]: each["current"] for each in preview.build(text)["offers"]}.items() >= choices.items()
    assert preview.download(choices={"theme": "../theme.yaml"}).status_code == 409


def test_secrets_are_shown_only_when_asked_for(open_kit, write):
    preview = open_kit(write(SECRET))
    state = preview.build()
    assert (state["has_secrets"], preview.ask("search", query="postern")["spots"]) == (True, [])
    assert not [name for name in names(state) if "secret" in name]
    assert not [name for name in ZipFile(BytesIO(preview.download().data)).namelist() if "secret" in name]
    assert preview.download(pieces=["secret"], name="secret/thieves").status_code == 409
    assert "secret/thieves" in names(preview.build(secrets=True))
    assert "postern" in pdf_text(
        preview.download(pieces=["secret"], name="secret/thieves", secrets=True).data
    )


def test_a_click_finds_its_own_line_among_the_same_words(open_kit, write):
    preview = open_kit(write(TWINS))
    preview.build()
    for proof in ("handout", "cards"):
        for line in (3, 5, 6, 8, 13, 14):
            column = len(TWINS.split("\n")[line - 1])
            spot = preview.ask("spot", file=preview.kit, line=line - 1, column=column, pages=[[proof, 0]])[
                "spot"
            ]
            assert (spot["proof"], click(preview, spot)["line"]) == (proof, line)
    cards = {spot["label"]: spot for spot in preview.ask("contents", proof="cards")["spots"]}
    assert click(preview, cards["Weather"])["line"] == 10
    token = next(spot for spot in preview.ask("search", query="fog")["spots"] if "tokens" in spot["proof"])
    assert click(preview, token)["line"] == 17


def test_a_booklet_shows_its_components_and_leads_to_each_scenarios_file(open_kit, write):
    write("title: One\nrules:\n  Fog: Nothing happens.\n", "one.yaml")
    two = write("title: Two\nrules:\n  Fog: Nothing happens.\n", "two.yaml")
    preview = open_kit(write(BOOKLET))
    assert names(preview.build()) == ["booklet", "booklet-components"]
    listed = {spot["label"]: spot["page"] for spot in preview.ask("contents", proof="booklet")["spots"]}
    spot = preview.ask("spot", file=address_of(two), line=2, column=12)["spot"]
    assert spot["page"] == next(page for label, page in listed.items() if "Two" in label)
    assert (click(preview, spot)["file"], click(preview, spot)["line"]) == (address_of(two), 3)
    two.write_text(f"title: Two\ntokens:\n  Long: {{size: 10mm, label: {'word ' * 60}}}\n")
    assert "no-room" in [finding["code"] for finding in preview.build()["findings"]]


@pytest.mark.parametrize("outlet", ["print-shop", "lulu", "tabletop"])
def test_an_outlet_shows_and_gives_its_own_files(open_kit, write, outlet):
    write("title: One\nstory: Told.\ntokens:\n  Coin: 2\n", "one.yaml")
    write(SECRET, "two.yaml")
    preview, choices = open_kit(path := write(BOOKLET)), {"for": outlet}
    kit = build.plan(path, Request(settings=choices))
    files = dict(file for output in build.outputs(kit) for file in build.files(kit, output))
    shown = names(preview.build(choices=choices))
    assert {f"{name}.pdf" for name in shown} >= {n for n in files if n.endswith(".pdf") and "secret" not in n}
    assert not [name for name in shown if "secret" in name]
    assert preview.download(choices=choices, pieces=["print", "booklet"]).data == files["booklet.pdf"]
    last = preview.download(choices=choices, pieces=["order"], name=shown[-1]).data
    assert last in files.values()
