"""Remakes the bundled fonts, icons and colour profile. Users never need to run it.

Name any of fonts, icons and profile to remake only those.
Fonts and icons need npm, and: pip install fonttools opentype-feature-freezer svgelements
The profile needs Debian's argyll and icc-profiles-free.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
import zlib
from contextlib import closing
from pathlib import Path

import svgelements
from fontTools import subset

from kit.assets import ASSETS
from kit.assets.icons import GRID

FOUR = {
    "Regular": "400Regular",
    "Italic": "400Regular_Italic",
    "Bold": "700Bold",
    "BoldItalic": "700Bold_Italic",
}
FONTS = {
    "Alegreya": ("alegreya@0.4.2", FOUR),
    "AlegreyaSans": ("alegreya-sans@0.4.2", FOUR),
    "GrenzeGotisch": ("grenze-gotisch@0.4.2", {"Regular": "600SemiBold"}),
    "Exo2": ("exo-2@0.4.2", FOUR),
}
COLOUR_DATA = Path("/usr/share/color/icc")
SYMBOLS = "370-3FF,400-52F,1E00-1FFF,2000-206F,20A0-20BF,2100-22FF,2460-2469,25A0-27BF,2B00-2B1A"


def fetch(package: str, scratch: Path) -> Path:
    packed = subprocess.run(["npm", "pack", "-s", package], cwd=scratch, check=True, capture_output=True)
    archive = scratch / packed.stdout.decode().strip()
    with tarfile.open(archive) as tar:
        tar.extractall(archive.with_suffix(""), filter="data")
    return archive.with_suffix("") / "package"


def trim(font: Path, name: str, unicodes: str = "*") -> None:
    """Keep kerning, and drop the alternates and hints that the typesetter never uses."""
    options = ["--layout-features=kern", "--no-hinting", "--name-IDs=*", "--notdef-outline"]
    subset.main([str(font), f"--unicodes={unicodes}", f"--output-file={ASSETS / 'fonts' / name}", *options])


def make_fonts(scratch: Path) -> None:
    freezer = Path(sys.executable).with_name("pyftfeatfreeze")
    for family, (package, faces) in FONTS.items():
        folder = fetch(f"@expo-google-fonts/{package}", scratch)
        shutil.copy(folder / "LICENSE_FONT", ASSETS / "licences" / f"{family}.txt")
        for face, weight in faces.items():
            lining = scratch / "lining.ttf"
            original = folder / weight / f"{family}_{weight}.ttf"
            subprocess.run([freezer, "-f", "lnum", original, lining], check=True, capture_output=True)
            trim(lining, f"{family}-{face}.ttf")
    folder = fetch("dejavu-fonts-ttf@2.37.3", scratch)
    shutil.copy(folder / "LICENSE", ASSETS / "licences" / "DejaVuSans.txt")
    trim(folder / "ttf" / "DejaVuSans.ttf", "DejaVuSans-Symbols.ttf", f"20,2D,A0-2FF,{SYMBOLS}")


def outline(body: str, side: int) -> bytes:
    """An icon's path as verbs, then whole numbers on the grid."""
    path = svgelements.Path(" ".join(part.split('"')[0] for part in body.split(' d="')[1:]))
    path.approximate_arcs_with_cubics(error=0.2)
    verbs, points = "", []
    for step in path:
        if isinstance(step, svgelements.Close):
            verbs += "Z"
        elif isinstance(step, svgelements.CubicBezier):
            verbs += "C"
            points += [step.control1, step.control2, step.end]
        elif isinstance(step, svgelements.QuadraticBezier):
            verbs += "C"
            points += [end + (step.control - end) * (2 / 3) for end in (step.start, step.end)] + [step.end]
        else:
            verbs += "M" if isinstance(step, svgelements.Move) else "L"
            points.append(step.end)
    numbers = [str(round(value * GRID / side)) for point in points for value in (point.x, point.y)]
    return zlib.compress(" ".join([verbs, *numbers]).encode(), 9)


def make_icons(scratch: Path) -> None:
    icons = json.loads((fetch("@iconify-json/game-icons@1.2.4", scratch) / "icons.json").read_bytes())
    rows = [(name, outline(icon["body"], icons["width"])) for name, icon in sorted(icons["icons"].items())]
    (ASSETS / "icons.db").unlink(missing_ok=True)
    with closing(sqlite3.connect(ASSETS / "icons.db")) as database:
        database.execute("PRAGMA page_size = 16384")
        database.execute("CREATE TABLE icons (name TEXT PRIMARY KEY, outline BLOB)")
        database.executemany("INSERT INTO icons VALUES (?, ?)", rows)
        database.commit()


def make_profile(scratch: Path) -> None:
    """For coated paper on a SWOP press. The limit is under 240%, since its tables are interpolated."""
    shutil.copy(COLOUR_DATA / "TR003.ti3", scratch / "press.ti3")
    inks = ["-qm", "-l236", "-L100", "-kr"]
    from_screen = ["-S", str(COLOUR_DATA / "sRGB.icc"), "-cmt", "-dpp"]
    names = ["-D", "SWOP coated, 240% ink (CGATS TR 003)", "-C", "Characterization data: CGATS TR 003"]
    subprocess.run(["colprof", *inks, *from_screen, *names, "-nc", "press"], cwd=scratch, check=True)
    shutil.copy(scratch / "press.icc", ASSETS)


MAKERS = {"fonts": make_fonts, "icons": make_icons, "profile": make_profile}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or MAKERS:
            MAKERS[name](Path(scratch))
