"""Finds the polygons that share a side."""

import numpy as np
import shapely

from ..polygons import in_compact_batches, ring_points
from ..work import Work

# Reprojecting and snapping leave hairline gaps between polygons that were drawn to touch.
_HAIRLINE_M = 0.02
_SHORTEST_SIDE_M = 0.5
_AT_ONCE = 1500


def neighbours(metric: np.ndarray, work: Work) -> np.ndarray:
    """Return pairs of polygons that share a side or overlap. Meeting at a corner is not enough."""
    tree, parts = shapely.STRtree(metric), in_compact_batches(metric, _AT_ONCE)

    def task(own: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        bounds = shapely.bounds(metric[own]) + np.array([-1, -1, 1, 1]) * _HAIRLINE_M
        first, second = tree.query(shapely.box(*bounds.T))
        numbers, pairs = np.unique(
            np.column_stack([own[first], second])[own[first] < second], return_inverse=True
        )
        return metric[numbers], pairs.reshape(-1, 2), numbers

    found = work.map(_neighbours_among, map(task, parts), len(parts))
    return np.concatenate([np.empty((0, 2), np.intp), *found])


def _neighbours_among(task: tuple[np.ndarray, np.ndarray, np.ndarray]) -> np.ndarray:
    metric, pairs, numbers = task
    keys = (len(metric), 1)
    touch = np.isin(pairs @ keys, _with_equal_sides(metric) @ keys)
    touch[~touch] = _share_a_side(metric[pairs[~touch]])
    return numbers[pairs[touch]]


def _with_equal_sides(metric: np.ndarray) -> np.ndarray:
    """Return the pairs that have two successive vertices in common, which is most neighbours."""
    points, ring, owner = ring_points(metric)
    corners = points.view(complex).ravel()
    real = (ring[1:] == ring[:-1]) & (corners[1:] != corners[:-1])
    middles = (corners[1:] + corners[:-1])[real]
    # Any one number that brings equal middles together sorts quicker than the two.
    order = np.argsort(middles.real + np.pi * middles.imag)
    polygon, twins = owner[ring[1:][real]][order], np.diff(middles[order]) == 0
    return np.sort(np.column_stack([polygon[:-1], polygon[1:]])[twins])


def _share_a_side(pairs: np.ndarray) -> np.ndarray:
    close = shapely.dwithin(*pairs.T, _HAIRLINE_M)
    first, second = pairs[close].T
    reach = shapely.buffer(first, _HAIRLINE_M, quad_segs=1)
    close[close] = shapely.length(shapely.intersection(reach, second)) > 2 * _SHORTEST_SIDE_M
    return close
