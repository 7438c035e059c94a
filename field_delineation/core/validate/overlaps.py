"""Which fields overlap which parcels, and by how much."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import max_by
from ..polygons import in_compact_batches
from ..work import Work
from .intersect import shared_areas

_PARCELS_AT_ONCE = 2000


@dataclass(frozen=True)
class Overlaps:
    """One entry for each overlapping pair."""

    parcel: np.ndarray
    field: np.ndarray
    area: np.ndarray
    iou: np.ndarray

    @classmethod
    def of(
        cls,
        parcel: np.ndarray,
        field: np.ndarray,
        area: np.ndarray,
        parcel_m2: np.ndarray,
        field_m2: np.ndarray,
    ) -> "Overlaps":
        union = parcel_m2[parcel] + field_m2[field] - area
        return cls(parcel, field, area, np.minimum(area / union, 1))

    def matches(self) -> np.ndarray:
        """Return the pairs with an IoU above a half. No polygon is in two, even if they overlap."""
        good = np.flatnonzero(self.iou > 0.5)
        parcel, field = self.parcel[good], self.field[good]
        alone = (np.bincount(parcel)[parcel] == 1) & (np.bincount(field)[field] == 1)
        parcels, fields, chosen, rivals = set(), set(), [], good[~alone]
        for pair in rivals[np.argsort(-self.iou[rivals], kind="stable")].tolist():
            if self.parcel[pair] not in parcels and self.field[pair] not in fields:
                parcels.add(self.parcel[pair])
                fields.add(self.field[pair])
                chosen.append(pair)
        return np.append(good[alone], np.array(chosen, np.intp))

    def largest(self, side: np.ndarray, count: int) -> np.ndarray:
        """Return the largest pair of each parcel or field, as `side` says, or -1."""
        most = np.flatnonzero(self.area == max_by(side, self.area, count)[side])
        pair = np.full(count, -1)
        pair[side[most]] = most
        return pair


def overlaps(parcels: np.ndarray, fields: np.ndarray, work: Work) -> Overlaps:
    tree, parts = shapely.STRtree(fields), in_compact_batches(parcels, _PARCELS_AT_ONCE)

    def task(own: np.ndarray) -> tuple[np.ndarray, ...]:
        parcel, field = tree.query(parcels[own])
        near, field = np.unique(field, return_inverse=True)
        return parcels[own], fields[near], parcel, field, own, near

    nothing = np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0)
    found = work.map(_shared, map(task, parts), len(parts))
    parcel, field, area = map(np.concatenate, zip(nothing, *found, strict=True))
    return Overlaps.of(parcel, field, area, shapely.area(parcels), shapely.area(fields))


def _shared(task: tuple[np.ndarray, ...]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    parcels, fields, parcel, field, parcel_numbers, field_numbers = task
    area = shared_areas(parcels, fields, parcel, field)
    return parcel_numbers[parcel[area > 0]], field_numbers[field[area > 0]], area[area > 0]


def duplicates(polygons: np.ndarray) -> np.ndarray:
    """Return which polygons repeat an earlier one, however their vertices are ordered."""
    # Equal boxes give equal sums. So do a few others, which the test below tells apart.
    alike = (np.nan_to_num(shapely.bounds(polygons)).round(2) * np.sqrt([1, 2, 3, 5])).sum(1)
    _, group, counts = np.unique(alike, return_inverse=True, return_counts=True)
    repeated = np.zeros(len(polygons), bool)
    originals: dict[int, list[shapely.Geometry]] = {}
    for i in np.flatnonzero((counts[group] > 1) & ~shapely.is_empty(polygons)):
        earlier, own = originals.setdefault(group[i], []), polygons[i]
        repeated[i] = any(
            own.symmetric_difference(other).area < own.area * 1e-4 for other in earlier
        )
        if not repeated[i]:
            earlier.append(own)
    return repeated
