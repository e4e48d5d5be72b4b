"""Authors' own fonts of each kind, made here from a bundled one, and scripts that no font can help."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from PIL import ImageChops

from kit.assets import ASSETS
from kit.drawing import Drawing, Pen, Run
from kit.findings import InputError
from kit.render.pdf import to_pdf
from kit.typeset import scripts
from kit.typeset.fonts import Font
from kit.typeset.theme import ResolvedTheme
from tests.press.printed import built, pages, pictures, texts

MODEL = Font(ASSETS / "fonts" / "Exo2-Regular.ttf")
WORD = "Wyvérn"
LETTERS = {ord(letter): letter for letter in f"{WORD} "}


def own_font(letters=LETTERS, postscript=False, blank="", flags=0):
    """`letters` gives each code point the letter whose shape it takes."""
    shapes = {".notdef": "H"} | {f"u{code:X}": letter for code, letter in letters.items()}
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({code: f"u{code:X}" for code in letters})
    pens = {}
    for name, letter in shapes.items():
        pens[name] = T2CharStringPen(MODEL.width_in_units(letter), None) if postscript else TTGlyphPen(None)
        if letter not in blank:
            MODEL.draw(letter, pens[name])
    if postscript:
        builder.setupCFF("Own", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
        bearings = dict.fromkeys(shapes, 0)
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
        bearings = {name: builder.font["glyf"][name].xMin for name in shapes}
    builder.setupHorizontalMetrics(
        {name: (MODEL.width_in_units(shapes[name]), bearings[name]) for name in shapes}
    )
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Own", "styleName": "Regular", "psName": "Own"})
    builder.setupOS2(fsType=flags, version=4)
    builder.setupPost()
    return builder


def symbol_encoded():
    builder, table = own_font(), CmapSubtable.newSubtable(4)
    table.platformID, table.platEncID, table.language = 3, 0, 0
    table.cmap = {0xF000 + code: f"u{code:X}" for code in LETTERS}
    builder.font["cmap"].tables = [table]
    return builder


def coloured(blank):
    builder = own_font(blank=blank)
    builder.setupCOLR({"u57": [("u79", 0)]})
    builder.setupCPAL([[(1, 0, 0, 1)]])
    return builder


@pytest.fixture
def handout(write, tmp_path):
    def handout(builder, text=WORD, role="body"):
        builder.save(tmp_path / "own.otf")
        write(f"fonts:\n  {role}: own.otf", "mine.yaml")
        path = write(f"title: T\nprint: {{theme: mine.yaml}}\nrules:\n  Rule: {text}")
        return built(path, "handout")["handout.pdf"]

    return handout


def refusal(build, *given, **options):
    with pytest.raises(InputError) as refused:
        build(*given, **options)
    [finding] = refused.value.findings
    return finding


def lettering(font):
    """Spaced out, since only the model is kerned."""
    runs = [Run(40 * n, 40, letter, Pen(font, 40, "#000000")) for n, letter in enumerate(WORD)]
    return pictures(to_pdf([Drawing(250, 55, runs)]), 144)[0].convert("L")


@pytest.mark.parametrize(
    "make", [own_font, lambda: own_font(postscript=True), symbol_encoded, lambda: coloured("")]
)
def test_each_kind_of_font_prints_its_own_letters(handout, tmp_path, make):
    pdf = handout(make())
    assert WORD in texts(pdf)[0]
    assert "Own" in next(each["fontname"] for each in pages(pdf)[0].chars if each["text"] == "é")
    changed = ImageChops.difference(lettering(Font(tmp_path / "own.otf")), lettering(MODEL))
    assert changed.getextrema()[1] < 60
    assert handout(make()) == pdf


def test_a_letter_that_a_font_leaves_blank_comes_from_another(handout):
    [page] = pages(handout(own_font(blank="é")))
    assert "Own" not in next(each["fontname"] for each in page.chars if each["text"] == "é")


def test_a_colour_font_with_no_plain_outlines_is_refused(handout):
    finding = refusal(handout, coloured("W"))
    assert (finding.code, finding.at.line) == ("bad-font", 2) and "colour font" in finding.message


@pytest.mark.parametrize("flags", [0x2, 0x3, 0x6, 0x100, 0x108, 0x200, 0x204])
def test_every_bar_on_embedding_is_honoured(handout, flags):
    finding = refusal(handout, own_font(flags=flags))
    assert finding.at.line == 2 and "forbids embedding" in finding.message


@pytest.mark.parametrize(("flags", "version"), [(0x4, 4), (0x8, 4), (0xE, 2)])
def test_a_font_that_may_be_embedded_is(handout, flags, version):
    builder = own_font(flags=flags)
    builder.font["OS/2"].version = version
    assert b"+Own" in handout(builder)


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("שלום", "right to left"),
        ("𞤀𞤣", "right to left"),
        ("ᠮᠣ", "join"),
        ("कि", "change places"),
        ("ที่", "stack"),
        ("ᬓᬾ", "change places"),
        ("🇫🇷", "one shape"),
        ("👍🏽", "one shape"),
        ("Q̇", "accent"),
    ],
)
def test_what_cannot_be_set_is_refused_at_its_line_though_a_font_has_it(handout, word, said):
    fallback = own_font(dict.fromkeys(map(ord, word), "W"))
    finding = refusal(handout, fallback, f"Say {word} now.", role="fallback")
    assert (finding.code, finding.at.line, finding.at.column) == ("cannot-typeset", 4, 13)
    assert said in finding.message


def test_scripts_that_need_only_a_font_are_printed(handout):
    words = "龍 한글 ქართ ሰላም ᚠᚢ 𐌰 ७"
    fallback = own_font(dict.fromkeys(map(ord, words), "W") | {32: " "})
    assert words in texts(handout(fallback, words, role="fallback"))[0]


def test_an_accent_with_no_letter_of_its_own_stands_over_its_letter():
    [(text, style)] = ResolvedTheme.bundled().style("body").stretches("о́")
    [page] = pictures(to_pdf([Drawing(40, 20, style.but(size=20).runs(text, 10, 18))]), 288)
    ink = ImageChops.invert(page.convert("L"))
    accent, letter = ink.crop((0, 0, 160, 30)).getbbox(), ink.crop((0, 40, 160, 80)).getbbox()
    assert letter[0] < accent[0] and accent[2] <= letter[2]


def test_greek_capitals_lose_their_accents():
    assert scripts.in_capitals("Ακρόπολη ΐ café") == "ΑΚΡΟΠΟΛΗ Ϊ CAFÉ"


def test_the_short_cut_past_the_unicode_data_skips_nothing(monkeypatch):
    common = [chr(code) for code in range(32, 0x3000) if not scripts._UNCOMMON.match(chr(code))]
    common = [each for each in common if not scripts.is_invisible(each)]
    monkeypatch.setattr(scripts, "_UNCOMMON", scripts.re.compile(""))
    assert not [each for each in common if scripts.unmet_need(each) or scripts.is_mark(each)]
