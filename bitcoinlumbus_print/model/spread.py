"""How a job is offered more cores, without knowing of processes."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Spread(Protocol):
    """A function like `map`. It may start at once in other processes, and pickle its arguments."""

    def __call__(self, work: Callable[[T], R], tasks: Iterable[T], /) -> Iterable[R]: ...
