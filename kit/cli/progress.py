"""A progress bar for work that turns out to be long."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kit.cli.report import harmless

_PATIENCE = 1.0  # seconds

# A process forked while the bar's thread is importing would wait for ever for the same modules.
_importing = threading.Lock()
if sys.platform == "linux":
    os.register_at_fork(
        before=_importing.acquire, after_in_parent=_importing.release, after_in_child=_importing.release
    )


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function to call with what is being done, and how many of how many are finished."""
    state = ("reading", 0, 1)
    steps = 0
    finished = threading.Event()

    def show(doing: str, done: int, total: int) -> None:
        nonlocal state, steps
        state, steps = (doing, done, total), steps + 1 if doing == state[0] else 1

    def draw() -> None:
        if finished.wait(_PATIENCE):
            return
        with _importing:
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
        with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
            task = bar.add_task("", total=None)
            while not finished.is_set():
                doing, done, total = state
                label = harmless(f"{doing}, page {steps}" if steps > 1 else doing)
                bar.update(
                    task, description=label, completed=done, total=total if total > 1 else None, refresh=True
                )
                finished.wait(0.15)

    drawer = threading.Thread(target=draw, daemon=True)
    if sys.stderr and sys.stderr.isatty():
        drawer.start()
    try:
        yield show
    finally:
        finished.set()
        if drawer.is_alive():
            drawer.join()
