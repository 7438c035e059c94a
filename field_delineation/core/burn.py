"""Which pixels polygons cover: those whose centres lie inside."""

import numpy as np

from .arrays import owners, ranges
from .grid import Grid, apply
from .polygons import ring_points

# Outlines often run right through centres, where a reprojection's rounding would choose the side.
_CENTRE = np.array([0.5013, 0.5003])


def runs(shapes: np.ndarray, grid: Grid) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return runs along rows: the polygon, the first pixel and the one past the last.

    Pixels are counted row after row, and the runs come in that order.
    """
    points, ring, owner = ring_points(shapes)
    x, y = (apply(~grid.transform, points) - _CENTRE).T
    edge = np.flatnonzero(ring[1:] == ring[:-1])
    # Taken downwards, an edge crosses each row at the same place for both its polygons.
    upper, lower = edge + (y[edge] > y[edge + 1]), edge + (y[edge] <= y[edge + 1])
    first, stop = (np.ceil(y[end].clip(0, grid.height)).astype(np.int64) for end in (upper, lower))
    crossing, row = owners(stop - first), ranges(first, stop - first)
    upper, lower = upper[crossing], lower[crossing]
    at = x[upper] + (x[lower] - x[upper]) * (row - y[upper]) / (y[lower] - y[upper])
    places = grid.height * grid.width + 1
    pixel = row * grid.width + np.ceil(at.clip(0, grid.width)).astype(np.int64)
    shape, pixel = np.divmod(np.sort(owner[ring[upper]] * places + pixel), places)
    start, end = pixel[::2], pixel[1::2]
    order = np.flatnonzero(end > start)
    order = order[np.argsort(start[order], kind="stable")]
    return shape[::2][order], start[order], end[order]


def covered(shapes: np.ndarray, grid: Grid) -> np.ndarray:
    """Return for each pixel, row after row, whether any of the polygons covers it."""
    _, start, end = runs(shapes, grid)
    inside = np.zeros(grid.height * grid.width, bool)
    inside[ranges(start, end - start)] = True
    return inside
