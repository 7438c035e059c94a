"""Smooths each arc once, and builds from them the polygons on both sides."""

from functools import partial

import numpy as np
import shapely
from rasterio.transform import Affine

from ..arrays import ranges, starts
from ..grid import apply
from ..work import Work, batches
from .arcs import NO_FIELD, Arcs
from .mesh import Mesh, crossing_arcs, place, reordered_arcs
from .sides import Sides, cut

# An arc that tangles with another is drawn again, closer to its cells. At zero it cannot tangle.
_FALLBACKS = (0.55, 0.0)
_FURTHEST_CHANGE = 12
_ARCS_AT_ONCE, _SIDES_AT_ONCE, _LABELS_AT_ONCE = 2500, 20_000, 600


def draw(
    arcs: Arcs, tolerance: float, transform: Affine, work: Work
) -> tuple[np.ndarray, np.ndarray]:
    """Return single polygons, and the label of each. `tolerance` is in cells."""
    if not len(arcs):
        return np.empty(0, object), np.empty(0, np.intp)
    mesh = _untangled(arcs, tolerance, work.part(0, 0.6))
    sides = np.bincount(mesh.arc)
    path = np.insert(mesh.tail, np.cumsum(sides), mesh.head[np.cumsum(sides) - 1])
    # Each arc is walked forwards for one label and backwards for the other: anticlockwise for both.
    points = mesh.vertices[np.append(path, path[::-1])]
    label, lengths = np.append(arcs.high, arcs.low[::-1]), np.append(sides, sides[::-1]) + 1
    order = np.argsort(label, kind="stable")[(label <= NO_FIELD).sum() :]
    labels, counts = np.unique(label[order], return_counts=True)
    first_arc, first_point, tasks = starts(counts), starts(lengths), []
    for batch in batches(len(labels), _LABELS_AT_ONCE):
        own = order[ranges(first_arc[batch], counts[batch])]
        tasks.append(
            (
                points[ranges(first_point[own], lengths[own])],
                lengths[own],
                counts[batch],
                labels[batch],
            )
        )
    found = [
        (np.empty(0, object), labels[:0]),
        *work.part(0.6, 1).map(partial(_faces, transform), tasks),
    ]
    return np.concatenate([f[0] for f in found]), np.concatenate([f[1] for f in found])


def _faces(transform: Affine, task: tuple[np.ndarray, ...]) -> tuple[np.ndarray, np.ndarray]:
    points, points_per_arc, arcs_per_label, labels = task
    offsets = tuple(np.append(0, np.cumsum(counts)) for counts in (points_per_arc, arcs_per_label))
    pairs = points.view(float).reshape(-1, 2)
    borders = shapely.from_ragged_array(shapely.GeometryType.MULTILINESTRING, pairs, offsets)
    faces, owner = shapely.get_parts(shapely.polygonize(borders[:, None]), return_index=True)
    # A label's borders also enclose its holes, round which they run clockwise.
    inside = np.bincount(owner)[owner] == 1
    joined = np.ones(len(points), bool)
    joined[offsets[0][1:] - 1] = False
    for face in np.flatnonzero(~inside):
        shell = faces[face].exterior
        tail, head = (
            shapely.get_coordinates(shell).view(complex).ravel()[:2][:: 1 if shell.is_ccw else -1]
        )
        start, stop = offsets[0][offsets[1][owner[face] : owner[face] + 2]]
        own = points[start:stop]
        inside[face] = ((own[:-1] == tail) & (own[1:] == head) & joined[start : stop - 1]).any()
    return shapely.transform(faces[inside], partial(apply, transform)), labels[owner[inside]]


def _untangled(arcs: Arcs, tolerance: float, work: Work) -> Mesh:
    numbers = np.arange(len(arcs))
    tasks = [(arcs[batch], numbers[batch]) for batch in batches(len(arcs), _ARCS_AT_ONCE)]
    sides = Sides.joined(list(work.part(0, 0.5).map(partial(_cut, tolerance), tasks)))
    retries = np.zeros(len(arcs), int)
    mesh = original = place(arcs, sides)
    tree = original_tree = shapely.STRtree(mesh.segments(slice(None)))
    nearby = suspects = np.arange(len(mesh.arc))
    while True:
        changed = np.zeros(len(arcs), bool)
        changed[reordered_arcs(arcs, mesh)] = True
        for batch in batches(len(suspects), _SIDES_AT_ONCE):
            work.progress.check()
            found, other = tree.query(tree.geometries[suspects[batch]])
            changed[crossing_arcs(mesh, nearby[suspects[batch][found]], nearby[other])] = True
        changed &= retries < len(_FALLBACKS)
        if not changed.any():
            return mesh
        retries += changed
        parts = [sides[~changed[sides.arc]]]
        for attempt, closer in enumerate(_FALLBACKS, 1):
            again = np.flatnonzero(changed & (retries == attempt))
            if len(again):
                parts.append(cut(arcs[again], again, closer, fitted=False))
        sides = Sides.joined(parts)
        mesh = place(arcs, sides)
        # Only what has moved can tangle anew, and only with the arcs that were near it before.
        ends = np.append(mesh.tail[changed[mesh.arc]], mesh.head[changed[mesh.arc]])
        moved = np.isin(mesh.tail, ends) | np.isin(mesh.head, ends)
        reach = shapely.bounds(mesh.segments(moved)) + np.array([-1, -1, 1, 1]) * _FURTHEST_CHANGE
        near = original.arc[original_tree.query(shapely.box(*reach.T))[1]]
        nearby = np.flatnonzero(np.isin(mesh.arc, near) | moved)
        tree, suspects = shapely.STRtree(mesh.segments(nearby)), np.flatnonzero(moved[nearby])


def _cut(tolerance: float, task: tuple[Arcs, np.ndarray]) -> Sides:
    return cut(*task, tolerance, fitted=True)
