"""Bundled themes, and an author's own."""

import re
from itertools import combinations
from random import Random

import pytest
from PIL import ImageChops, ImageStat

from kit.assets import ASSETS
from kit.build import plan
from kit.check.any_file import check_path
from kit.compose.plans import Request
from kit.findings import InputError
from kit.model.printing.theme import THEMES
from kit.resolve.library import names_in
from kit.typeset.theme import ResolvedTheme
from tests.press.printed import built, pages, pictures, texts

SCENARIO = """
    title: Crypt
    print: {theme: mine.yaml}
    rules:
      Dark: {text: "Plain, **heavy** and [[Dark|λ]]."}
    tokens:
      Dark: 1
"""
FONT = (ASSETS / "fonts" / "Exo2-Regular.ttf").read_bytes()


@pytest.fixture
def themed(write):
    def themed(theme):
        write(theme, "mine.yaml")
        return write(SCENARIO)

    return themed


def refusal(path, **chosen):
    with pytest.raises(InputError) as refused:
        built(path, "", **chosen)
    [finding] = refused.value.findings
    return finding.at.source.path.name, finding.at.line, f"{finding.message}. {finding.hint}"


def glyph(pdf, letter):
    return next(each for each in pages(pdf)[0].chars if each["text"] == letter)


def colour(shape):
    return "#" + bytes(round(255 * part) for part in shape["non_stroking_color"]).hex()


def test_the_bundled_themes_are_sound_and_differ_at_a_glance():
    names, source = names_in(THEMES), "title: Crypt\nrules:\n  Dark: Nobody sees.\n"
    assert [check_path(THEMES / f"{name}.yaml").findings for name in names] == [[], [], []]
    cards = [built(source, "cards", theme=name, for_="print-shop")["cards.pdf"] for name in names]
    assert len({glyph(pdf, "k")["fontname"][7:] for pdf in cards}) == 3
    for one, other in combinations([pictures(pdf, 10)[0].convert("RGB") for pdf in cards], 2):
        assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 20


def test_own_colours_and_fonts_are_printed(themed, tmp_path):
    (tmp_path / "Mine.ttf").write_bytes(FONT)
    path = themed("""
        fonts:
          body: Mine.ttf
        colours:
          rust: "#8a3b12"
          rule: rust
          ink: "#102030"
        styles:
          body: {size: 11}
    """)
    files = built(path, "")
    assert "#8a3b12" in map(colour, pages(files["cards.pdf"])[0].rects + pages(files["cards.pdf"])[0].curves)
    assert b"#8a3b12" in files["tokens-1.svg"]
    plain, heavy, greek = (glyph(files["handout.pdf"], letter) for letter in ",vλ")
    assert (colour(plain), plain["size"] >= 11) == ("#102030", True)
    # Bold is not left in the font that was replaced, and the fallback has what the new one lacks.
    assert ["-".join(each["fontname"][7:].split("-")[:2]) for each in (plain, heavy, greek)] == [
        *["Exo2-Regular"] * 2,
        "Alegreya-Regular",
    ]


def test_a_theme_extends_another_and_may_change_one_face(themed):
    handout = built(themed("extends: scifi\nfonts:\n  body: {bold: alegreya-bold}\n"), "handout")[
        "handout.pdf"
    ]
    assert [glyph(handout, letter)["fontname"][7:] for letter in ",v"] == ["Exo2-Regular", "Alegreya-Bold"]


def test_text_in_a_pale_accent_is_darkened(themed):
    handout = built(themed('colours: {accent: "#ffee55", reference: accent}'), "handout")["handout.pdf"]
    assert max(max(glyph(handout, letter)["non_stroking_color"]) for letter in "cλ") < 0.5


def test_a_theme_on_the_command_line_may_lie_anywhere(write, tmp_path):
    (tmp_path / "Mine.ttf").write_bytes(FONT)
    theme, path = write("fonts: {body: ../Mine.ttf}", "themes/mine.yaml"), write(SCENARIO, "games/crypt.yaml")
    assert "--root" in refusal(path, theme=str(theme))[2]
    kit = plan(path, Request(root=tmp_path, settings={"theme": str(theme)}))
    assert kit.job.theme.style("body").font.path.name == "Mine.ttf"


