"""Places the vertices where their sides' lines meet, and finds the arcs that this tangles."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import starts, sum_by
from .arcs import Arcs, corner_keys
from .sides import Sides

_FURTHEST_MOVE = 2.0
# Holds a vertex between two nearly parallel lines near its traced place.
_ANCHOR = 0.25


@dataclass(frozen=True)
class Mesh:
    """Straight sides between numbered vertices."""

    vertices: np.ndarray
    arc: np.ndarray
    tail: np.ndarray
    head: np.ndarray

    def segments(self, which: np.ndarray | slice) -> np.ndarray:
        ends = np.column_stack([self.vertices[self.tail[which]], self.vertices[self.head[which]]])
        return shapely.linestrings(ends.view(float).reshape(-1, 2, 2))


def place(arcs: Arcs, sides: Sides) -> Mesh:
    corners = np.append(arcs.start, arcs.end)
    _, example, junction = np.unique(corner_keys(corners), return_index=True, return_inverse=True)
    opens = np.append(True, sides.arc[1:] != sides.arc[:-1])
    tail = np.where(opens, junction[sides.arc], len(example) + np.cumsum(~opens) - 1)
    head = np.where(np.roll(opens, -1), junction[len(arcs) + sides.arc], np.roll(tail, -1))
    traced = np.append(corners[example], sides.start[~opens])
    vertex = np.append(tail, head)
    centre, normal, weight = (np.tile(a, 2) for a in (sides.centre, sides.normal, sides.weight))
    pull = weight * ((centre - traced[vertex]) * normal.conj()).real
    x, y = normal.real, normal.imag
    terms = np.array(
        [weight * x * x, weight * x * y, weight * y * y, pull * x, pull * y, weight == 0]
    )
    xx, xy, yy, along_x, along_y, pinned = sum_by(vertex, terms.T, len(traced)).T
    xx, yy = xx + _ANCHOR, yy + _ANCHOR
    move = (yy * along_x - xy * along_y + 1j * (xx * along_y - xy * along_x)) / (xx * yy - xy**2)
    move *= (pinned == 0) * _FURTHEST_MOVE / np.maximum(np.abs(move), _FURTHEST_MOVE)
    return Mesh(np.round((traced + move) * 256) / 256, sides.arc, tail, head)


def crossing_arcs(mesh: Mesh, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the arcs of those pairs of sides that touch where they should not."""
    ends = mesh.tail[first], mesh.head[first], mesh.tail[second], mesh.head[second]
    shared = sum((own == other).astype(int) for own in ends[:2] for other in ends[2:])
    a, b, c, d = (mesh.vertices[end] for end in ends)

    def side(p: np.ndarray, q: np.ndarray, r: np.ndarray) -> np.ndarray:
        return ((q - p).conj() * (r - p)).imag

    meet = (side(a, b, c) * side(a, b, d) <= 0) & (side(c, d, a) * side(c, d, b) <= 0)
    in_series = (ends[0] == ends[3]) | (ends[1] == ends[2])
    onward = (b - a).conj() * (d - c) * np.where(in_series, -1, 1)
    folded = (onward.imag == 0) & (onward.real >= 0)
    bad = np.where(shared == 0, meet, folded) & (first != second) | (a == b)
    return mesh.arc[np.append(first[bad], second[bad])]


def reordered_arcs(arcs: Arcs, mesh: Mesh) -> np.ndarray:
    """Return the arcs at junctions that they no longer leave in their traced order."""
    sides = np.bincount(mesh.arc)
    first, last = starts(sides), np.cumsum(sides) - 1
    node = np.append(mesh.tail[first], mesh.head[last])
    angle = np.angle(
        mesh.vertices[np.append(mesh.head[first], mesh.tail[last])] - mesh.vertices[node]
    )
    traced = np.append(
        arcs.steps[starts(arcs.length)], (arcs.steps[np.cumsum(arcs.length) - 1] + 2) % 4
    )
    order = np.lexsort((traced, node))
    degree = np.bincount(node)
    following = np.arange(1, len(node) + 1)
    following[np.cumsum(degree) - 1] = starts(degree)
    swept = np.bincount(node[order], (angle[order][following] - angle[order]) % (2 * np.pi))
    return np.flatnonzero(swept[node] > 3 * np.pi) % len(arcs)
