"""Small array idioms for data that comes in runs of unequal length."""

import numpy as np


def starts(lengths: np.ndarray) -> np.ndarray:
    return np.cumsum(lengths) - lengths


def owners(lengths: np.ndarray) -> np.ndarray:
    """Return, for each element of runs laid end to end, the number of its run."""
    return np.repeat(np.arange(len(lengths)), lengths)


def ranges(firsts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Return several `arange`s, end to end."""
    return np.arange(lengths.sum()) + np.repeat(firsts - starts(lengths), lengths)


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
