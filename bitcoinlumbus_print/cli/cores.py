"""Give the command line a second core, and collect garbage rarely. No job starts a process.

Workers are subprocesses: multiprocessing would fork, or run the calling script again in each.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import islice
from typing import Any, TypeVar

import click

from bitcoinlumbus_print.model.spread import Spread

T = TypeVar("T")
R = TypeVar("R")
_WORKERS = 2
# A kit is many small objects with hardly a cycle: collecting them often takes a tenth of a run.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
# A task is read as bytes first, so that the sender need not wait for the imports that it brings.
_WORKER = f"""
import gc, pickle, sys
gc.set_threshold({_OBJECTS_BETWEEN_COLLECTIONS})
while True:
    sys.path[:], task = pickle.load(sys.stdin.buffer)
    pickle.dump(pickle.loads(task)(), sys.stdout.buffer)
    sys.stdout.buffer.flush()
"""


def collect_garbage_rarely() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def spread() -> Spread:
    """Return the `map` that `main` gave this run, or the plain one inside another program."""
    given: Spread | None = click.get_current_context().obj
    return given or map


@contextmanager
def second_core() -> Iterator[Spread]:
    """Yield a `map` that works in other processes. They end with the block."""
    with ExitStack() as workers:

        def map_elsewhere(work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
            calls = (partial(work, task) for task in tasks)
            busy = deque(workers.enter_context(_Worker(call)) for call in islice(calls, _WORKERS))
            return _results(busy, calls)

        yield map_elsewhere if (os.cpu_count() or 1) > 1 else map


class _Worker:
    """A process that does one task at a time. If it fails, the task is done here instead."""

    def __init__(self, task: Callable[[], Any]) -> None:
        pipe, silence = subprocess.PIPE, subprocess.DEVNULL
        command = [sys.executable, "-P", "-c", _WORKER]
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=silence)
        self.start(task)

    def __enter__(self) -> "_Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def start(self, task: Callable[[], Any]) -> None:
        assert self._process.stdin
        self._task = task
        with suppress(OSError):
            pickle.dump((sys.path, pickle.dumps(task)), self._process.stdin)
            self._process.stdin.flush()

    def result(self) -> Any:
        assert self._process.stdout
        with suppress(EOFError, pickle.UnpicklingError):
            return pickle.load(self._process.stdout)
        self._process.kill()
        # This raises the task's own error, if that is what ended the process.
        return self._task()


def _results(busy: deque[_Worker], waiting: Iterator[Callable[[], R]]) -> Iterator[R]:
    """Yield the results in the order of the tasks. No more than one a worker waits in memory."""
    while busy:
        worker, task = busy.popleft(), next(waiting, None)
        result = worker.result()
        if task:
            worker.start(task)
            busy.append(worker)
        yield result