@pytest.mark.parametrize(
    ("theme", "says"),
    [
        ('colours:\n  paper: "#101010"', "`paper` is too dark"),
        ("colours:\n  panel: black", "`panel` is too dark"),
        ('colours:\n  ink: "#eeeeee"', "`ink` is too pale"),
        ("colours:\n  accent: gren", 'Did you mean "green"?'),
        ("colours:\n  accent: 336699", 'in quotes: "#336699"'),
        ("colours:\n  pink: pink", "leads back to itself"),
        ("colours:\n  paper: remove", "pages need it"),
        ("styles:\n  body: remove", "pages need it"),
        ("styles:\n  body: {size: 0pt}", "from 5pt to 100pt"),
        ("styles:\n  card: {size: 1pt}", "too small"),
        ("styles:\n  title: {size: 40cm}", "too large"),
        ("styles:\n  body: {colour: bleu}", 'Did you mean "blue"?'),
        ("styles:\n  body: {font: snas}", 'Did you mean "sans"?'),
        ("\ncard floor: 0", "too small"),
        ("\ncorners: 3cm", "too large"),
        ("\nextends: sifi", 'Did you mean "scifi"?'),
        ("fonts:\n  body: Alegreya-Regulr", 'Did you mean "Alegreya-Regular"?'),
        ("fonts:\n  body: Arial", "its .ttf or .otf file"),
        ("fonts:\n  body: Lost.ttf", "There is no file"),
    ],
)
def test_a_mistake_in_a_theme_is_an_error_at_its_line(themed, theme, says):
    file, line, said = refusal(themed(f"# Mine\n{theme}"))
    assert (file, line) == ("mine.yaml", 3) and says in said


@pytest.mark.parametrize(
    ("theme", "meant"),
    [
        ("styles:\n  haeding: {size: 20}", "heading"),
        ("colours:\n  acent: blue", "accent"),
        ("fonts:\n  bdy: Exo2-Bold", "body"),
    ],
)
def test_a_misspelt_name_is_not_passed_over(themed, theme, meant):
    [found] = plan(themed(theme), Request()).findings
    assert (found.severity, found.at.line, found.hint) == ("warning", 2, f'Did you mean "{meant}"?')


def forbidding(font):
    entry = font.index(b"OS/2")
    flags = int.from_bytes(font[entry + 8 : entry + 12]) + 8
    return font[:flags] + b"\0\2" + font[flags + 2 :]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "is not a font"),
        (b"<html>Not found</html>", "is not a font"),
        (b"wOF2" + FONT[4:], "web font"),
        (FONT[:300], "is damaged"),
        (FONT[: len(FONT) // 2], "is damaged"),
        (FONT[:4] + Random(1).randbytes(5000), "is damaged"),
        (forbidding(FONT), "forbids embedding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_font_is_an_error_at_its_line(themed, tmp_path, data, says):
    (tmp_path / "Mine.ttf").write_bytes(data)
    file, line, said = refusal(themed("fonts:\n  display: Mine.ttf"))
    assert (file, line) == ("mine.yaml", 2) and says in said


@pytest.mark.parametrize("size", [5, 14])
def test_the_smallest_and_large_type_lose_nothing(themed, size):
    styles = "".join(f"  {name}: {{size: {size}}}\n" for name in ResolvedTheme.bundled().styles)
    files = built(themed(f"card floor: {size}\nstyles:\n{styles}"), "")
    for name in ("cards.pdf", "handout.pdf"):
        assert re.search(r"Plain,\s+heavy\s+and\s+λ", " ".join(texts(files[name])))


@pytest.mark.parametrize(
    "section",
    [
        "rules:\n  Dark: {colour: gren}",
        "creatures:\n  Rat: {colour: gren, copies: 0}",
        "tokens:\n  Rat: {back: {label: Dead, colour: gren}}",
        "tokens:\n  Rat: {faces: {Big: {colour: gren}}}",
        "tracks:\n  Noise: {boxes: 3, colour: gren}",
        "templates:\n  Blast: {shape: round, size: 3in, colour: gren}",
        "board:\n  zones: {Camp: {edge: north, depth: 6in, colour: gren}}\n  size: 4ft x 4ft",
    ],
)
def test_an_unknown_colour_in_a_scenario_is_an_error_at_its_line(write, section):
    file, line, said = refusal(write(f"title: Crypt\n{section}\n"))
    assert (file, line) == ("scenario.yaml", 3) and 'Did you mean "green"?' in said


def test_a_scenario_may_use_a_colour_that_only_its_theme_has(write):
    theme = write('colours: {Dark Rust: "#8a3b12"}', "mine.yaml")
    files = built(write("title: Crypt\ntokens:\n  Rat: {colour: dark-rust}\n"), "tokens", theme=str(theme))
    assert b"#8a3b12" in files["tokens-1.svg"]


@pytest.mark.parametrize(
    "text",
    [
        "title: Crypt\nitems: {Orb: {colour: gren}}",
        "title: Crypt\nprint: {theme: nope}",
        "\ncolours: {paper: black}",
    ],
)
def test_kit_check_finds_what_would_stop_the_build(write, text):
    assert [(each.severity, each.at.line) for each in check_path(write(f"#\n{text}")).findings] == [
        ("error", 3)
    ]
