import pytest
from pytest import approx

from kit.findings import InputError
from kit.resolve.scenario_file import load
from kit.units import MM


@pytest.fixture
def read(write):
    return lambda section, line: load(write(f"title: Crypt\n{section}:\n  {line}\n"))


@pytest.mark.parametrize(
    ("line", "width", "height"),
    [
        ("paper: US Letter", 215.9, 279.4),
        ("paper: half-letter", 139.7, 215.9),
        ("paper: A3", 297, 420),
        ("cards: Tarot cards", 69.85, 120.65),
        ("cards: square", 70, 70),
        ("cards: 70x120mm", 70, 120),
        ("cards: 3” × 5”", 76.2, 127),
    ],
)
def test_sizes_by_name_or_measure(read, line, width, height):
    assert getattr(read("print", line).print, line[:5])[:2] == approx((width * MM, height * MM))


@pytest.mark.parametrize(
    "typed", ["1.5mm, -2mm", "1.5,-2", "(1.5, −2) mm", "[1.5, -2]", "1,5 mm; -2 mm", "0.15, -0.2cm", "1.5 -2"]
)
def test_an_offset_as_people_type_it(read, typed):
    assert read("print", f"offset: {typed}").print.offset == approx((1.5 * MM, -2 * MM))


@pytest.mark.parametrize(
    ("typed", "backs"),
    [("Duplex", "long edge"), ("short-edge", "short edge"), ("fold-over", "fold"), ("no", "none")],
)
def test_other_words_for_backs(read, typed, backs):
    assert read("print", f"backs: {typed}").print.backs == backs


@pytest.mark.parametrize(
    ("keys", "form", "width"),
    [
        ("size: 32mm round base", "round", 32),
        ("size: 20mm square", "rectangle", 20),
        ('size: 1" punch', "round", 25.4),
        ("size: Cavalry", "rectangle", 25),
        ("shape: Hexagonal", "hex", 25),
    ],
)
def test_a_token_takes_its_form_from_its_shape_or_size(read, keys, form, width):
    [token] = read("tokens", f"Eel: {{{keys}}}").tokens
    assert (token.form, token.extent.width) == (form, approx(width * MM))


@pytest.mark.parametrize(
    ("section", "line", "code", "hint"),
    [
        ("print", "paper: leter", "schema", '"letter"'),
        ("print", "paper: 2x2m", "limit", "1,300"),
        ("print", "cards: 10x10mm", "schema", "40x50mm"),
        ("print", "offset: 3mm", "schema", "right, then down"),
        ("print", "offset: 30mm, 0", "schema", "10mm"),
        ("print", "bleed: -1mm", "schema", "minus"),
        ("tokens", "Eel: {size: 25}", "schema", "25mm"),
        ("tokens", "Eel: {size: 25x50mm, shape: round}", "schema", "rectangle"),
        ("tokens", "Eel: {shape: standee, hidden: yes}", "schema", "flat"),
        ("tokens", "Eel: {value: Worth ten crowns}", "schema", "label"),
    ],
)
def test_a_bad_value_is_reported_at_its_line(read, section, line, code, hint):
    with pytest.raises(InputError) as refused:
        read(section, line)
    [finding] = refused.value.findings
    assert (finding.code, finding.at.line) == (code, 3)
    assert hint in finding.hint
