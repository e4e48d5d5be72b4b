"""`kit build`."""

import gc
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kit.cli import examples
from kit.cli.options import printing_options, request_from
from kit.cli.progress import progress

if TYPE_CHECKING:
    from kit.compose.plans import Plan, Request
    from kit.findings import Finding
    from kit.output_folder import StagedFolder

_MOST_NOTES = 10


@click.command(
    epilog=examples(
        "kit build  # the bundled scenarios and their booklet",
        "kit build crypt.yaml --paper letter",
        "kit build dragonslayer --players 4 --tables 3",
        "kit build club/ --only cards,tokens --ink low -o print",
    )
)
@click.argument("paths", nargs=-1)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), default="output", help="Where kits go: output."
)
@printing_options
def build(paths: tuple[str, ...], output: Path, **options: Any) -> None:
    """Check scenarios and booklets, then write each one's kit.

    A PATH is a file, a folder or a bundled scenario's name.
    """
    _build(paths, output, request_from(**options))


def _build(paths: Sequence[str], output: Path, request: "Request") -> None:
    from kit.cli.report import count_noun, print_findings
    from kit.output_folder import StagedFolder
    from kit.parallel import map_in_parallel

    findings: list[Finding] = []
    # No kit moves into its folder until every one has been made.
    with ExitStack() as waiting, progress() as show:
        kits = _plans(paths, request, show)
        gc.freeze()  # the plans last to the end, so no collection need look at them
        staged_folders = [
            waiting.enter_context(StagedFolder(output / kit.folder, not request.only)) for kit in kits
        ]
        for done, kit in enumerate(kits):
            kit.on_page = partial(_on_page, show, kit.folder, done, len(kits))
        with closing(map_in_parallel(_write, list(zip(kits, staged_folders, strict=True)))) as results:
            for kit, staged, (filled, found) in zip(kits, staged_folders, results, strict=True):
                kit.on_page("done")
                staged.adopt(filled)
                findings += kit.checked + found
        StagedFolder.move_in_together(staged_folders)
    notes = [finding for finding in findings if finding.severity == "note"]
    print_findings([finding for finding in findings if finding.severity != "note"] + notes[:_MOST_NOTES])
    if notes[_MOST_NOTES:]:
        click.echo(f"`kit check` lists {count_noun(len(notes) - _MOST_NOTES, 'more note')}.\n")
    for staged in staged_folders:
        names = [str(path) for path in staged.written]
        click.echo("\n".join(f"wrote {name}" for name in names) or f"{staged.folder}: nothing to print")


def _on_page(show: Callable[[str, int, int], None], kit: str, done: int, total: int, piece: str) -> None:
    show(f"{kit}: {piece}", done, total)


def _write(task: "tuple[Plan, StagedFolder]") -> "tuple[StagedFolder, list[Finding]]":
    from kit.build import files, outputs

    kit, staged = task
    gc.collect(0)  # what the kit before left behind
    for made in outputs(kit):
        for name, data in files(kit, made):
            staged.write(name, data)
            kit.on_page(getattr(made, "name", "pictures"))
    return staged, kit.found_in_drawing


def _plans(paths: Sequence[str], request: "Request", show: Callable[[str, int, int], None]) -> "list[Plan]":
    """Every file is checked before any is built, so that all their errors are reported at once."""
    from kit.build import plan
    from kit.compose.plans import BadRequest
    from kit.findings import InputError, has_errors
    from kit.resolve.input_files import NoSuchPath, find

    try:
        inputs = find(paths)
    except NoSuchPath as error:
        raise click.UsageError(str(error)) from None
    _need_own_folders(inputs, [path.stem for path in inputs])
    kits, findings = [], []
    for done, path in enumerate(inputs):
        show(f"checking {path.name}", done, len(inputs))
        try:
            kits.append(plan(path, replace(request, all_cores=True)))
            findings += kits[-1].findings
        except InputError as refused:
            from kit.check.remaining import with_remaining

            findings += with_remaining(refused, path, request.root)
        except BadRequest as error:
            raise click.UsageError(str(error)) from None
    if has_errors(findings):
        raise InputError(*findings)
    _need_own_folders(inputs, [kit.folder for kit in kits])
    return kits


def _need_own_folders(inputs: Sequence[Path], folders: Sequence[str]) -> None:
    taken: dict[str, Path] = {}
    for path, folder in zip(inputs, folders, strict=True):
        if (other := taken.setdefault(folder.casefold(), path)) is not path:
            raise click.UsageError(f"{other} and {path} would both be written to {folder}/. Rename one.")
