"""Fills gaps in time."""

from collections.abc import Sequence

import numpy as np


def fill_gaps(series: np.ndarray, times: Sequence[float]) -> np.ndarray:
    """Interpolate linearly along the first axis, in place; the ends repeat the nearest value.

    A pixel that was never seen stays NaN.

    >>> fill_gaps(np.array([[np.nan], [1.0], [np.nan], [5.0]]), [0, 10, 15, 30]).ravel()
    array([1., 1., 2., 5.])
    """
    flat = series.reshape(len(series), -1)
    days = (np.array(times) - times[0]).astype(np.float32)
    gaps = [np.flatnonzero(np.isnan(layer)) for layer in flat]
    # Backwards, each gap takes the next value that was seen, and notes its day.
    seen_on, ends = np.empty(flat.shape[1], np.float32), [np.full(len(gaps[-1]), days[-1])]
    for i in reversed(range(len(flat) - 1)):
        seen_on[:] = days[i + 1]
        seen_on[gaps[i + 1]] = ends[-1]
        flat[i, gaps[i]] = flat[i + 1, gaps[i]]
        ends.append(seen_on[gaps[i]])
    # Forwards, the day before is filled already, and so lies on the same line.
    for i, end in enumerate(ends[-2::-1], 1):
        first, last = flat[i - 1, gaps[i]], flat[i, gaps[i]]
        step = (last - first) * (days[i] - days[i - 1]) / np.maximum(end - days[i - 1], 1e-6)
        flat[i, gaps[i]] = np.where(np.isnan(step), first, first + step)
    return flat.reshape(series.shape)
