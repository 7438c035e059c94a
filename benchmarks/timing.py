"""How long work takes."""

import statistics
import time
from collections.abc import Callable

_ENOUGH_S = 6


def seconds(work: Callable[[], object]) -> float:
    """Return the median of three runs, or of fewer once they have taken long."""
    times: list[float] = []
    while len(times) < 3 and sum(times) < _ENOUGH_S:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)
