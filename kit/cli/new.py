"""`kit new`."""

import re
from pathlib import Path

import click

from kit.cli import examples
from kit.cli.report import say
from kit.names import as_typed, did_you_mean, is_reserved, on_disk, slug

_FILES = (".yaml", ".yml")


@click.command(
    epilog=examples(
        'kit new "The Old Mill"  # writes the-old-mill.yaml',
        "kit new wyrm --from dragonslayer  # starts from a bundled scenario",
        'kit new "Club Night" --booklet  # gathers the scenarios of this folder',
    )
)
@click.argument("name")
@click.option("--from", "model", metavar="SCENARIO", help="Start from this bundled scenario.")
@click.option("--booklet", is_flag=True, help="Start a booklet.")
def new(name: str, model: str | None, booklet: bool) -> None:
    """Start a scenario that builds as it is.

    NAME is its title, or the file to write. No file is ever overwritten.
    """
    from kit.findings import InputError
    from kit.output_folder import create
    from kit.resolve.input_files import NoSuchPath, find, is_scenario
    from kit.resolve.starters import as_yaml, bundled_scenarios, retitled_text, starter

    if model and booklet:
        raise click.UsageError("Choose --from or --booklet, not both.")
    path, title = _file_and_title(name)
    shipped = bundled_scenarios()
    if model and slug(model) not in shipped:
        hint = did_you_mean(model, shipped, f"Choose from: {', '.join(shipped)}.")
        raise click.BadParameter(f'There is no bundled scenario "{model}". {hint}', param_hint="--from")
    start = shipped[slug(model)] if model else starter("booklet" if booklet else "scenario")
    text = retitled_text(start, title)
    if booklet:
        try:
            beside = [
                each.name
                for each in find([str(path.parent)])
                if each.parent == path.parent and is_scenario(each)
            ]
        except (NoSuchPath, InputError):
            beside = []
        text += "".join(f"  - {as_yaml(as_typed(each))}\n" for each in beside or shipped)
    create(path, text.encode("utf-8", "surrogateescape"))
    typed = f'"{path}"' if " " in str(path) else path
    say(f"wrote {path}\n\nThen:")
    say(f"  kit preview {typed}   opens it in your browser\n  kit build {typed}     writes its kit")


def _file_and_title(name: str) -> tuple[Path, str]:
    """The file to write, and the title to give it."""
    from kit.resolve.starters import file_stem

    typed = Path(name)
    is_file = typed.suffix.lower() in _FILES
    title = " ".join(as_typed(typed.stem if is_file else typed.name).split())
    if not slug(title):
        raise click.BadParameter("Give it a name with a letter or a digit in it.", param_hint="NAME")
    if is_file and is_reserved(typed.stem):
        raise click.BadParameter(
            f"Windows cannot have a file called {typed.name}. Choose another name.", param_hint="NAME"
        )
    path = typed if is_file else typed.with_name(on_disk(f"{file_stem(title)}.yaml"))
    if title.islower():
        title = " ".join(word.capitalize() for word in re.split("[-_ ]+", title)).strip()
    return path, title
