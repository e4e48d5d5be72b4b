"""What ships with the program: fonts, icons, templates and scenarios."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parent


def bundled(folder: str) -> Path:
    """`templates` or `scenarios`: inside the package in a wheel, beside it in a checkout."""
    inside = ASSETS.parent / folder
    return inside if inside.is_dir() else ASSETS.parent.parent / folder
