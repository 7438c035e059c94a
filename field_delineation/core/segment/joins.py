"""Joins neighbours whose profiles are alike, the closest pair first."""

import heapq
from dataclasses import dataclass

import numpy as np

from ..progress import Progress
from ..work import batches
from .profiles import Profiles


@dataclass(frozen=True)
class Joins:
    """In the order in which they were made. A lower threshold would have stopped earlier."""

    polygons: int
    kept: np.ndarray
    gone: np.ndarray
    difference: np.ndarray

    def groups(self, threshold: float = np.inf) -> np.ndarray:
        """Return for each polygon the first polygon of its group."""
        made = np.maximum.accumulate(self.difference) < threshold
        group = np.arange(self.polygons)
        group[self.gone[made]] = self.kept[made]
        while (group[group] != group).any():
            group = group[group]
        return group


def join_alike(
    profiles: Profiles, spans: np.ndarray, pairs: np.ndarray, threshold: float, progress: Progress
) -> Joins:
    """Join pairs that differ by less than the threshold. The first of each takes both profiles."""
    count, scale = len(profiles.pixels), (1 / spans).astype(np.float32)
    means, changes = profiles.means() * scale, np.zeros(count, int)

    def close(first: np.ndarray, second: np.ndarray) -> list[tuple]:
        """Return heap entries, which go stale once either polygon has joined another."""
        differences = np.abs(means[first] - means[second])
        common = np.isfinite(differences).sum(1)
        distance = np.fmax(differences, 0).sum(1) / np.maximum(common, 1)
        near = (distance < threshold) & (common > 0)
        columns = (distance, first, second, changes[first] + changes[second])
        return list(zip(*(column[near].tolist() for column in columns), strict=True))

    heap = [entry for batch in batches(len(pairs), 50_000) for entry in close(*pairs[batch].T)]
    heapq.heapify(heap)
    beside, made = _Neighbours(pairs, count), []
    while heap:
        difference, first, second, changed = heapq.heappop(heap)
        if changed != changes[first] + changes[second]:
            continue
        kept, gone = sorted((first, second))
        made.append((kept, gone, difference))
        changes[kept] += 1
        changes[gone] += 1
        for sums in (profiles.pixels, profiles.seen, profiles.total):
            sums[kept] += sums[gone]
        means[kept] = profiles.means(kept) * scale
        others = beside.joined(kept, gone)
        for entry in close(np.full(len(others), kept), others):
            heapq.heappush(heap, entry)
        if len(made) % 200 == 0:
            progress.advance(len(made) / count)
    table = np.reshape(made, (-1, 3))
    return Joins(count, table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2])


class _Neighbours:
    """Only polygons that a join touches get a set, which spares most of the memory."""

    def __init__(self, pairs: np.ndarray, count: int) -> None:
        order = np.argsort(pairs.ravel(), kind="stable")
        self.listed = pairs[:, ::-1].ravel()[order]
        self.ends = np.searchsorted(pairs.ravel()[order], np.arange(count + 1))
        self.sets: dict[int, set[int]] = {}

    def _of(self, polygon: int) -> set[int]:
        if polygon not in self.sets:
            self.sets[polygon] = set(
                self.listed[self.ends[polygon] : self.ends[polygon + 1]].tolist()
            )
        return self.sets[polygon]

    def joined(self, kept: int, gone: int) -> np.ndarray:
        """Return the neighbours of two polygons that have become one."""
        own = self._of(kept)
        for other in self._of(gone) - {kept}:
            self._of(other).remove(gone)
            self._of(other).add(kept)
            own.add(other)
        own.remove(gone)
        del self.sets[gone]
        return np.fromiter(own, int)
