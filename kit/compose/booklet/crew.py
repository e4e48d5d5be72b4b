"""Processes that each keep some things, for work that comes back to the same thing several times."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from kit.parallel import start_worker

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")


class WorkerFailed(Exception):
    """What it kept is lost. Done again on one core, the work raises its own error, if it has one."""


class Crew(Generic[T]):
    """The processes are forked, so the things need not pickle. They end when `running` is closed."""

    def __init__(self, things: Sequence[T], count: int, running: ExitStack) -> None:
        from multiprocessing import get_context

        context: Any = get_context("fork")
        self._things = len(things)
        self._orders: list[Connection] = []
        self._results: list[Connection] = []
        for first in range(count):
            # A two-way pipe would be a socket, and a build opens none.
            take_order, give_order = context.Pipe(duplex=False)
            take_result, give_result = context.Pipe(duplex=False)
            self._orders.append(running.enter_context(give_order))
            self._results.append(running.enter_context(take_result))
            serve = partial(_serve, things[first::count], take_order, give_result)
            start_worker(context, serve, [take_order, give_result], [give_order, take_result], running)

    def each(self, work: Callable[[T], R]) -> Iterator[R]:
        """The result for each thing, in order. The work and its results must pickle."""
        try:
            for pipe in self._orders:
                pipe.send(work)
            for pipe in islice(cycle(self._results), self._things):
                yield pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerFailed from error


def _serve(things: Sequence[Any], orders: "Connection", results: "Connection") -> None:
    while True:
        work = orders.recv()
        for thing in things:
            results.send(work(thing))
