"""The area that two polygons share, several times quicker than by building their intersection.

Along any north-south line, the length inside both polygons is a signed sum of the distances
between an edge of one and an edge of the other. That is integrated exactly, edge against edge.
"""

from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import owners, ranges, starts
from ..work import batches

# Past this many pairs of edges, GEOS is the quicker.
_MOST_EDGE_PAIRS = 8000
_PAIRS_AT_ONCE = 2000
_NOISE_M2 = 1e-4


@dataclass(frozen=True)
class _Edges:
    first: np.ndarray
    count: np.ndarray
    one_ring: np.ndarray
    """These three are for each polygon."""
    table: np.ndarray
    """West end, east end, northing at the west end, slope, and which side the polygon is on."""

    @classmethod
    def of(cls, polygons: np.ndarray) -> "_Edges":
        lengths = shapely.get_num_coordinates(polygons)
        x, y = shapely.get_coordinates(polygons).T
        first, owner, last = starts(lengths), owners(lengths), np.cumsum(lengths) - 1
        across, up = np.diff(x, append=0), np.diff(y, append=0)
        across[last] = 0
        area = np.add.reduceat(across * (y - y[first][owner] + up / 2), first)
        closed = (x[first] == x[last]) & (y[first] == y[last])
        one_ring = closed & np.isclose(np.abs(area), shapely.area(polygons), 1e-9, 0)
        edge = np.flatnonzero(across)
        west, east = edge + (across[edge] < 0), edge + (across[edge] > 0)
        side = np.sign(across[edge] * area[owner[edge]])
        count = np.bincount(owner[edge], minlength=len(polygons))
        table = np.array([x[west], x[east], y[west], up[edge] / across[edge], side])
        return cls(starts(count), count, one_ring, table)

    def between(
        self, polygon: np.ndarray, west: np.ndarray, east: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the edges of each polygon that reach between two eastings, and their counts."""
        count = self.count[polygon]
        edge = ranges(self.first[polygon], count)
        inside = (self.table[1, edge] > west.repeat(count)) & (
            self.table[0, edge] < east.repeat(count)
        )
        return self.table.take(edge[inside], 1), np.add.reduceat(inside, starts(count))


def shared_areas(
    ones: np.ndarray, others: np.ndarray, one: np.ndarray, other: np.ndarray
) -> np.ndarray:
    """Return the area of `ones[one]` within `others[other]`. All are valid and in metres."""
    area = np.zeros(len(one))
    if not len(one):
        return area
    (used, one), (others_used, other) = (np.unique(a, return_inverse=True) for a in (one, other))
    ones, others = ones[used], others[others_used]
    a, b = _Edges.of(ones), _Edges.of(others)
    plain = a.one_ring[one] & b.one_ring[other] & (a.count[one] * b.count[other] < _MOST_EDGE_PAIRS)
    spans = shapely.bounds(ones)[one], shapely.bounds(others)[other]
    west, east = np.maximum(*spans)[:, 0], np.minimum(*spans)[:, 2]
    quick = np.flatnonzero(plain)
    for batch in batches(len(quick), _PAIRS_AT_ONCE):
        pair = quick[batch]
        limits = west[pair], east[pair]
        area[pair] = _integrated(*a.between(one[pair], *limits), *b.between(other[pair], *limits))
    slow = np.flatnonzero(~plain)
    slow = slow[shapely.intersects(ones[one[slow]], others[other[slow]])]
    area[slow] = shapely.area(shapely.intersection(ones[one[slow]], others[other[slow]]))
    return np.where(area > _NOISE_M2, area, 0)


def _integrated(
    a: np.ndarray, a_count: np.ndarray, b: np.ndarray, b_count: np.ndarray
) -> np.ndarray:
    pair = owners(a_count)
    first, second = owners(b_count[pair]), ranges(starts(b_count)[pair], b_count[pair])
    west = np.maximum(a[0, first], b[0, second])
    width = np.minimum(a[1, first], b[1, second]) - west
    both = np.flatnonzero(width > 0)
    first, second, west, width = first[both], second[both], west[both], width[both]
    a_slope, b_slope = a[3, first], b[3, second]
    near = a[2, first] - b[2, second] + a_slope * (west - a[0, first])
    near -= b_slope * (west - b[0, second])
    far = near + (a_slope - b_slope) * width
    total = np.abs(near) + np.abs(far)
    # Where the edges cross, two triangles lie between them in place of a trapezium.
    between = (total + 2 * np.minimum(near * far, 0) / (total + 1e-300)) * width
    return np.bincount(pair[first], between * a[4, first] * b[4, second], len(a_count)) / -4
