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
    gappy = np.flatnonzero(np.isnan(flat.sum(0)))
    values = flat[:, gappy]
    missing = np.isnan(values)
    when = np.where(missing, np.nan, (np.array(times) - times[0]).astype(np.float32)[:, None])
    before, after = np.stack([values, when], 1), np.stack([values, when], 1)
    for i in range(1, len(values)):
        np.copyto(before[i], before[i - 1], where=missing[i])
        np.copyto(after[-1 - i], after[-i], where=missing[-1 - i])
    for i in np.flatnonzero(missing.any(1)).tolist():
        (first, start), (last, end) = before[i][:, missing[i]], after[i][:, missing[i]]
        between = first + (last - first) * (times[i] - times[0] - start) / np.maximum(
            end - start, 1e-6
        )
        flat[i, gappy[missing[i]]] = np.where(np.isnan(between), np.fmax(first, last), between)
    return flat.reshape(series.shape)
