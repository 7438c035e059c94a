"""Smooths each arc once, and builds from them the polygons on both sides."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from rasterio.transform import Affine
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..arrays import ranges, starts
from ..work import Work, batches
from .arcs import NO_FIELD, Arcs
from .faces import faces
from .mesh import Mesh, place
from .sides import Sides, cut
from .tangles import tangled

# An arc that tangles with another is drawn again, closer to its cells. At zero it cannot tangle.
_FALLBACKS = (0.55, 0.0)
_ARCS_AT_ONCE, _LABELS_AT_ONCE = 2500, 400


def draw(
    arcs: Arcs, tolerance: float, transform: Affine, work: Work, smallest: float = 0
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield single polygons and the label of each, a batch at a time, from north to south.

    A label that smoothing leaves under `smallest` joins a neighbour. Sizes are in cells.
    """
    if not len(arcs):
        return
    mesh = _untangled(arcs, tolerance, work.part(0, 0.4))
    # Each arc is walked forwards for one label and backwards for the other: anticlockwise for both.
    label = np.array([arcs.high, arcs.low]).clip(NO_FIELD)
    if smallest:
        label = _small_ones_joined(label, arcs.length, mesh, smallest)
    sides = np.bincount(mesh.arc)
    path = np.insert(mesh.tail, np.cumsum(sides), mesh.head[np.cumsum(sides) - 1])
    first_point, vertices = starts(sides + 1), mesh.vertices
    backwards, arc = np.nonzero((label > NO_FIELD) & (label[0] != label[1]))
    rank = _reading_order(label, mesh, transform)[label[backwards, arc]]
    order = np.argsort(rank, kind="stable")
    counts = np.unique(rank, return_counts=True)[1]
    first_walk = starts(counts)

    def task(batch: slice) -> tuple[np.ndarray, ...]:
        walks = order[ranges(first_walk[batch], counts[batch])]
        own, back = arc[walks], backwards[walks]
        lengths = sides[own] + 1
        steps = ranges(lengths * 0, lengths) * (1 - 2 * back).repeat(lengths)
        points = vertices[path[(first_point[own] + back * sides[own]).repeat(lengths) + steps]]
        return points, lengths, counts[batch], label[back, own][starts(counts[batch])]

    parts = batches(len(counts), _LABELS_AT_ONCE)
    yield from work.part(0.4, 1).map(partial(faces, transform), map(task, parts), len(parts))


def _reading_order(label: np.ndarray, mesh: Mesh, transform: Affine) -> np.ndarray:
    """Return each label's place, by how far north it reaches and then by how far west."""
    first_side, keys = starts(np.bincount(mesh.arc)), []
    for along in (transform.a - transform.b * 1j, transform.e * 1j - transform.d):
        place_of = (mesh.vertices * along).real
        reach = np.minimum(place_of[mesh.tail], place_of[mesh.head])
        least = np.full(label.max() + 1, np.inf)
        for side in label:
            np.minimum.at(least, side, np.minimum.reduceat(reach, first_side))
        keys.append(least)
    return np.argsort(np.lexsort(keys))


def _small_ones_joined(
    label: np.ndarray, length: np.ndarray, mesh: Mesh, smallest: float
) -> np.ndarray:
    """Return the labels beside each arc, once small ones have joined across their longest."""
    tail, head = mesh.vertices[mesh.tail], mesh.vertices[mesh.head]
    swept = np.bincount(mesh.arc, (tail.conj() * head).imag / 2)
    count, longest_last = label.max() + 1, np.argsort(length, kind="stable")
    while True:
        area = np.abs(np.bincount(label[0], swept, count) - np.bincount(label[1], swept, count))
        pairs = label.T[longest_last]
        pairs = pairs[(pairs > NO_FIELD).all(1) & (pairs[:, 0] != pairs[:, 1])]
        small = area[pairs] < smallest
        if not small.any():
            return label
        partner = np.arange(count)
        partner[pairs[small]] = pairs[:, ::-1][small]
        joins = sparse.csr_array((np.ones(count), partner, np.arange(count + 1)), (count, count))
        group = connected_components(joins, directed=False)[1]
        label = np.unique(group, return_index=True)[1][group][label]


def _untangled(arcs: Arcs, tolerance: float, work: Work) -> Mesh:
    firsts = range(0, len(arcs), _ARCS_AT_ONCE)
    tasks = zip(arcs.in_batches(_ARCS_AT_ONCE), firsts, strict=True)
    sides = Sides.joined(list(work.part(0, 0.7).map(partial(_cut, tolerance), tasks, len(firsts))))
    retries, changed = np.zeros(len(arcs), np.int8), np.ones(len(arcs), bool)
    while True:
        mesh = place(arcs, sides)
        redrawn, moved = changed[mesh.arc], np.zeros(len(mesh.vertices), bool)
        moved[mesh.tail[redrawn]] = moved[mesh.head[redrawn]] = True
        changed = tangled(arcs, mesh, moved[mesh.tail] | moved[mesh.head], work.part(0.7, 0.7))
        changed &= retries < len(_FALLBACKS)
        if not changed.any():
            return mesh
        del mesh
        retries += changed
        sides = sides[~changed[sides.arc]]
        again = [np.flatnonzero(changed & (retries == n + 1)) for n in range(len(_FALLBACKS))]
        closer = zip(again, _FALLBACKS, strict=True)
        sides = Sides.joined([sides, *(cut(arcs[a], a, t, False) for a, t in closer if len(a))])


def _cut(tolerance: float, task: tuple[Arcs, int]) -> Sides:
    arcs, first = task
    return cut(arcs, first + np.arange(len(arcs)), tolerance, fitted=True)
