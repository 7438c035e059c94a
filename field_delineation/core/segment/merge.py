"""Merge Segments."""

import heapq
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ..arrays import ratio, sum_by
from ..errors import InputError
from ..fields import Fields
from ..polygons import Polygons
from ..progress import LOGGED, Progress
from ..raster import Raster
from ..settings import MERGE_THRESHOLD
from ..stack.file import Stack, open_stack
from ..work import Work, batches
from .neighbours import neighbours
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
        raise InputError(f"THRESHOLD is {threshold:g}, but has to be 0 or more.")
    if confidence is None:
        confidence = getattr(polygons, "confidence", np.full(len(polygons), np.nan))
    work = Work.on(executor, progress)
    series = choose_series(open_stack(stack))
    profiles = profiles_of(polygons, series, work.part(0, 0.5))
    spans = _spans(series, work.part(0.5, 0.5))
    metric = polygons.in_metres().geometries
    pairs = neighbours(metric, work.part(0.5, 0.7))
    group = _groups(profiles, spans, pairs, threshold, work.progress.part(0.7, 0.85))
    area, count = shapely.area(metric), group.max() + 1
    order = np.lexsort((-area, group))
    firsts = np.searchsorted(group[order], np.arange(count))
    members = np.split(polygons.geometries[order], firsts[1:])
    unions = work.part(0.85, 1).map(_unions, [members[batch] for batch in batches(count, 500)])
    geometries = np.concatenate(list(unions))
    known = np.isfinite(confidence) * area
    weight, weighted = sum_by(
        group, np.column_stack([known, known * np.nan_to_num(confidence)]), count
    ).T
    sure = np.where(weight > 0, ratio(weighted, weight), np.nan)
    clear = _clear_days(series, profiles, group)
    return Merged(geometries, polygons.crs, sure, series.stack.days, clear, order[firsts], group)


def _spans(series: Series, work: Work) -> np.ndarray:
    if series.is_index:
        work.progress.info(f"Comparing {series.name}")
        return np.ones(len(series.entries))
    work.progress.info(f"Comparing {series.name}, as shares of the usual range")
    return usual_range(series, series.values(sample(series.stack, series.bands, work)))


def _is_clear(seen: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    return (seen >= pixels[..., None] / 2) & (seen > 0)


def _groups(
    profiles: Profiles, spans: np.ndarray, pairs: np.ndarray, threshold: float, progress: Progress
) -> np.ndarray:
    """Return each polygon's group, numbered in the order of the input."""
    pixels, seen, total = profiles.pixels.copy(), profiles.seen.copy(), profiles.total / spans
    count = len(pixels)

    def mean(which: int | slice) -> np.ndarray:
        clear = _is_clear(seen[which], np.asarray(pixels[which]))
        return np.where(clear, total[which] / np.maximum(seen[which], 1), np.nan)

    means, joins = mean(slice(None)), np.zeros(count, int)

    def close(first: np.ndarray, second: np.ndarray) -> list[tuple]:
        """Return heap entries, which go stale once either polygon has joined another."""
        differences = np.abs(means[first] - means[second])
        common = np.isfinite(differences).sum(1)
        distance = np.fmax(differences, 0).sum(1) / np.maximum(common, 1)
        near = (distance < threshold) & (common > 0)
        columns = (distance, first, second, joins[first] + joins[second])
        return list(zip(*(column[near].tolist() for column in columns), strict=True))

    beside: list[set[int]] = [set() for _ in range(count)]
    for first, second in pairs.tolist():
        beside[first].add(second)
        beside[second].add(first)
    heap = [entry for batch in batches(len(pairs), 50_000) for entry in close(*pairs[batch].T)]
    heapq.heapify(heap)
    group, done = np.arange(count), 0
    while heap:
        _, first, second, joined = heapq.heappop(heap)
        if joined != joins[first] + joins[second]:
            continue
        kept, gone = sorted((first, second))
        group[gone] = kept
        joins[[kept, gone]] += 1
        for sums in (pixels, seen, total):
            sums[kept] += sums[gone]
        means[kept] = mean(kept)
        for other in beside[gone]:
            beside[other].remove(gone)
            beside[other].add(kept)
        beside[kept] = (beside[kept] | beside[gone]) - {kept}
        others = np.fromiter(beside[kept], int)
        for entry in close(np.full(len(others), kept), others):
            heapq.heappush(heap, entry)
        done += 1
        if done % 200 == 0:
            progress.advance(done / count)
    while (group[group] != group).any():
        group = group[group]
    return np.unique(group, return_inverse=True)[1]


def _unions(members: list[np.ndarray]) -> np.ndarray:
    return np.array(
        [parts[0] if len(parts) == 1 else shapely.union_all(parts) for parts in members]
    )


def _clear_days(series: Series, profiles: Profiles, group: np.ndarray) -> np.ndarray:
    seen = sum_by(group, profiles.seen, group.max() + 1)
    clear = _is_clear(seen, np.bincount(group, profiles.pixels))
    on_day = [[entry.day == day for entry in series.entries] for day in series.stack.occasions]
    return np.column_stack([clear[:, entries].any(1) for entries in on_day])
