"""Validate Against Parcels."""

from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import max_by, ratio
from ..errors import InputError
from ..polygons import M2_PER_HA, Polygons, polygon_parts
from ..progress import LOGGED, Progress
from ..settings import ValidationSettings
from ..work import Work, working
from .overlaps import Overlaps, duplicates, overlaps


@dataclass(frozen=True)
class Verdicts:
    """One entry for each polygon of an input."""

    verdict: np.ndarray
    iou: np.ndarray
    """With its best counterpart."""
    cover: np.ndarray
    """The share of it that the largest counterpart on it covers."""

    def attributes(self) -> dict[str, list]:
        iou, cover = self.iou.round(4).tolist(), self.cover.round(4).tolist()
        return {"verdict": self.verdict.tolist(), "iou": iou, "cover": cover}


@dataclass(frozen=True)
class Validation:
    figures: dict[str, float | None]
    """None where there is nothing to count."""
    counts: dict[str, int]
    """How many polygons each figure rests on."""
    parcels: Verdicts
    fields: Verdicts
    settings: ValidationSettings


def validate(
    fields: Polygons,
    parcels: Polygons,
    area: Polygons | None = None,
    settings: ValidationSettings = ValidationSettings(),
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> Validation:
    """Score fields against parcels, which may be a sample. In `area` the parcels are complete."""
    metric = fields.in_metres()
    reference = parcels.to_crs(metric.crs).geometries
    outline = None if area is None else shapely.union_all(area.to_crs(metric.crs).geometries)
    shapely.prepare(outline)
    excuses = _excuses(reference, outline)
    reference = np.where(excuses == "", reference, shapely.Polygon())
    _check_extents(metric.geometries, reference, progress)
    with working(executor, progress) as work:
        parts, owner = _single_fields(metric.geometries, reference, work.part(0, 0.05))
        pairs = overlaps(reference, parts, work.part(0.05, 1))
    return _judged(parts, owner, len(fields), reference, excuses, pairs, outline, settings)


def _excuses(parcels: np.ndarray, outline: shapely.Geometry | None) -> np.ndarray:
    """Return why each parcel is not scored, or an empty text."""
    outside = (
        np.zeros(len(parcels), bool) if outline is None else ~shapely.intersects(outline, parcels)
    )
    if outside.all():
        raise InputError("No parcel lies in the area. Check that both have their true CRS set.")
    tests = [shapely.is_empty(parcels), outside, duplicates(parcels)]
    return np.select(tests, ["no area", "outside area", "duplicate"], "")


def _check_extents(fields: np.ndarray, parcels: np.ndarray, progress: Progress) -> None:
    there = parcels[~shapely.is_empty(parcels)]
    if not len(there) or shapely.is_empty(fields).all():
        raise InputError("The fields and the parcels both need at least one polygon with an area.")
    extent = shapely.box(*shapely.total_bounds(fields))
    if not extent.intersects(shapely.box(*shapely.total_bounds(there))):
        raise InputError(
            "The fields and the parcels do not overlap. Check that both show the same area and "
            "have their true CRS set."
        )
    beyond = (~shapely.intersects(extent, shapely.envelope(there))).mean()
    if beyond > 0.1:
        progress.warn(
            f"{beyond:.0%} of the parcels lie beyond the fields' extent, and count as missed. "
            "Give an area to score only the parcels in it."
        )


def _single_fields(
    fields: np.ndarray, parcels: np.ndarray, work: Work
) -> tuple[np.ndarray, np.ndarray]:
    """Take multi-part fields apart, but for those that match a multi-part parcel."""
    several = np.flatnonzero(shapely.get_num_geometries(fields) > 1)
    pairs = overlaps(parcels[shapely.get_num_geometries(parcels) > 1], fields[several], work)
    whole = several[pairs.field[pairs.matches()]]
    parts, owner = polygon_parts(fields)
    apart = ~np.isin(owner, whole)
    return np.append(parts[apart], fields[whole]), np.append(owner[apart], whole)


def _spanning(
    fields: np.ndarray, parcels: np.ndarray, pairs: Overlaps, among: np.ndarray, share: float
) -> np.ndarray:
    """Return the fields of which a second parcel fills a share, besides what the first does."""
    needed = shapely.area(fields) * share
    large = np.flatnonzero(among[pairs.parcel] & (pairs.area >= needed[pairs.field]))
    large = large[np.lexsort((-pairs.iou[large], pairs.field[large]))]
    field = pairs.field[large]
    first = large[np.searchsorted(field, field)]
    first, other, field = (a[first != large] for a in (first, large, field))
    both = shapely.intersection(parcels[pairs.parcel[first]], parcels[pairs.parcel[other]])
    twice, solid = np.zeros(len(both)), shapely.area(both) > 0
    twice[solid] = shapely.area(shapely.intersection(both[solid], fields[field[solid]]))
    return np.isin(np.arange(len(fields)), field[pairs.area[other] - twice >= needed[field]])


def _judged(
    fields: np.ndarray,
    owner: np.ndarray,
    features: int,
    parcels: np.ndarray,
    excuses: np.ndarray,
    pairs: Overlaps,
    outline: shapely.Geometry | None,
    settings: ValidationSettings,
) -> Validation:
    field_m2, parcel_m2 = shapely.area(fields), shapely.area(parcels)
    smallest = settings.min_area * M2_PER_HA
    scored = (parcel_m2 >= smallest) & (excuses == "")
    large = (parcel_m2 >= settings.share_min_area * M2_PER_HA) & (excuses == "")
    matches = pairs.matches()
    hits = matches[scored[pairs.parcel[matches]]]
    is_hit = np.isin(np.arange(len(fields)), pairs.field[hits])
    on_parcels = np.bincount(pairs.field, pairs.area, len(fields)) >= field_m2 / 2
    farmed = np.bincount(pairs.field, pairs.area * large[pairs.parcel], len(fields)) >= field_m2 / 2
    in_area = (
        np.zeros(len(fields), bool)
        if outline is None
        else shapely.contains(outline, shapely.centroid(fields))
    )
    parcel_iou = max_by(pairs.parcel, pairs.iou, len(parcels))
    parcel_cover = ratio(max_by(pairs.parcel, pairs.area, len(parcels)), parcel_m2).round(9)
    covered = np.minimum(np.bincount(pairs.parcel, pairs.area, len(parcels)), parcel_m2)

    def f1(counted: np.ndarray) -> float | None:
        found = is_hit | counted & (field_m2 >= smallest)
        return float(2 * len(hits) / (scored.sum() + found.sum())) if scored.any() else None

    def mean(values: np.ndarray) -> float | None:
        return float(values.mean()) if len(values) else None

    object_f1 = f1(on_parcels)
    figures = {
        "matched": mean(parcel_cover[large] >= settings.match),
        "split": mean(parcel_cover[large] < settings.match),
        "spanning": mean(_spanning(fields, parcels, pairs, large, settings.span)[farmed]),
        "f1": object_f1,
        "f1_all": None if outline is None else f1(in_area),
        "pq": object_f1 and object_f1 * float(pairs.iou[hits].mean()),
        "mean_iou": mean(parcel_iou[scored]),
        "covered": float(covered[scored].sum() / parcel_m2[scored].sum()) if scored.any() else None,
    }
    counts = {"scored parcels": scored, "large parcels": large, "fields on large parcels": farmed}
    parcel_verdict = np.select(
        [
            excuses != "",
            np.isin(np.arange(len(parcels)), pairs.parcel[matches]),
            ~scored,
            covered < parcel_m2 / 2,
            parcel_cover < settings.match,
        ],
        [excuses, "matched", "too small", "missed", "split"],
        "merged",
    )
    field_cover = ratio(max_by(pairs.field, pairs.area, len(fields)), field_m2)
    field_verdict = np.select(
        [
            np.isin(np.arange(len(fields)), pairs.field[matches]),
            field_m2 < smallest,
            ~on_parcels & in_area,
            ~on_parcels,
            _spanning(fields, parcels, pairs, excuses == "", settings.span),
            field_cover >= settings.match,
        ],
        ["matched", "too small", "no parcel", "no reference", "spanning", "fragment"],
        "misshapen",
    )
    # A multi-part feature is judged by its largest part.
    by_size = np.argsort(field_m2, kind="stable")
    chief = np.full(features, -1)
    chief[owner[by_size]] = by_size
    columns = (
        (field_verdict, "no area"),
        (max_by(pairs.field, pairs.iou, len(fields)), 0),
        (field_cover, 0),
    )
    return Validation(
        figures,
        {name: int(which.sum()) for name, which in counts.items()},
        Verdicts(parcel_verdict, parcel_iou, parcel_cover),
        Verdicts(*(np.append(values, empty)[chief] for values, empty in columns)),
        settings,
    )
