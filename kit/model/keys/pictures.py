"""A picture that the author names, and which part of it a crop keeps."""

import re
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import ValidationInfo

from kit.findings import Code
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.key_types import LongForm
from kit.model.keys.reader import ReadBy
from kit.model.keys.values import File, NamedFile, read_file, read_line
from kit.names import did_you_mean, keyword
from kit.read.tree import Map, Node

_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "bottom": 1.0}
_MIDDLE = ("centre", "middle")
_PERCENTAGE = re.compile(r"(\d{1,3}(?:\.\d{1,6})?) ?%")


class Crop(NamedTuple):
    """Of what does not fit, the share that is cut from the left, and the share that is cut from the top."""

    across: float
    down: float


@dataclass(frozen=True)
class PictureFile(NamedFile):
    crop: Crop | None = None


def read_crop(node: Node) -> Crop:
    text = read_line(node)
    if found := _PERCENTAGE.fullmatch(text):
        share = float(found[1]) / 100
        if share > 1:
            raise Mistake(text.at, f"{text} is too large", "The most is 100%.", Code.LIMIT)
        return Crop(share, share)
    words = keyword(text).split()
    across = [_ACROSS[word] for word in words if word in _ACROSS]
    down = [_DOWN[word] for word in words if word in _DOWN]
    known = [*_ACROSS, *_DOWN, *_MIDDLE]
    if len(across) > 1 or len(down) > 1 or not words or any(word not in known for word in words):
        hint = "Write top, bottom, left, right, centre, a corner such as top left, or a percentage: 25%."
        hint = f"{did_you_mean(text, known, '')} {hint}"
        raise Mistake(text.at, f'"{text}" does not say which part to keep', hint.strip())
    return Crop(across[0] if across else 0.5, down[0] if down else 0.5)


class PictureKeys(Entry):
    """The long form of a picture."""

    short = "file"

    file: File = key(..., "Your own SVG, PNG, JPEG or WebP picture.")
    crop: Annotated[Crop | None, ReadBy(read_crop)] = key(
        None, "The part to keep where it is cropped: top, bottom, left, right, centre, or a percentage."
    )


def read_picture(node: Node, info: ValidationInfo) -> PictureFile:
    if not isinstance(node, Map):
        file = read_file(node, info)
        return PictureFile(file.path, file.text)
    keys = PictureKeys.model_validate(node, context=info.context)
    assert keys.file
    return PictureFile(keys.file.path, keys.file.text, keys.crop)


PictureKey = Annotated[PictureFile | None, LongForm(PictureKeys), ReadBy(read_picture)]
