"""The one way in which the command line uses a second core. No job starts a process itself."""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import TypeVar

import click

from bitcoinlumbus_print.model.spread import Spread

T = TypeVar("T")
R = TypeVar("R")
_WORKERS = 2
# A kit is many small objects with hardly a cycle: collecting them often takes a tenth of a run.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def collect_garbage_rarely() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def second_core() -> Iterator[Spread]:
    """Yield a `map` that works in other processes. They start with its first task."""
    with ExitStack() as pools:

        def map_elsewhere(work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
            import multiprocessing

            tasks = iter(tasks)
            if not (first := list(islice(tasks, _WORKERS))):
                return iter(())
            spawning = multiprocessing.get_context("spawn")
            pool = pools.enter_context(spawning.Pool(len(first), _start_worker))
            running = deque(pool.apply_async(work, (task,)) for task in first)

            def results() -> Iterator[R]:
                # Only a few results wait in memory at a time.
                for task in tasks:
                    running.append(pool.apply_async(work, (task,)))
                    yield running.popleft().get()
                while running:
                    yield running.popleft().get()

            return results()

        yield map_elsewhere if (os.cpu_count() or 1) > 1 else map


def _start_worker() -> None:
    # Ctrl-C is for the parent, which ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_garbage_rarely()


def spread() -> Spread:
    """Return what `main` gave this run. Commands that are run inside another program get `map`."""
    given: Spread | None = click.get_current_context().obj
    return given or map
