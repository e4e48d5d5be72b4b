"""The files that pictures in prose name."""

from pathlib import Path
from urllib.parse import unquote

from kit.findings import InputError
from kit.model.keys.entry import Mistake
from kit.model.keys.pictures import PictureFile, read_crop
from kit.read.files import locate
from kit.read.tree import Text


def prose_picture(name: Text, crop: str, root: Path) -> PictureFile:
    try:
        path = locate(name, name.at, root)
    except InputError:
        if unquote(name) == name:
            raise
        path = locate(unquote(name), name.at, root)  # Markdown editors write a space as %20
    try:
        return PictureFile(path, name, read_crop(Text.placed(crop, name.at)) if crop else None)
    except Mistake as mistake:
        raise InputError(mistake.finding) from None
