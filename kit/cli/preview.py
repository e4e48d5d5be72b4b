"""`kit preview`."""

import gc
from typing import Any

import click

from kit.cli import examples
from kit.cli.options import printing_options, request_from
from kit.cli.report import say


@click.command(
    epilog=examples(
        "kit preview crypt.yaml",
        "kit preview crypt.yaml --players 4 --theme clean",
        "kit preview crypt.yaml --port 8000 --no-browser",
    )
)
@click.argument("path")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="By default, any free one."
)
@click.option(
    "--browser/--no-browser",
    "--open/--no-open",
    default=True,
    help="Open the page, or only print its address.",
)
@printing_options
def preview(path: str, port: int, browser: bool, **options: Any) -> None:
    """Show a kit in the browser, and rebuild it at each save.

    PATH is a scenario or a booklet. The page is served to this computer only. Ctrl-C stops it.
    """
    import threading
    import webbrowser

    from kit.preview.proofs import Proofs
    from kit.preview.server import serving
    from kit.preview.watch import keep_fresh
    from kit.resolve.input_files import NoSuchPath, find

    try:
        file, *others = find([path])
    except NoSuchPath as error:
        raise click.UsageError(str(error)) from None
    if others:
        raise click.UsageError(f"{path} holds several files. Name one, such as {file}.")
    gc.enable()  # unlike the other commands, this one runs for hours
    proofs = Proofs(file, request_from(**options))
    try:
        with serving(proofs, port) as address:
            say(f"Showing {file} at {address}\nSave the file to rebuild it. Ctrl-C stops.")
            if browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            keep_fresh(proofs, threading.Event())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(
            f"The preview cannot run: {error.strerror or error}. Try another --port."
        ) from None
