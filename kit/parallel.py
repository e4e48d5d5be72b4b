"""Long work shared among the machine's cores. The results are those that one core would give."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

# A forked process starts at once. A spawned one must import kit, and unpickle its work.
START = "fork" if sys.platform == "linux" else "spawn"
# Seconds of work after which others are started, if at least as much again is left.
PATIENCE = {"fork": 0.15, "spawn": 1.5}
_MOST = 4


def map_in_parallel(work: Callable[[T], R], tasks: Sequence[T]) -> Generator[R, None, None]:
    """Each task's result, in order. The work, the tasks and the results must all pickle."""
    spent = 0.0
    for done, task in enumerate(tasks):
        if count := workers_wanted(spent, done, len(tasks) - done):
            yield from _in_others(work, tasks[done:], count)
            return
        start = time.perf_counter()
        result = work(task)
        spent += time.perf_counter() - start
        yield result


def workers_wanted(spent: float, done: int, left: int) -> int:
    """How many processes to start for the tasks that are left, after so many seconds. None, or several."""
    if spent <= PATIENCE[START] or left < done:
        return 0
    count = min(left, _cores())
    return count if count > 1 else 0


def _cores() -> int:
    from multiprocessing import parent_process

    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return 1 if parent_process() else min(usable, _MOST)


def _in_others(work: Callable[[T], R], tasks: Sequence[T], count: int) -> Iterator[R]:
    from multiprocessing import get_context

    context: Any = get_context(START)
    with ExitStack() as running:
        pipes = []
        for first in range(count):
            reader, writer = context.Pipe(duplex=False)
            pipes.append(running.enter_context(reader))
            share = work, tasks[first::count]
            # Handed over as bytes, it is unpickled only once that process can fail quietly.
            given = share if START == "fork" else pickle.dumps(share)
            start_worker(context, partial(_serve, given, writer), [writer], [reader], running)
        for task, pipe in zip(tasks, cycle(pipes)):
            try:
                result = pipe.recv()
            except (EOFError, OSError):
                # That process has failed. Done here, the task raises its error as it would on one core.
                result = work(task)
            yield result


def _serve(share: Any, writer: "Connection") -> None:
    work, tasks = pickle.loads(share) if isinstance(share, bytes) else share
    for task in tasks:
        writer.send(work(task))


def start_worker(
    context: Any,
    serve: Callable[[], None],
    its_ends: "Sequence[Connection]",
    our_ends: "Sequence[Connection]",
    running: ExitStack,
) -> None:
    """It ends when `running` is closed. If it fails, or cannot start, its pipes close."""
    worker = context.Process(target=_serve_quietly, args=(serve, our_ends), daemon=True)
    with ExitStack() as handed_over, suppress(OSError):
        for end in its_ends:
            handed_over.enter_context(end)
        worker.start()
        running.callback(worker.join)
        running.callback(worker.kill)


def _serve_quietly(serve: Callable[[], None], other_ends: "Sequence[Connection]") -> None:
    for end in other_ends:
        end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BaseException):
        serve()
    os._exit(0)
