"""Tell the page what a long call is doing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count

# It takes a stage, and the share of it that is done if that is known.
Listener = Callable[[str, float | None], None]
listener: ContextVar[Listener] = ContextVar("listener", default=lambda _stage, _share: None)


def report(stage: str, share: float | None = None) -> None:
    listener.get()(stage, share)


@contextmanager
def painting(_label: str, pages: int) -> Iterator[Callable[[], None]]:
    """Report each page that a build paints."""
    done = count(1)
    yield lambda: report("painting", next(done) / pages)
