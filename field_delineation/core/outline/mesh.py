"""Places the vertices where their sides' lines meet."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ..work import batches
from .arcs import Arcs, corner_keys
from .sides import Sides

_SIDES_AT_ONCE = 500_000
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


def place(arcs: Arcs, sides: Sides) -> Mesh:
    corners = np.append(arcs.start, arcs.end)
    _, example, junction = np.unique(corner_keys(corners), return_index=True, return_inverse=True)
    opens = np.append(True, sides.arc[1:] != sides.arc[:-1])
    tail = np.where(opens, junction[sides.arc], len(example) + np.cumsum(~opens) - 1)
    head = np.where(np.roll(opens, -1), junction[len(arcs) + sides.arc], np.roll(tail, -1))
    traced = np.append(corners[example], sides.start[~opens])
    tail, head = tail.astype(np.int32), head.astype(np.int32)
    del corners, example, junction
    sums = np.zeros((6, len(traced)), np.float32)
    for ends, batch in product((tail, head), batches(len(tail), _SIDES_AT_ONCE)):
        own, vertex = sides[batch], ends[batch]
        x, y, weight = own.normal.real, own.normal.imag, own.weight
        away = (own.start - traced[vertex]).astype(np.complex64) + own.centre
        pull = weight * (away.real * x + away.imag * y)
        terms = (weight * x * x, weight * x * y, weight * y * y, pull * x, pull * y, weight == 0)
        for total, term in zip(sums, terms, strict=True):
            total += np.bincount(vertex, term, len(traced))
    xx, xy, yy, along_x, along_y, pinned = sums
    xx, yy = xx + _ANCHOR, yy + _ANCHOR
    move = (yy * along_x - xy * along_y + 1j * (xx * along_y - xy * along_x)) / (xx * yy - xy**2)
    move *= (pinned == 0) * _FURTHEST_MOVE / np.maximum(np.abs(move), _FURTHEST_MOVE)
    traced += np.round(move * 256) / 256
    return Mesh(traced, sides.arc, tail, head)
