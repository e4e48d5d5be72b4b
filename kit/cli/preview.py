"""`kit preview`."""

import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kit.cli import examples
from kit.cli.options import printing_options, request_from
from kit.cli.report import say

if TYPE_CHECKING:
    from kit.preview.folder import Folder


@click.command(
    epilog=examples(
        "kit preview  # this folder's scenarios, or a new one",
        "kit preview crypt.yaml",
        "kit preview crypt.yaml --players 4 --theme clean",
        "kit preview club/ --port 8000 --no-browser",
    )
)
@click.argument("path", default=".")
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="By default, the same one for the same PATH."
)
@click.option(
    "--browser/--no-browser",
    "--open/--no-open",
    default=True,
    help="Open the page, or only print its address.",
)
@printing_options
def preview(path: str, port: int | None, browser: bool, **options: Any) -> None:
    """Write a scenario in the browser, see its pages, and print them.

    PATH is a scenario, a booklet or a folder. The page is served to this computer only. Ctrl-C stops it.
    """
    import threading
    import time
    import webbrowser

    from kit.preview.web.server import serving

    folder, request = _folder(path), request_from(**options)
    gc.enable()  # unlike the other commands, this one runs for hours
    sys.setswitchinterval(0.001)  # so that a build does not hold up the answers to typing
    try:
        with serving(folder, request, port) as address:
            say(f"Showing {folder.named or folder.path} at {address}\nLeave this running. Ctrl-C stops it.")
            if browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            while True:
                time.sleep(60)  # on Windows, Ctrl-C would not end a wait for an event
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(
            f"The preview cannot run: {error.strerror or error}. Try another --port."
        ) from None


def _folder(name: str) -> "Folder":
    from kit.preview.folder import Folder, is_bundled
    from kit.resolve.input_files import NoSuchPath, find

    if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return Folder(Path(name))
    try:
        [file] = find([name])
    except NoSuchPath as error:
        raise click.UsageError(str(error)) from None
    return Folder(Path() if is_bundled(file) else file.parent, file)
