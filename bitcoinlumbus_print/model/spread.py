"""How a job is offered more cores, without knowing of processes."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Spread(Protocol):
    """`map`, or a stand-in that starts at once, in other processes. Arguments can be pickled."""

    def __call__(self, work: Callable[[T], R], tasks: Iterable[T], /) -> Iterable[R]: ...
