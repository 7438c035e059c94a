"""Finds the arcs that smoothing has tangled with another."""

from dataclasses import dataclass

import numpy as np

from ..arrays import owners, ranges, starts
from ..work import Work
from .arcs import Arcs
from .mesh import Mesh

_SIDES_AT_ONCE = 30_000
_SQUARE_CELLS = 24


@dataclass(frozen=True)
class _Strip:
    """The sides that reach into some rows."""

    rows: tuple[float, float]
    arc: np.ndarray
    tail: np.ndarray
    head: np.ndarray
    numbers: np.ndarray
    """Of the tails and of the heads: two vertices in one place are a tangle too."""
    moved: np.ndarray


def tangled(arcs: Arcs, mesh: Mesh, moved: np.ndarray, work: Work) -> np.ndarray:
    """Return which arcs are tangled. Only sides that have `moved` can cross anew."""
    rows = mesh.vertices.imag
    top = np.minimum(rows[mesh.tail], rows[mesh.head])
    bottom = np.maximum(rows[mesh.tail], rows[mesh.head])
    limits = np.linspace(top.min(), bottom.max(), len(top) // _SIDES_AT_ONCE + 2)

    def strip(first: float, last: float) -> _Strip:
        own = np.flatnonzero((top <= last) & (bottom >= first))
        numbers = np.array([mesh.tail[own], mesh.head[own]])
        tail, head = mesh.vertices[numbers]
        return _Strip((first, last), mesh.arc[own], tail, head, numbers, moved[own])

    found = np.zeros(len(arcs), bool)
    for crossing in work.map(_crossing_arcs, map(strip, limits, limits[1:]), len(limits) - 1):
        found[crossing] = True
    found[_reordered_arcs(arcs, mesh)] = True
    return found


def _close_pairs(strip: _Strip) -> tuple[np.ndarray, np.ndarray]:
    """Return the sides whose boxes meet, by sorting them into squares."""
    ends = np.array([strip.tail, strip.head])
    x, y = np.sort(ends.real, 0), np.sort(ends.imag, 0).clip(*strip.rows)
    (left, right), (top, bottom) = (np.floor(a / _SQUARE_CELLS).astype(np.int64) for a in (x, y))
    across = right - left + 1
    counts = across * (bottom - top + 1)
    side = owners(counts)
    down, along = np.divmod(ranges(counts * 0, counts), across[side])
    square = ((top[side] + down) << 32) + left[side] + along
    if not strip.moved.all():
        wanted = np.isin(square, square[strip.moved[side]])
        square, side = square[wanted], side[wanted]
    order = np.argsort(square, kind="stable")
    square, side, place = square[order], side[order], np.arange(len(order))
    later = np.searchsorted(square, square, "right") - place - 1
    first, second = side.repeat(later), side[ranges(place + 1, later)]
    for low, high in (x, y):
        meet = (low[first] <= high[second]) & (low[second] <= high[first])
        first, second = first[meet], second[meet]
    return first, second


def _crossing_arcs(strip: _Strip) -> np.ndarray:
    """Return the arcs of the sides that touch where they should not."""
    first, second = _close_pairs(strip)
    a, b, c, d = strip.tail[first], strip.head[first], strip.tail[second], strip.head[second]

    def side(p: np.ndarray, q: np.ndarray, r: np.ndarray) -> np.ndarray:
        return ((q - p).conj() * (r - p)).imag

    meet = (side(a, b, c) * side(a, b, d) <= 0) & (side(c, d, a) * side(c, d, b) <= 0)
    in_series = (a == d) | (b == c)
    onward = (b - a).conj() * (d - c) * np.where(in_series, -1, 1)
    folded = (onward.imag == 0) & (onward.real >= 0)
    numbers = strip.numbers[:, first], strip.numbers[:, second]
    joined = (numbers[0][:, None] == numbers[1]).any((0, 1))
    bad = np.where(joined, folded, meet)
    empty = np.flatnonzero(strip.tail == strip.head)
    return strip.arc[np.concatenate([first[bad], second[bad], empty])]


def _reordered_arcs(arcs: Arcs, mesh: Mesh) -> np.ndarray:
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
