"""Hands tasks to an executor, and follows them."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import TypeVar

from .progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each worker holds a window of a few hundred megabytes, and Python's lock limits the gain.
WORKERS = min(os.cpu_count() or 1, 8)
_AHEAD = 32


@dataclass(frozen=True)
class Work:
    executor: futures.Executor
    progress: Progress

    def part(self, start: float, end: float) -> "Work":
        return replace(self, progress=self.progress.part(start, end))

    def map(self, task: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """Yield the results in order, with only a few waiting at any time."""
        submitted = (self.executor.submit(task, item) for item in items)
        pending = deque(islice(submitted, _AHEAD))
        try:
            for done in range(len(items)):
                self.progress.advance(done / len(items))
                while not futures.wait([pending[0]], timeout=0.1).done:
                    self.progress.check()
                result = pending.popleft().result()
                pending.extend(islice(submitted, 1))
                yield result
            self.progress.advance(1)
        finally:
            for future in pending:
                future.cancel()


@contextmanager
def working(
    executor: futures.Executor | None, progress: Progress, threads: int = WORKERS
) -> Iterator[Work]:
    """Work on the caller's executor, or on threads."""
    yield Work(executor or _pool(threads, os.getpid()), progress)


@cache
def _pool(threads: int, process: int) -> futures.Executor:
    """Kept for the life of the process: PROJ can crash when threads end while others use it."""
    return futures.ThreadPoolExecutor(threads)


def batches(count: int, size: int) -> list[slice]:
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]
