"""What must hold for every printed piece of a kit."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some
from PIL import ImageOps

from kit.assets import bundled
from kit.model.keys.sizes import named_sizes
from tests.press.printed import built, ink, pages, pictures, texts

SCENARIOS = [path for path in sorted(bundled("scenarios").glob("*.yaml")) if path.stem != "booklet"]


@cache
def pdfs(path, **chosen):
    files = built(path, "handout board flow cards tokens aids mats templates", **chosen)
    return {name: data for name, data in files.items() if name.endswith(".pdf")}


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_low_ink_takes_at_most_a_third(path):
    shares = {name: ink(pdf) / ink(pdfs(path)[name]) for name, pdf in pdfs(path, ink="low").items()}
    assert "tokens.pdf" in shares
    assert {name: share for name, share in shares.items() if share > 1 / 3} == {}


@pytest.mark.parametrize("chosen", [{}, {"paper": "letter", "backs": "duplex", "offset": "1.5, -2"}])
@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_nothing_is_in_the_printers_margin_and_viewers_are_asked_not_to_scale(path, chosen):
    for name, pdf in pdfs(path, **chosen).items():
        assert b"/PrintScaling /None" in pdf
        for page in pictures(pdf, 144):
            left, top, right, bottom = ImageOps.invert(page.convert("L")).getbbox()
            # A quarter of an inch, less the pixel in which an edge falls.
            assert min(left, top, page.width - right, page.height - bottom) >= 35, name


_words = some.lists(some.text("abcdefgWMéñßωλжЯ", min_size=1, max_size=10), min_size=1, max_size=250)


@settings(max_examples=15)
@given(_words, some.sampled_from(sorted(named_sizes("card"))), some.sampled_from(["a4", "letter", "a3"]))
def test_every_word_of_a_card_is_printed_inside_its_frame(words, cards, paper):
    source = f"title: Crypt\nrules:\n  Long Rule: {' '.join(words)} end\n"
    sheets = pages(built(source, "cards", cards=cards, paper=paper)["cards.pdf"])
    printed = iter(word["text"] for page in sheets for word in page.extract_words(use_text_flow=True))
    assert all(word in printed for word in words)
    for page in pages(built(source, "cards", cards=cards, for_="print-shop")["cards.pdf"]):
        left, top, right, bottom = page.trimbox
        for each in page.chars:
            assert left + 8.5 <= each["x0"] and each["x1"] <= right - 8.5
            assert top <= each["top"] and each["bottom"] <= bottom


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_every_card_size_builds_on_every_paper(paper):
    for cards in named_sizes("card"):
        files = built(
            "title: Crypt\nrules:\n  Dark: Nobody sees.\n", "cards", cards=cards, paper=paper, backs="fold"
        )
        assert "Nobody sees." in " ".join(texts(files["cards.pdf"]))
