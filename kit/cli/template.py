"""`kit template`."""

from pathlib import Path

import click

from kit.cli import examples
from kit.cli.report import say
from kit.names import did_you_mean, slug

_KINDS = ("*.xml", "themes/*.yaml", "words.yaml", "languages/*.yaml")


@click.command(
    epilog=examples(
        "kit template  # list them",
        "kit template card  # writes templates/card.xml",
        "kit build crypt.yaml --templates templates  # use your copy",
        "kit template scifi .  # a theme to change, for --theme scifi.yaml",
        "kit template words .  # the fixed words, to translate",
        "kit template de .  # the German ones, to change",
    )
)
@click.argument("name", required=False)
@click.argument(
    "folder", metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path), default="templates"
)
def template(name: str | None, folder: Path) -> None:
    """Copy a built-in template, a theme or the fixed words, to change them.

    It goes to DIR, or else to templates/. No file is ever overwritten.
    """
    from kit.assets import bundled
    from kit.output_folder import create

    source = bundled("templates")
    known = {path.stem: path for kind in _KINDS for path in sorted(source.glob(kind))}
    if name is None:
        for stem, path in known.items():
            say(f"{stem:20}{_purpose(path)}".rstrip())
        return
    if not (original := known.get(slug(Path(name).stem))):
        hint = did_you_mean(name, known, "`kit template` lists them.")
        raise click.BadParameter(f'There is no template "{name}". {hint}', param_hint="NAME")
    copy = folder / original.name
    create(copy, original.read_bytes())
    option = (
        f"--templates {_as_argument(folder)}" if copy.suffix == ".xml" else f"--theme {_as_argument(copy)}"
    )
    use = f"add {option} to kit build or kit preview"
    if copy.stem == "words" or original.parent.name == "languages":
        use = f"name it in your scenario, as `system: {copy.as_posix()}`"
    if original.parent.name == "languages":
        use += f", beside `language: {copy.stem}`"
    say(f"wrote {copy}\nTo use it, {use}.")


def _as_argument(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _purpose(path: Path) -> str:
    """The first sentence of its opening comment."""
    first = path.read_text(encoding="utf-8").partition("\n")[0]
    said = first.strip("{#-} ").partition(". ")[0].rstrip(".") if first.startswith(("{#", "#")) else ""
    return f"Theme. {said}" if path.parent.name == "themes" else said
