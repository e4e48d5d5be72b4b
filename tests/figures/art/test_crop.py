import shutil
from collections import Counter

import pytest

from kit.build import files, outputs, plan
from kit.compose.plans import Request
from kit.findings import InputError
from tests.figures.art.showing import FILES
from tests.press.printed import pictures


@pytest.fixture
def parts_shown(write, tmp_path):
    """Which parts of the figure, with its red head and green legs, are on a grey token."""
    shutil.copy(FILES / "tall.jpg", tmp_path)

    def parts_shown(keys, more="", variants=()):
        path = write(f'title: T\ntokens:\n  A: {{colour: "#777777", {keys}}}\n{more}')
        kit = plan(path, Request(only=("tokens",), variants=variants))
        pdf = dict(file for output in outputs(kit) for file in files(kit, output))["tokens.pdf"]
        found = Counter()
        for count, (red, green, blue) in pictures(pdf, 100)[0].convert("RGB").getcolors(1 << 20):
            found["head"] += count * (red > 200 and max(green, blue) < 50)
            found["legs"] += count * (green > 100 and max(red, blue) < 40)
        return {part for part, count in found.items() if count > 30}

    return parts_shown


@pytest.mark.parametrize(
    ("keys", "parts"),
    [
        ("image: tall.jpg", {"head"}),
        ("image: tall.jpg, shape: standee", {"head"}),
        ("image: {file: tall.jpg, crop: Bottom left}", {"legs"}),
        ("image: {file: tall.jpg, crop: 28%}, shape: square", set()),
    ],
)
def test_a_crop_keeps_the_head_unless_it_is_moved(parts_shown, keys, parts):
    assert parts_shown(keys) == parts


def test_a_variant_moves_the_crop_alone(parts_shown):
    variant = "variants:\n  Low: {tokens: {A: {image: {crop: bottom}}}}"
    assert parts_shown("image: tall.jpg", variant, ("Low",)) == {"legs"}


@pytest.mark.parametrize(("crop", "said"), [("topp", '"top"'), ("top bottom", "corner"), ("120%", "100%")])
def test_a_crop_that_means_nothing_is_refused(parts_shown, crop, said):
    with pytest.raises(InputError) as refused:
        parts_shown(f"image: {{file: tall.jpg, crop: {crop}}}")
    [finding] = refused.value.findings
    assert finding.at.line == 3 and said in finding.hint
