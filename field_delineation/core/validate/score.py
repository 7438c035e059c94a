"""Validate Against Parcels."""

from concurrent.futures import Executor
from dataclasses import dataclass, field

import numpy as np
import shapely

from ..arrays import max_by, ratio
from ..errors import ApartError, InputError
from ..polygons import M2_PER_HA, Polygons, polygon_parts
from ..progress import LOGGED, Progress
from ..settings import ValidationSettings
from ..text import tr
from ..work import Work
from .intersect import shared_areas
from .overlaps import duplicates, overlaps
from .tally import Comparison, Tally, figures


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
    workings: "Workings" = field(repr=False)


@dataclass(frozen=True)
class Workings:
    """What the report goes on from. Shapes are in metres, and the fields are single ones."""

    parcels: np.ndarray
    fields: np.ndarray
    crs: str
    comparison: Comparison
    tally: Tally
    field_verdict: np.ndarray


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
    work = Work.on(executor, progress)
    parts, owner = _single_fields(metric.geometries, reference, work.part(0, 0.05))
    pairs = overlaps(reference, parts, work.part(0.05, 1))
    comparison = Comparison(shapely.area(reference), shapely.area(parts), pairs, settings)
    in_area = None if outline is None else shapely.contains(outline, shapely.centroid(parts))
    spanning = _spanning(parts, reference, comparison)
    tally = comparison.tally(spanning[0], in_area)
    total = tally.total()
    verdicts = _field_verdicts(comparison, spanning[1], in_area)
    counted = {
        "scored parcels": "scored",
        "large parcels": "large",
        "fields on large parcels": "farmed",
    }
    return Validation(
        {name: None if np.isnan(value) else float(value) for name, value in figures(total).items()},
        {name: int(total[terms]) for name, terms in counted.items()},
        _parcel_verdicts(comparison, excuses),
        _by_feature(verdicts, comparison.field_m2, owner, len(fields)),
        settings,
        Workings(reference, parts, metric.crs, comparison, tally, verdicts.verdict),
    )


def _excuses(parcels: np.ndarray, outline: shapely.Geometry | None) -> np.ndarray:
    """Return why each parcel is not scored, or an empty text."""
    outside = (
        np.zeros(len(parcels), bool) if outline is None else ~shapely.intersects(outline, parcels)
    )
    if outside.all():
        raise ApartError(tr("No parcel lies in the area. Check that both have their true CRS set."))
    tests = [shapely.is_empty(parcels), outside, duplicates(parcels)]
    return _first_that_holds(tests, ["no area", "outside area", "duplicate", ""])


def _check_extents(fields: np.ndarray, parcels: np.ndarray, progress: Progress) -> None:
    there = parcels[~shapely.is_empty(parcels)]
    if not len(there) or shapely.is_empty(fields).all():
        raise InputError(
            tr("The fields and the parcels both need at least one polygon with an area.")
        )
    extent, boxes = shapely.total_bounds(fields), shapely.bounds(there)
    whole = shapely.box(*boxes[:, :2].min(0), *boxes[:, 2:].max(0))
    if not shapely.box(*extent).intersects(whole):
        raise ApartError(
            tr(
                "The fields and the parcels do not overlap. Check that both show the same area "
                "and have their true CRS set."
            )
        )
    beyond = ((boxes[:, :2] > extent[2:]) | (boxes[:, 2:] < extent[:2])).any(1).mean()
    if beyond > 0.1:
        progress.warn(
            tr(
                "{0:.0%} of the parcels lie beyond the fields' extent, and count as missed. Give "
                "an area to score only the parcels in it."
            ).format(beyond)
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


def _spanning(fields: np.ndarray, parcels: np.ndarray, comparison: Comparison) -> list[np.ndarray]:
    """Return the fields of which a second parcel fills a share, besides what the first does.

    Once among the large parcels, and once among all.
    """
    pairs, settings, found = comparison.pairs, comparison.settings, []
    for hectares in (settings.share_min_area, 0):
        filling = comparison.filling(comparison.parcels_from(hectares))
        filling = filling[np.bincount(pairs.field[filling])[pairs.field[filling]] > 1]
        filling = filling[np.lexsort((-pairs.iou[filling], pairs.field[filling]))]
        spanned = pairs.field[filling]
        first = filling[np.searchsorted(spanned, spanned)]
        first, other, spanned = (a[first != filling] for a in (first, filling, spanned))
        twice = shared_areas(parcels, parcels, pairs.parcel[first], pairs.parcel[other])
        at = np.flatnonzero(twice)
        both = shapely.intersection(*(parcels[pairs.parcel[pair[at]]] for pair in (first, other)))
        twice[at] = shapely.area(shapely.intersection(both, fields[spanned[at]]))
        enough = pairs.area[other] - twice >= comparison.field_m2[spanned] * settings.span
        found.append(np.bincount(spanned[enough], minlength=len(fields)) > 0)
    return found


def _first_that_holds(tests: list[np.ndarray], names: list[str]) -> np.ndarray:
    """The last name is for where no test holds."""
    return np.array(names, object)[np.select(tests, range(len(tests)), len(tests))]


def _parcel_verdicts(comparison: Comparison, excuses: np.ndarray) -> Verdicts:
    pairs, m2, settings = comparison.pairs, comparison.parcel_m2, comparison.settings
    cover = ratio(max_by(pairs.parcel, pairs.area, len(m2)), m2).round(9)
    tests = [
        np.bincount(pairs.parcel[pairs.matches()], minlength=len(m2)) > 0,
        ~comparison.parcels_from(settings.min_area),
        np.bincount(pairs.parcel, pairs.area, len(m2)) < m2 / 2,
        cover < settings.match,
    ]
    verdict = _first_that_holds(tests, ["matched", "too small", "missed", "split", "merged"])
    iou = max_by(pairs.parcel, pairs.iou, len(m2))
    return Verdicts(np.where(m2 > 0, verdict, excuses), iou, cover)


def _field_verdicts(
    comparison: Comparison, spanning: np.ndarray, in_area: np.ndarray | None
) -> Verdicts:
    pairs, m2, settings = comparison.pairs, comparison.field_m2, comparison.settings
    cover = ratio(max_by(pairs.field, pairs.area, len(m2)), m2)
    off = ~comparison.half_on(comparison.parcel_m2 > 0)
    tests = {
        "matched": np.bincount(pairs.field[pairs.matches()], minlength=len(m2)) > 0,
        "too small": m2 < settings.min_area * M2_PER_HA,
        "no parcel": off & (False if in_area is None else in_area),
        "no reference": off,
        "spanning": spanning,
        "fragment": cover >= settings.match,
    }
    verdict = _first_that_holds(list(tests.values()), [*tests, "misshapen"])
    return Verdicts(verdict, max_by(pairs.field, pairs.iou, len(m2)), cover)


def _by_feature(parts: Verdicts, m2: np.ndarray, owner: np.ndarray, features: int) -> Verdicts:
    """A multi-part feature is judged by its largest part."""
    largest = np.flatnonzero(m2 == max_by(owner, m2, features)[owner])
    chief = np.full(features, -1)
    chief[owner[largest]] = largest
    columns = (parts.verdict, "no area"), (parts.iou, 0), (parts.cover, 0)
    return Verdicts(*(np.append(values, empty)[chief] for values, empty in columns))
