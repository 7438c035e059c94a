"""Finds the polygons that share a side."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..polygons import in_compact_batches, ring_points
from ..work import Work, batches

# Reprojecting and snapping leave hairline gaps between polygons that were drawn to touch.
_HAIRLINE_M = 0.02
_SHORTEST_SIDE_M = 0.5
_AT_ONCE = 1500


@dataclass(frozen=True)
class Candidates:
    """Pairs of polygons whose boxes meet. Most never come up for joining, and are never tested."""

    metric: np.ndarray
    pairs: np.ndarray
    sure: np.ndarray

    def touch(self, which: np.ndarray | list[int]) -> bool:
        """Whether any of some pairs shares a side or overlaps. A corner is not enough."""
        return bool(self.sure[which].any() or _share_a_side(self.metric[self.pairs[which]]).any())

    def tested(self, which: np.ndarray, work: Work) -> "tuple[Candidates, np.ndarray]":
        """Settle some pairs at once, which is quicker. Also returns which pairs are left."""
        which, sure = which[~self.sure[which]], self.sure.copy()
        parts = [which[batch] for batch in batches(len(which), 300)]
        tasks = (self.metric[self.pairs[part]] for part in parts)
        for part, touch in zip(parts, work.map(_share_a_side, tasks, len(parts)), strict=True):
            sure[part] = touch
        kept = np.ones(len(sure), bool)
        kept[which] = sure[which]
        return Candidates(self.metric, self.pairs[kept], sure[kept]), kept


def candidates(metric: np.ndarray, work: Work) -> Candidates:
    tree, parts = shapely.STRtree(metric), in_compact_batches(metric, _AT_ONCE)

    def task(own: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        bounds = shapely.bounds(metric[own]) + np.array([-1, -1, 1, 1]) * _HAIRLINE_M
        first, second = tree.query(shapely.box(*bounds.T))
        numbers, pairs = np.unique(
            np.column_stack([own[first], second])[own[first] < second], return_inverse=True
        )
        return metric[numbers], pairs.reshape(-1, 2), numbers

    found = work.map(_sure_among, map(task, parts), len(parts))
    return Candidates(metric, *map(np.concatenate, zip(*found, strict=True)))


def _sure_among(task: tuple[np.ndarray, np.ndarray, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    metric, pairs, numbers = task
    keys = (len(metric), 1)
    return numbers[pairs].astype(np.int32), np.isin(pairs @ keys, _with_equal_sides(metric) @ keys)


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
