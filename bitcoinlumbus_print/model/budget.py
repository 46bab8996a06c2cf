"""Limit the work that a stranger's file can cause, such as a template or a drawing.

Work is counted in steps, never timed, so a file passes or fails alike on every machine. A step
stands for about a microsecond or two of work, and for at most a few hundred bytes of memory.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class OverLimitError(Exception):
    """A limit is passed. Whoever knows the file turns this into the finding `over-limit`."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Budget:
    """A number of steps, and the message for when they are used up."""

    def __init__(self, steps: int, message: str) -> None:
        self.steps = steps
        self.message = message
        self.spent = 0

    @contextmanager
    def charged(self) -> Iterator[None]:
        """Make `spend` draw on this budget inside the block."""
        token = _CHARGED.set(self)
        try:
            yield
        finally:
            _CHARGED.reset(token)


_CHARGED: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(steps: int) -> None:
    """Count work, if possible before it is done. Raise OverLimitError if it is too much."""
    if budget := _CHARGED.get():
        budget.spent += steps
        if budget.spent > budget.steps:
            raise OverLimitError(budget.message)
