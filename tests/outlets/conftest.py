import numpy
import pytest
from PIL import Image

CRYPT = """
title: The Crypt
image: colours.png
story: Two bands go down. See [[Darkness]].
board:
  size: 36" x 24"
  features:
    Pit: {at: centre, size: 6" x 4", mat: yes}
rules:
  Darkness: {text: Nobody sees past 12"., copies: 2}
  Dust: {text: Everybody coughs., image: ghost.png}
tokens:
  Gold: {count: 3, size: 20mm, back: Spent}
  Door: {count: 1, size: 20x40mm}
  Ghoul: {count: 2, shape: standee}
decks:
  Omens:
    size: 89x57mm
    cards:
      Bell: {text: A bell tolls., copies: 3}
      Crow: A crow lands.
"""


@pytest.fixture(scope="package")
def folder(tmp_path_factory):
    """A scenario, a booklet of it, and a booklet of 50 short chapters."""
    folder = tmp_path_factory.mktemp("outlets")
    levels = numpy.arange(0, 256, 17, dtype=numpy.uint8)
    colours = numpy.stack(numpy.meshgrid(levels, levels, levels), -1).reshape(64, 64, 3)
    Image.fromarray(colours).resize((900, 900), Image.Resampling.NEAREST).save(folder / "colours.png")
    ghost = Image.new("RGBA", (300, 300), "#102060")
    ghost.putalpha(Image.radial_gradient("L").resize((300, 300)))
    ghost.save(folder / "ghost.png")
    (folder / "crypt.yaml").write_text(CRYPT, encoding="utf-8")
    (folder / "thin.yaml").write_text(
        "title: Crypts\ndate: 2027-03-14\nscenarios: [crypt.yaml]", encoding="utf-8"
    )
    for number in range(50):
        (folder / f"tale-{number}.md").write_text(f"# Tale {number}\n\nIt is short.", encoding="utf-8")
    (folder / "thick.yaml").write_text(
        'title: Tales\nauthors: Ann Other\nscenarios: ["tale-*.md"]', encoding="utf-8"
    )
    return folder
