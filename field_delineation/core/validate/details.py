"""The further figures of the report: intervals, sizes, and how the outlines go wrong."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import owners, ranges, ratio
from ..polygons import M2_PER_HA
from .score import Workings
from .tally import Sums, figures, resampled

SIZE_LIMITS_HA = (1, 2, 5, 10, 20)
_MOST_OUTLINES, _STEP_M = 1500, 10


def intervals(workings: Workings) -> dict[str, tuple[float, float]]:
    """Return each figure's 95% interval, where it has one.

    Parcels that share a field fail together, so they are drawn together, with their fields.
    """
    comparison, count = workings.comparison, len(workings.fields)
    pairs, parcels = comparison.pairs, np.arange(len(workings.parcels))
    largest = np.append(pairs.field, -1)[pairs.largest(pairs.parcel, len(parcels))]
    parcel_unit = np.where(largest >= 0, largest, count + parcels)
    home = comparison.home_of_fields()
    field_unit = np.where(home >= 0, parcel_unit[home], np.arange(count))
    sums = workings.tally.by(parcel_unit, field_unit, count + len(parcels))
    used = np.any(list(sums.values()), axis=0)
    if used.sum() < 2:
        return {}
    drawn = figures(resampled({name: terms[used] for name, terms in sums.items()}))
    return {
        name: tuple(np.nanpercentile(values, [2.5, 97.5]))
        for name, values in drawn.items()
        if np.isfinite(values).any()
    }


def by_size(workings: Workings) -> Sums:
    """Return the sums for each class of parcel size. A field counts with its parcel."""
    comparison = workings.comparison
    size = np.searchsorted(SIZE_LIMITS_HA, comparison.parcel_m2 / M2_PER_HA, "right")
    of_field = np.append(size, -1)[comparison.home_of_fields()]
    return workings.tally.by(size, of_field, len(SIZE_LIMITS_HA) + 1)


@dataclass(frozen=True)
class Fit:
    """For each scored parcel, against the field that covers most of it."""

    m2: np.ndarray
    found: np.ndarray
    iou: np.ndarray
    over: np.ndarray
    """The share of the parcel that lies in other fields."""
    under: np.ndarray
    """The share of the field that lies on other parcels."""
    missed: np.ndarray
    """The share of the parcel that lies in no field."""


def fit(workings: Workings) -> Fit:
    comparison, terms = workings.comparison, workings.tally.parcels
    pairs, scored = comparison.pairs, terms["scored"]
    pair = pairs.largest(pairs.parcel, len(scored))[scored]
    shared, field = np.append(pairs.area, 0)[pair], np.append(pairs.field, -1)[pair]
    field_m2 = np.append(comparison.field_m2, 0)
    on_parcels = np.minimum(np.bincount(pairs.field, pairs.area, len(field_m2)), field_m2)
    m2, covered = terms["m2"][scored], terms["covered"][scored]
    return Fit(
        m2,
        terms["hit"][scored],
        terms["best_iou"][scored],
        ((covered - shared) / m2).clip(0),
        ratio(on_parcels[field] - shared, field_m2[field]).clip(0),
        1 - covered / m2,
    )


def boundary_distances(workings: Workings) -> tuple[np.ndarray, np.ndarray]:
    """Return metres from the parcels' outlines to the nearest field's, and back from the fields.

    Only scored parcels count, and the fields that lie on parcels. A large layer is sampled.
    """
    comparison = workings.comparison
    parcels = workings.parcels[workings.tally.parcels["scored"]]
    fields = workings.fields[comparison.half_on(comparison.parcel_m2 > 0)]
    return _distances(parcels, workings.fields), _distances(fields, workings.parcels)


def _distances(sources: np.ndarray, targets: np.ndarray) -> np.ndarray:
    chosen = np.random.default_rng(0).permutation(len(sources))[:_MOST_OUTLINES]
    outlines = shapely.boundary(sources[chosen])
    counts = np.ceil(shapely.length(outlines) / _STEP_M).astype(int)
    along = (ranges(counts * 0, counts) + 0.5) / counts.repeat(counts)
    points = shapely.line_interpolate_point(outlines[owners(counts)], along, normalized=True)
    if not len(points):
        return np.empty(0)
    tree = shapely.STRtree(targets)
    near = np.union1d(
        tree.query(shapely.buffer(shapely.envelope(outlines), 200))[1], tree.nearest(outlines)
    )
    lines = shapely.STRtree(shapely.boundary(targets[near]))
    return lines.query_nearest(points, return_distance=True, all_matches=False)[1]
