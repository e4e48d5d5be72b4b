import pytest
from click.testing import CliRunner

from kit.assets import icons
from kit.build import plan
from kit.cli.icons import icons as command
from kit.compose.plans import Request
from kit.figures.appearance import fitting_icon
from kit.findings import InputError
from tests.press.printed import built


def test_the_table_names_only_real_icons():
    words = icons.vocabulary()
    assert {*words.alone.values(), *words.anywhere.values()} <= icons.names()


@pytest.mark.parametrize(
    ("word", "icon"),
    [("skull", "death-skull"), ("Sword", "broadsword"), ("wolves", "wolf-head"), ("walrus", "walrus-head")],
)
def test_a_plain_word_prints_the_icon_that_is_listed_first(word, icon):
    assert CliRunner().invoke(command, [word]).output.split()[0] == icon
    by_word, by_name = (built(f"title: T\ntokens:\n  A: {{icon: {each}}}", "tokens") for each in (word, icon))
    assert by_word["tokens-1.svg"] == by_name["tokens-1.svg"]


def test_an_icons_own_name_always_means_that_icon():
    assert all(icons.find(name) == name for name in icons.names())


@pytest.mark.parametrize("word", ["wolf-haed", "swirl", "dargon"])
def test_a_word_with_no_clear_icon_is_still_an_error(write, word):
    with pytest.raises(InputError) as refused:
        plan(write(f"title: T\nicon: {word}"), Request())
    assert [each.code for each in refused.value.findings] == ["unknown-ref"]


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("Giant Rats", "rat"),
        ("Pack of Wolves", "wolf-head"),
        ("Orc Boss", "orc-head"),
        ("The Dragon’s Hoard", "open-treasure-chest"),
        ("Objective Marker 2 (north)", "flag-objective"),
        ("Sentries", "guards"),
        ("Ghost of the Mill", "ghost"),
        ("On Fire", "flame"),
        ("Covering Fire", ""),
        ("Troll Slayer", ""),
        ("No Magic", ""),
        ("Cat and Mouse", ""),
        ("Rates", ""),
        ("Ward Save", ""),
        ("Pirouette", ""),
        ("3", ""),
    ],
)
def test_a_name_gets_the_icon_of_what_it_is_or_none(name, icon):
    assert icons.fitting(name) == icon


@pytest.mark.parametrize(
    ("top", "keys", "icon"),
    [
        ("", "3", "rat"),
        ("language: en-GB", "{icon: crown}", "crown"),
        ("language: de", "3", ""),
        ("", "{label: Who knows}", ""),
    ],
)
def test_a_name_is_read_only_if_it_is_english_and_printed(write, top, keys, icon):
    scenario = plan(write(f"title: T\n{top}\ntokens:\n  Rat: {keys}"), Request()).job.scenario
    assert fitting_icon(scenario, scenario.tokens[0]) == icon
