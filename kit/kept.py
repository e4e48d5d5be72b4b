"""Work that the preview keeps from one build to the next, in memory. A plain build keeps nothing."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TypeVar, cast

T = TypeVar("T")

_BUILDS_KEPT = 3  # so that undoing an edit costs nothing


class Superseded(Exception):
    """There is newer text, so this build is not wanted."""


class Same:
    """Part of a key that stands for this very object."""

    def __init__(self, held: object) -> None:
        self.held = held

    def __hash__(self) -> int:
        return id(self.held)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.held is self.held


@dataclass(eq=False)
class _Result:
    value: object = None
    used_in: int = 0  # the number of a build
    inner: "list[_Result]" = field(default_factory=list)  # those that it was made from
    # The files that it was read from, each with its text then, and what gives its text now.
    inputs: dict[Hashable, tuple[str, Callable[[], str | None]]] = field(default_factory=dict)
    may_be_kept: bool = True


class Store:
    """What the builds of one kit have kept."""

    def __init__(self) -> None:
        self.results: dict[Hashable, _Result] = {}
        self.finished = 0

    def sweep(self) -> None:
        """When a build is finished, forget what none of the last few has used."""
        self.finished += 1
        oldest = self.finished - _BUILDS_KEPT
        self.results = {key: result for key, result in self.results.items() if result.used_in >= oldest}


@dataclass
class Keeper:
    """One build's use of a store."""

    store: Store
    is_superseded: bool = False
    is_hasty: bool = False  # see `roughly_kept`
    was_rough: bool = False
    scratch: dict[Hashable, object] = field(default_factory=dict)
    making: list[_Result] = field(default_factory=list)

    @contextmanager
    def keeping(self) -> Iterator[None]:
        token = _keeper.set(self)
        try:
            yield
        finally:
            _keeper.reset(token)


_keeper: ContextVar[Keeper | None] = ContextVar("keeper", default=None)


def is_keeping() -> bool:
    return _keeper.get() is not None


def kept(key: Callable[[], Hashable], make: Callable[[], T]) -> T:
    """What `make` gives. The key must hold all that this depends on but the files it reads; or be None."""
    keeper = _keeper.get()
    if keeper is None or (known_by := key()) is None:
        return make()
    result = keeper.store.results.get(known_by)
    if result is None or any(once_a_build(name, now) != then for name, (then, now) in result.inputs.items()):
        result = _make(keeper, known_by, make)
    return cast(T, _use(keeper, result))


def roughly_kept(key: Callable[[], Hashable], make: Callable[[], T]) -> T:
    """For a key that holds only most of it. That will do for a first look at the page in view."""
    keeper = _keeper.get()
    if keeper is None:
        return make()
    known_by = "rough", key()
    if keeper.is_hasty and (result := keeper.store.results.get(known_by)):
        keeper.was_rough = True
        return cast(T, result.value)
    return cast(T, _use(keeper, _make(keeper, known_by, make)))


def once_a_build(key: Hashable, make: Callable[[], T]) -> T:
    keeper = _keeper.get()
    if keeper is None:
        return make()
    if key not in keeper.scratch:
        keeper.scratch[key] = make()
    return cast(T, keeper.scratch[key])


def note_input(name: Hashable, text: str, now: Callable[[], str | None]) -> None:
    """What is being made holds only while `now` gives this text."""
    if keeper := _keeper.get():
        for result in keeper.making:
            result.inputs[name] = text, now


def do_not_keep() -> None:
    """What is being made has had a side effect, which a later build must have too."""
    if keeper := _keeper.get():
        for result in keeper.making:
            result.may_be_kept = False


def _make(keeper: Keeper, key: Hashable, make: Callable[[], object]) -> _Result:
    if keeper.is_superseded:
        raise Superseded
    keeper.making.append(result := _Result())
    try:
        result.value = make()
    finally:
        keeper.making.pop()
    if result.may_be_kept:
        keeper.store.results[key] = result
    return result


def _use(keeper: Keeper, result: _Result) -> object:
    if keeper.making:
        keeper.making[-1].inner.append(result)
        keeper.making[-1].inputs |= result.inputs
    waiting = [result]
    for each in waiting:
        each.used_in = keeper.store.finished
        waiting += each.inner
    return result.value
