"""Which fields overlap which parcels, and by how much."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..work import Work, batches


@dataclass(frozen=True)
class Overlaps:
    """One entry for each overlapping pair."""

    parcel: np.ndarray
    field: np.ndarray
    area: np.ndarray
    iou: np.ndarray

    def matches(self) -> np.ndarray:
        """Return the pairs with an IoU above a half. No polygon is in two, even if they overlap."""
        parcels, fields, chosen = set(), set(), []
        good = np.flatnonzero(self.iou > 0.5)
        for pair in good[np.argsort(-self.iou[good], kind="stable")].tolist():
            if self.parcel[pair] not in parcels and self.field[pair] not in fields:
                parcels.add(self.parcel[pair])
                fields.add(self.field[pair])
                chosen.append(pair)
        return np.array(chosen, np.intp)


def overlaps(parcels: np.ndarray, fields: np.ndarray, work: Work) -> Overlaps:
    parcel, field = shapely.STRtree(fields).query(parcels)
    tasks = [(parcels[parcel[batch]], fields[field[batch]]) for batch in batches(len(parcel), 2000)]
    area = np.concatenate([np.empty(0), *work.map(_shared_area, tasks)])
    parcel, field, area = parcel[area > 0], field[area > 0], area[area > 0]
    union = shapely.area(parcels)[parcel] + shapely.area(fields)[field] - area
    return Overlaps(parcel, field, area, np.minimum(area / union, 1))


def _shared_area(task: tuple[np.ndarray, np.ndarray]) -> np.ndarray:
    area, meet = np.zeros(len(task[0])), shapely.intersects(*task)
    area[meet] = shapely.area(shapely.intersection(task[0][meet], task[1][meet]))
    return area


def duplicates(polygons: np.ndarray) -> np.ndarray:
    """Return which polygons repeat an earlier one, however their vertices are ordered."""
    alike = shapely.bounds(polygons).round(2)
    _, group, counts = np.unique(alike, axis=0, return_inverse=True, return_counts=True)
    repeated = np.zeros(len(polygons), bool)
    originals: dict[int, list[shapely.Geometry]] = {}
    for i in np.flatnonzero((counts[group.ravel()] > 1) & ~shapely.is_empty(polygons)):
        earlier, own = originals.setdefault(group.ravel()[i], []), polygons[i]
        repeated[i] = any(
            own.symmetric_difference(other).area < own.area * 1e-4 for other in earlier
        )
        if not repeated[i]:
            earlier.append(own)
    return repeated
