"""Traces the borders between labels as arcs, each running from one junction to the next.

A corner of a cell is the complex number column + row * 1j. An arc is a start and unit steps.
Going along it, the higher label lies on the side of step * 1j.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..arrays import owners, ranges, starts, take_runs
from ..work import batches

NO_FIELD, NO_DATA = 0, -1
STEPS = np.array([1, 1j, -1, -1j])


@dataclass(frozen=True)
class Arcs:
    start: np.ndarray
    end: np.ndarray
    high: np.ndarray
    low: np.ndarray
    length: np.ndarray
    steps: np.ndarray
    """Indices into `STEPS`, of all arcs end to end."""

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, which: np.ndarray | slice) -> "Arcs":
        steps = take_runs(self.steps, starts(self.length)[which], self.length[which])
        return Arcs(*(getattr(self, f.name)[which] for f in fields(self)[:-1]), steps)  # type: ignore[call-arg]

    def in_batches(self, size: int) -> Iterator["Arcs"]:
        ends = np.append(0, np.cumsum(self.length))
        for part in batches(len(self), size):
            steps = self.steps[ends[part.start] : ends[part.stop]]
            yield Arcs(*(getattr(self, f.name)[part] for f in fields(self)[:-1]), steps)  # type: ignore[call-arg]

    @staticmethod
    def joined(parts: Sequence["Arcs"]) -> "Arcs":
        return Arcs(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(Arcs)))

    def corners(self) -> np.ndarray:
        """Return the corner at which each step begins."""
        walked = np.cumsum(STEPS[self.steps]) - STEPS[self.steps]
        return walked + np.repeat(self.start - walked[starts(self.length)], self.length)


def cracks(before: np.ndarray, after: np.ndarray, origin: complex, vertical: bool) -> Arcs:
    """Return a one-step arc wherever a cell differs from the one to its left, or above it.

    `origin` is the top left corner of the first cell of `after`.
    """
    rows, columns = np.divmod(np.flatnonzero(before != after), max(before.shape[1], 1))
    first, second = before[rows, columns], after[rows, columns]
    forward = (first > second) == vertical
    near = origin + columns + rows * 1j
    far = near + STEPS[int(vertical)]
    return Arcs(
        np.where(forward, near, far),
        np.where(forward, far, near),
        np.maximum(first, second),
        np.minimum(first, second),
        np.ones(len(rows), np.int32),
        (vertical + 2 * ~forward).astype(np.uint8),
    )


def trace(labels: np.ndarray, origin: complex) -> Arcs:
    """Return the arcs inside a window. They end where they reach its rim."""
    upright = cracks(labels[:, :-1], labels[:, 1:], origin + 1, vertical=True)
    level = cracks(labels[:-1], labels[1:], origin + 1j, vertical=False)
    return link(Arcs.joined([upright, level]))


def corner_keys(corners: np.ndarray) -> np.ndarray:
    return corners.imag.astype(np.int64) << 32 | corners.real.astype(np.int64)


def link(pieces: Arcs) -> Arcs:
    """Join pieces at every corner where only two meet."""
    count = len(pieces)
    if not count:
        return pieces
    _, node = np.unique(corner_keys(np.append(pieces.start, pieces.end)), return_inverse=True)
    leaving = np.zeros(node.max() + 1, np.intp)
    leaving[node[:count]] = np.arange(count)
    earlier = np.flatnonzero(np.bincount(node)[node[count:]] == 2)
    later = leaving[node[count:][earlier]]
    graph = sparse.csr_array((np.ones(len(later), bool), (earlier, later)), shape=(count, count))
    arcs, arc = connected_components(graph, directed=False)
    previous = np.full(count, -1)
    previous[later] = earlier
    # A loop has no first piece, so any one is made the first.
    head = np.empty(arcs, np.intp)
    head[arc] = np.arange(count)
    head[arc[previous < 0]] = np.flatnonzero(previous < 0)
    previous[head] = head
    sizes = np.bincount(arc)
    order = np.empty(count, np.intp)
    order[starts(sizes)[arc] + _steps_from_head(previous, sizes.max())] = np.arange(count)
    tail = order[np.cumsum(sizes) - 1]
    lengths = np.bincount(arc, pieces.length).astype(np.int32)
    steps = take_runs(pieces.steps, starts(pieces.length)[order], pieces.length[order])
    return Arcs(
        pieces.start[head], pieces.end[tail], pieces.high[head], pieces.low[head], lengths, steps
    )


def _steps_from_head(previous: np.ndarray, longest: int) -> np.ndarray:
    rank = (previous != np.arange(len(previous))).astype(np.intp)
    for _ in range(int(longest).bit_length()):
        rank += rank[previous]
        previous = previous[previous]
    return rank


def in_fixed_order(arcs: Arcs) -> Arcs:
    """Start each free loop at its top left corner and sort the arcs, whatever the windows were."""
    _, node, degree = np.unique(
        corner_keys(np.append(arcs.start, arcs.end)), return_inverse=True, return_counts=True
    )
    free = degree[node[: len(arcs)]] == 2
    loops = arcs[free]
    if len(loops):
        corners, loop, first = loops.corners(), owners(loops.length), starts(loops.length)
        keys = corner_keys(corners)
        top = np.flatnonzero(keys == np.minimum.reduceat(keys, first)[loop])
        turned = first[loop] + (ranges(top - first, loops.length) % loops.length[loop])
        loops = Arcs(
            corners[top], corners[top], loops.high, loops.low, loops.length, loops.steps[turned]
        )
    arcs = Arcs.joined([arcs[~free], loops])
    return arcs[np.lexsort((arcs.steps[starts(arcs.length)], corner_keys(arcs.start)))]
