"""Building for an outlet, and reading the files back."""

import shutil
import subprocess
from io import BytesIO

import numpy
import pikepdf
import pytest
from PIL import Image

from kit.build import files, outputs, plan
from kit.compose.plans import Request

needs_ghostscript = pytest.mark.skipif(not shutil.which("gs"), reason="It needs Ghostscript")


class Built(dict):
    """Files by name, and the build's warnings."""

    def __init__(self, path, outlet, only=(), **settings):
        kit = plan(path, Request(only=only, settings={"for": outlet, **settings}, all_cores=True))
        super().__init__(file for output in outputs(kit) for file in files(kit, output))
        self.warnings = kit.found_in_drawing

    @property
    def pdf_names(self):
        return [name for name in self if name.endswith(".pdf")]

    def pdf(self, name):
        return pikepdf.open(BytesIO(self[name]))

    def picture(self, name):
        return Image.open(BytesIO(self[name]))

    def boxes(self, name):
        """Each page's media box and trim box."""
        pdf = self.pdf(name)
        return [
            tuple([round(float(each), 1) for each in box] for box in (page.mediabox, page.trimbox))
            for page in pdf.pages
        ]

    @property
    def listed(self):
        """What the open list says of each file."""
        paragraphs = (each.partition("\n    ") for each in self["what-goes-where.txt"].decode().split("\n\n"))
        return {name: " ".join(words.split()) for name, _, words in paragraphs if words}


def separations(pdf, folder, *options):
    """For each page, the four inks of each dot, in per cent."""
    (folder / "in.pdf").write_bytes(pdf)
    command = ["gs", "-q", "-dBATCH", "-dNOPAUSE", "-sDEVICE=tiff32nc", "-r40", *options]
    subprocess.run([*command, "-sOutputFile=ink.tif", "in.pdf"], cwd=folder, check=True)
    with Image.open(folder / "ink.tif") as pages:
        for number in range(pages.n_frames):
            pages.seek(number)
            yield numpy.asarray(pages) / 2.55
