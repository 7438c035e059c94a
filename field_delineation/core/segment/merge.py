"""Merge Segments."""

from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ..arrays import ratio
from ..errors import InputError
from ..fields import Fields
from ..polygons import Polygons
from ..progress import LOGGED, Progress
from ..raster import Raster
from ..settings import MERGE_THRESHOLD
from ..stack.file import Stack, open_stack
from ..text import tr
from ..work import Work, batches
from .joins import Joins, join_alike
from .neighbours import candidates
from .profiles import Profiles, profiles_of
from .sampling import sample
from .series import Series, choose_series, usual_range


@dataclass(frozen=True)
class Merged(Fields):
    largest: np.ndarray
    """For each field, the input polygon that makes up most of it."""
    of_input: np.ndarray
    """For each input polygon, the field that it is now part of."""


def merge_segments(
    polygons: Polygons,
    stack: str | Path | Raster | Stack,
    threshold: float = MERGE_THRESHOLD,
    confidence: np.ndarray | None = None,
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> Merged:
    """Join neighbours whose mean profiles differ by less than the threshold, closest first."""
    if not threshold >= 0:
        raise InputError(tr("THRESHOLD is {0:g}, but has to be 0 or more.").format(threshold))
    if confidence is None:
        confidence = getattr(polygons, "confidence", np.full(len(polygons), np.nan))
    work, series = Work.on(executor, progress), choose_series(open_stack(stack))
    joins, profiles, area = find_joins(polygons, series, threshold, work.part(0, 0.85))
    first = joins.groups()
    by_size = np.lexsort((-area, first))
    largest = np.sort(by_size[np.flatnonzero(np.diff(first[by_size], prepend=-1))])
    number = np.empty(len(first), np.intp)
    number[first[largest]] = np.arange(len(largest))
    group = number[first]
    geometries = _united(polygons.geometries, group, largest, work.part(0.85, 1))
    known = np.isfinite(confidence) * area
    weight, weighted = (np.bincount(group, v) for v in (known, known * np.nan_to_num(confidence)))
    sure = np.where(weight > 0, ratio(weighted, weight), np.nan)
    clear = profiles.clear_days(series, first[largest])
    return Merged(geometries, polygons.crs, sure, series.stack.days, clear, largest, group)


def find_joins(
    polygons: Polygons, series: Series, threshold: float, work: Work
) -> tuple[Joins, Profiles, np.ndarray]:
    """Return the joins, the profiles after them, and the polygons' areas before."""
    profiles = profiles_of(polygons, series, work.part(0, 0.6))
    spans = _spans(series, work.part(0.6, 0.6))
    metric = polygons.in_metres().geometries
    near = candidates(metric, work.part(0.6, 0.8))
    joins = join_alike(profiles, spans, near, threshold, work.part(0.8, 1))
    return joins, profiles, shapely.area(metric)


def _spans(series: Series, work: Work) -> np.ndarray:
    if series.is_index:
        work.progress.info(tr("Comparing {0}").format(series.name))
        return np.ones(len(series.entries))
    work.progress.info(tr("Comparing {0}, as shares of the usual range").format(series.name))
    return usual_range(series, series.values(sample(series.stack, series.bands, work)))


def _united(shapes: np.ndarray, group: np.ndarray, largest: np.ndarray, work: Work) -> np.ndarray:
    sizes, united = np.bincount(group), shapes[largest]
    several, order = np.flatnonzero(sizes > 1), np.argsort(group, kind="stable")
    members = np.split(shapes[order[sizes[group[order]] > 1]], np.cumsum(sizes[several])[:-1])
    parts = batches(len(several), 40)
    for part, unions in zip(parts, work.map(_unions, [members[p] for p in parts]), strict=True):
        united[several[part]] = unions
    return united


def _unions(members: list[np.ndarray]) -> np.ndarray:
    return np.array([_union(parts) for parts in members])


def _union(shapes: np.ndarray) -> shapely.Geometry:
    """`union_all` would take multipolygons apart, and join their parts one by one."""
    half = len(shapes) // 2
    return shapely.union(_union(shapes[:half]), _union(shapes[half:])) if half else shapes[0]
