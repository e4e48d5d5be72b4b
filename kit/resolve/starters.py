"""The text of a new file, which builds as it is."""

import re
from pathlib import Path

from kit.assets import bundled
from kit.names import is_reserved, slug
from kit.read.yaml.line_fixes import in_quotes
from kit.resolve.input_files import find, is_scenario

_TITLE = re.compile(r"^title:.*$", re.MULTILINE)


def starter(kind: str) -> Path:
    """`kind` is scenario or booklet."""
    return bundled("templates") / "new" / f"{kind}.yaml"


def bundled_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in find(()) if is_scenario(path)}


def retitled_text(model: Path, title: str) -> str:
    return _TITLE.sub(lambda _: f"title: {as_yaml(title)}", model.read_text(encoding="utf-8"), count=1)


def file_stem(title: str) -> str:
    return f"{slug(title)}-scenario" if is_reserved(slug(title)) else slug(title)


def as_yaml(text: str) -> str:
    return text if re.fullmatch(r"\w[\w .,'’!?()-]*", text) else in_quotes(text)
