"""Processes that each keep some things, for work that comes back to the same thing several times."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any, Generic, TypeVar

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
        self._pipes: list[Connection] = []
        for first in range(count):
            ours, theirs = context.Pipe()
            self._pipes.append(running.enter_context(ours))
            worker = context.Process(target=_serve, args=(things[first::count], ours, theirs), daemon=True)
            with theirs, suppress(OSError):
                worker.start()
                running.callback(worker.join)
                running.callback(worker.kill)

    def each(self, work: Callable[[T], R]) -> Iterator[R]:
        """The result for each thing, in order. The work and its results must pickle."""
        try:
            for pipe in self._pipes:
                pipe.send(work)
            for pipe in islice(cycle(self._pipes), self._things):
                yield pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerFailed from error


def _serve(things: Sequence[Any], other_end: "Connection", pipe: "Connection") -> None:
    other_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BaseException):
        while True:
            work = pipe.recv()
            for thing in things:
                pipe.send(work(thing))
    os._exit(0)
