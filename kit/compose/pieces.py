"""The pieces of a kit, in the order in which kit.pdf holds them."""

from collections.abc import Callable, Iterator
from importlib import import_module

from kit.compose.job import Job
from kit.compose.outputs import Output

# Each is a module beside this one, imported only when it is built.
PIECES = ("handout", "board", "flow", "cards", "tokens", "aids", "mats", "templates")
_MODULES = {"templates": "measures"}


def outputs(piece: str, job: Job) -> Iterator[Output]:
    make: Callable[[Job], Iterator[Output]] = import_module(
        f"kit.compose.{_MODULES.get(piece, piece)}"
    ).outputs
    return make(job)
