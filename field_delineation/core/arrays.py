"""Small array idioms, most for data that comes in runs of unequal length."""

import numpy as np


def starts(lengths: np.ndarray) -> np.ndarray:
    return np.cumsum(lengths) - lengths


def owners(lengths: np.ndarray) -> np.ndarray:
    """Return, for each element of runs laid end to end, the number of its run."""
    return np.repeat(np.arange(len(lengths)), lengths)


def ranges(firsts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Return several `arange`s, end to end."""
    return np.arange(lengths.sum()) + np.repeat(firsts - starts(lengths), lengths)


def take_runs(values: np.ndarray, firsts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Return some runs end to end, a part at a time: their indices can outweigh the values."""
    parts = (slice(at, at + 50_000) for at in range(0, len(firsts), 50_000))
    return np.concatenate([values[:0], *(values[ranges(firsts[p], lengths[p])] for p in parts)])


def sum_by(groups: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Add up the rows of a table that are in the same group."""
    sums = np.empty((count, values.shape[1]))
    for column, weights in enumerate(values.T):
        sums[:, column] = np.bincount(groups, weights, count)
    return sums


def max_by(groups: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Return the largest of each group's values, or zero."""
    largest = np.zeros(count)
    np.maximum.at(largest, groups, values)
    return largest


def ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    """Divide, giving zero where there is nothing to divide by."""
    top, bottom = np.broadcast_arrays(top, bottom)
    return np.divide(top, bottom, out=np.zeros(top.shape), where=bottom > 0)


def nan_to_zero(values: np.ndarray) -> np.ndarray:
    """Several times as quick as `nan_to_num`."""
    zeros = np.zeros(values.shape[-1], values.dtype)
    return np.fmax(values, zeros) + np.fmin(values, zeros)
