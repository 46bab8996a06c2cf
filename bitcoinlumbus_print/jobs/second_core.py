"""Work that may run beside the rest, in a copy of this process."""

import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")


@contextmanager
def on_second_core(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Yields a function that waits for the result. Whatever else `work` changes may be lost.

    Only Linux copies a process safely, and only one without threads. Otherwise, and if the copy
    fails, the work is done here when it is asked for, so its errors are raised as usual.
    """
    is_worker = multiprocessing.current_process().daemon
    if sys.platform != "linux" or threading.active_count() > 1 or is_worker:
        yield work
        return
    receiver, sender = multiprocessing.Pipe(duplex=False)

    def answer() -> None:
        receiver.close()
        with suppress(BaseException):
            sender.send(work())

    copy = multiprocessing.get_context("fork").Process(target=answer)
    copy.start()
    sender.close()
    try:
        yield lambda: _received(receiver, work)
    finally:
        copy.kill()
        copy.join()
        receiver.close()


def _received(receiver: "Connection", work: Callable[[], T]) -> T:
    with suppress(EOFError, OSError):
        result: T = receiver.recv()
        return result
    return work()
