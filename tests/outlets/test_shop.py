"""A print shop gets one size of page in each file, and loses nothing."""

import pytest

from tests.outlets.reading import Built
from tests.press.printed import texts


@pytest.fixture(scope="module", params=["crypt.yaml", "thin.yaml"])
def shop(request, folder):
    return Built(folder / request.param, "print-shop")


def test_each_file_has_one_size_and_is_listed(shop):
    assert list(shop.listed) == shop.pdf_names
    for name in shop.pdf_names:
        first, *rest = shop.boxes(name)
        assert rest == [first] * len(rest), name


def test_every_piece_is_there_once_at_its_size(shop):
    def fronts(size):
        [name] = [name for name, words in shop.listed.items() if f"trimmed to {size} mm" in words]
        return texts(shop[name])[:: 2 if "its back" in shop.listed[name] else 1]

    assert ["Gold" in each.title() for each in fronts("20 × 20")] == [True] * 3
    assert ["Door" in each.title() for each in fronts("20 × 40")] == [True]
    assert ["Bell" in each for each in fronts("57 × 89")] == [True, True, True, False]
    assert len(fronts("152.4 × 101.6")) == 1


def test_a_spine_makes_the_cover_one_page(folder):
    [(_, trim)] = Built(folder / "thin.yaml", "print-shop", ("booklet",), spine="5mm").boxes(
        "booklet-cover.pdf"
    )
    assert (trim[2] - trim[0]) * 25.4 / 72 == pytest.approx(301, abs=0.1)


def test_a_club_night_orders_a_mat_for_each_table(folder):
    listed = Built(folder / "crypt.yaml", "print-shop", tables="3").listed
    assert "Order 3 copies" in listed["mat-pit.pdf"] and "Order 1 copy" in listed["cards.pdf"]
