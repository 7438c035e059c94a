"""Joins neighbours whose profiles are alike, the closest pair first."""

import heapq
from dataclasses import dataclass

import numpy as np

from ..work import Work
from .neighbours import Candidates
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
    profiles: Profiles, spans: np.ndarray, near: Candidates, threshold: float, work: Work
) -> Joins:
    """Join pairs that differ by less than the threshold. The first of each takes both profiles."""
    count, scale = len(profiles.pixels), (1 / spans).astype(np.float32)
    means, changes = profiles.means() * scale, np.zeros(count, int)

    def apart(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        differences = np.abs(means[first] - means[second])
        common = np.isfinite(differences).sum(1)
        return np.where(common > 0, np.fmax(differences, 0).sum(1) / np.maximum(common, 1), np.inf)

    def close(first: np.ndarray, second: np.ndarray, distance: np.ndarray) -> list[tuple]:
        """Return heap entries, which go stale once either polygon has joined another."""
        columns = (distance, first, second, changes[first] + changes[second])
        return list(
            zip(*(column[distance < threshold].tolist() for column in columns), strict=True)
        )

    parts = np.array_split(near.pairs, len(near.pairs) // 50_000 + 1)
    distances = np.concatenate([apart(*part.T) for part in parts])
    near, possible = near.tested(np.flatnonzero(distances < threshold), work.part(0, 0))
    heap = close(near.pairs[:, 0], near.pairs[:, 1], distances[possible])
    heapq.heapify(heap)
    beside, made = _Neighbours(near.pairs, count), []
    while heap:
        difference, first, second, changed = heapq.heappop(heap)
        if changed != changes[first] + changes[second]:
            continue
        if not near.touch(beside.links(first, second)):
            beside.part(first, second)
            continue
        kept, gone = sorted((first, second))
        made.append((kept, gone, difference))
        changes[kept] += 1
        changes[gone] += 1
        for sums in (profiles.pixels, profiles.seen, profiles.total):
            sums[kept] += sums[gone]
        means[kept] = profiles.means(kept) * scale
        others = beside.joined(kept, gone)
        own = np.full(len(others), kept)
        for entry in close(own, others, apart(own, others)):
            heapq.heappush(heap, entry)
        if len(made) % 200 == 0:
            work.progress.advance(len(made) / count)
    table = np.reshape(made, (-1, 3))
    return Joins(count, table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2])


class _Neighbours:
    """For each polygon, those that may touch it, and through which of the first pairs.

    Only polygons that a join concerns are listed, which spares most of the memory.
    """

    def __init__(self, pairs: np.ndarray, count: int) -> None:
        self.pairs, self.order = pairs.ravel(), np.argsort(pairs.ravel(), kind="stable")
        self.ends = np.append(0, np.cumsum(np.bincount(self.pairs, minlength=count)))
        self.listed: dict[int, dict[int, tuple[int, ...]]] = {}

    def _of(self, polygon: int) -> dict[int, tuple[int, ...]]:
        if polygon not in self.listed:
            own = self.order[self.ends[polygon] : self.ends[polygon + 1]]
            others = zip(self.pairs[own ^ 1].tolist(), own.tolist(), strict=True)
            self.listed[polygon] = {other: (place // 2,) for other, place in others}
        return self.listed[polygon]

    def links(self, first: int, second: int) -> list[int]:
        return list(self._of(first)[second])

    def part(self, first: int, second: int) -> None:
        del self._of(first)[second], self._of(second)[first]

    def joined(self, kept: int, gone: int) -> np.ndarray:
        """Return the neighbours of two polygons that have become one."""
        self.part(kept, gone)
        own = self._of(kept)
        for other, links in self.listed.pop(gone).items():
            del self._of(other)[gone]
            own[other] = self._of(other)[kept] = own.get(other, ()) + links
        return np.fromiter(own, int)
