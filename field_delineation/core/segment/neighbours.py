"""Finds the polygons that share a side."""

import numpy as np
import shapely

from ..work import Work, batches

# Reprojecting and snapping leave hairline gaps between polygons that were drawn to touch.
_HAIRLINE_M = 0.02
_SHORTEST_SIDE_M = 0.5


def neighbours(metric: np.ndarray, work: Work) -> np.ndarray:
    """Return pairs of polygons that share a side or overlap. Meeting at a corner is not enough."""
    count = len(metric)
    bounds = shapely.bounds(metric) + np.array([-1, -1, 1, 1]) * _HAIRLINE_M
    first, second = shapely.STRtree(metric).query(shapely.box(*bounds.T))
    pairs = np.column_stack([first, second])[first < second]
    sure = np.isin(pairs @ (count, 1), _with_equal_sides(metric) @ (count, 1))
    unsure = pairs[~sure]
    tests = work.map(_share_a_side, [metric[unsure[batch]] for batch in batches(len(unsure), 1000)])
    return np.concatenate([pairs[sure], unsure[np.concatenate([np.empty(0, bool), *tests])]])


def _with_equal_sides(metric: np.ndarray) -> np.ndarray:
    """Return the pairs that have two successive vertices in common, which is most neighbours."""
    parts, owner = shapely.get_parts(metric, return_index=True)
    rings, part = shapely.get_rings(parts, return_index=True)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    real = (ring[1:] == ring[:-1]) & (points[1:] != points[:-1]).any(1)
    middles = (points[1:] + points[:-1])[real]
    order = np.lexsort(middles.T)
    polygon = owner[part[ring[1:][real]]][order]
    twins = (np.diff(middles[order], axis=0) == 0).all(1)
    return np.sort(np.column_stack([polygon[:-1], polygon[1:]])[twins])


def _share_a_side(pairs: np.ndarray) -> np.ndarray:
    close = shapely.dwithin(*pairs.T, _HAIRLINE_M)
    first, second = pairs[close].T
    reach = shapely.buffer(first, _HAIRLINE_M, quad_segs=1)
    close[close] = shapely.length(shapely.intersection(reach, second)) > 2 * _SHORTEST_SIDE_M
    return close
