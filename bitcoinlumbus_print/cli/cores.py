"""The one way in which the command line uses a second core. No job starts a process itself."""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
_WORKERS = 2
# A kit is many small objects with hardly a cycle: collecting them often takes a tenth of a run.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def collect_garbage_rarely() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def on_two_cores(work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
    """Do what `map` does, in two new processes. Only a few results wait in memory at a time."""
    tasks = iter(tasks)
    first = list(islice(tasks, _WORKERS))
    if len(first) < _WORKERS or (os.cpu_count() or 1) < _WORKERS:
        yield from map(work, chain(first, tasks))
        return
    import multiprocessing
    from multiprocessing.pool import AsyncResult

    with multiprocessing.get_context("spawn").Pool(_WORKERS, _start_worker) as pool:
        running: deque[AsyncResult[R]] = deque()
        for task in chain(first, tasks):
            running.append(pool.apply_async(work, (task,)))
            if len(running) > _WORKERS:
                yield running.popleft().get()
        while running:
            yield running.popleft().get()


def _start_worker() -> None:
    # Ctrl-C is for the parent, which ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_garbage_rarely()
