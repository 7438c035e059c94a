"""Hands tasks to an executor, and follows them."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

from .progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each worker holds a window of a few hundred megabytes, and Python's lock limits the gain.
WORKERS = min(os.cpu_count() or 1, 8)
_AHEAD = 32
# Kept between runs: PROJ can crash when threads end while others use it.
_POOLS: dict[tuple[int, int], futures.Executor] = {}


@dataclass(frozen=True)
class Work:
    executor: futures.Executor
    progress: Progress

    @classmethod
    def on(
        cls, executor: futures.Executor | None, progress: Progress, threads: int = WORKERS
    ) -> "Work":
        """Work on the caller's executor, or on threads."""
        key = threads, os.getpid()
        return cls(
            executor or _POOLS.setdefault(key, futures.ThreadPoolExecutor(threads)), progress
        )

    def part(self, start: float, end: float) -> "Work":
        return replace(self, progress=self.progress.part(start, end))

    def map(
        self, task: Callable[[Item], Result], items: Iterable[Item], count: int | None = None
    ) -> Iterator[Result]:
        """Yield the results in order, with only a few waiting at any time.

        Items that are made as they are needed come with their `count`.
        """
        count = len(items) if count is None else count  # type: ignore[arg-type]
        submitted = (self.executor.submit(task, item) for item in items)
        pending = deque(islice(submitted, _AHEAD))
        try:
            for done in range(count):
                self.progress.advance(done / count)
                while not futures.wait([pending[0]], timeout=0.1).done:
                    self.progress.check()
                result = pending.popleft().result()
                pending.extend(islice(submitted, 1))
                yield result
            self.progress.advance(1)
        finally:
            for future in pending:
                future.cancel()


def stop_threads() -> None:
    """End the threads that are kept between runs, once they are idle."""
    while _POOLS:
        _POOLS.popitem()[1].shutdown(wait=False, cancel_futures=True)


def batches(count: int, size: int) -> list[slice]:
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]
