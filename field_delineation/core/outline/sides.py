"""Cuts each arc into a few straight sides, and fits a line to each."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import shapely

from ..arrays import owners, ranges, starts
from .arcs import NO_DATA, STEPS, Arcs

_CHAMFER_CELLS = 5
_SHARP, _GENTLE, _STRAIGHT = np.radians([55, 38, 7])


@dataclass(frozen=True)
class Sides:
    """One entry for each side, in order along the arcs."""

    arc: np.ndarray
    start: np.ndarray
    centre: np.ndarray
    """From the start."""
    normal: np.ndarray
    weight: np.ndarray
    """How firmly the traced points fix the line; zero where it must stay as traced."""

    def __getitem__(self, which: np.ndarray | slice) -> "Sides":
        return Sides(*(getattr(self, f.name)[which] for f in fields(self)))

    @staticmethod
    def joined(parts: Sequence["Sides"]) -> "Sides":
        order = np.argsort(np.concatenate([part.arc for part in parts]), kind="stable")
        columns = ([getattr(part, f.name) for part in parts] for f in fields(Sides))
        return Sides(*(np.concatenate(column)[order] for column in columns))


def cut(arcs: Arcs, numbers: np.ndarray, tolerance: float, fitted: bool) -> Sides:
    """Return the sides that follow the arcs to within a tolerance, in cells."""
    counts = arcs.length + 2
    arc, first = owners(counts), starts(counts)
    last = first + counts - 1
    # Arcs run through the middles of their steps, but along nodata they keep to the cells.
    exact = arcs.low == NO_DATA
    points = np.empty(counts.sum(), complex)
    halves = STEPS[arcs.steps] * np.repeat(~exact, arcs.length) / 2
    points[ranges(first + 1, arcs.length)] = arcs.corners() + halves
    points[first], points[last] = arcs.start, arcs.end
    loose = ~exact[arc] & fitted
    loose[first] = loose[last] = False
    even = np.where(loose, (np.roll(points, 1) + 2 * points + np.roll(points, -1)) / 4, points)
    keep = _simplified(even, arc, np.where(exact, 0, tolerance))
    keep[first] = keep[last] = True
    keep[first[exact] + 1] = False
    if fitted:
        _sharpen_corners(keep, even, loose)
        _straighten(keep, even, loose, tolerance)
        _round_curves(keep, even, loose)
    vertices = np.flatnonzero(keep)
    inside = arc[vertices[:-1]] == arc[vertices[1:]]
    begin, end = vertices[:-1][inside], vertices[1:][inside]
    centre, normal, weight = _fit_lines(points, even, begin, end)
    return Sides(
        numbers[arc[begin]].astype(np.int32),
        even[begin],
        (centre - even[begin]).astype(np.complex64),
        normal.astype(np.complex64),
        (weight * (fitted & ~exact[arc[begin]])).astype(np.float32),
    )


def _simplified(points: np.ndarray, arc: np.ndarray, tolerance: np.ndarray) -> np.ndarray:
    # Each point's number rides along as its height, to tell which ones were kept.
    lines = shapely.linestrings(points.real, points.imag, np.arange(len(points)), indices=arc)
    kept = shapely.simplify(lines, tolerance, preserve_topology=False)
    keep = np.zeros(len(points), bool)
    keep[shapely.get_coordinates(kept, include_z=True)[:, 2].astype(np.intp)] = True
    return keep


def _turns(keep: np.ndarray, points: np.ndarray, loose: np.ndarray) -> tuple[np.ndarray, ...]:
    """Return the vertices, the side that leaves each, and the turn there (zero at a junction)."""
    vertices = np.flatnonzero(keep)
    sides = np.roll(points[vertices], -1) - points[vertices]
    return vertices, sides, np.angle(sides * np.roll(sides, 1).conj()) * loose[vertices]


def _sharpen_corners(keep: np.ndarray, points: np.ndarray, loose: np.ndarray) -> None:
    """Drop the short side that blur puts across a corner, or before a junction."""
    vertices, sides, turn = _turns(keep, points, loose)
    length, next_turn = np.abs(sides), np.roll(turn, -1)
    before, after = np.roll(length, 1), np.roll(length, -1)
    short = length < _CHAMFER_CELLS
    chamfer = short & (turn * next_turn > 0) & (np.abs(turn + next_turn) > _SHARP)
    chamfer &= (np.minimum(before, after) > 1.3 * length) & (np.abs(turn + next_turn) < 2.3)
    at = np.flatnonzero(chamfer)
    keep[vertices[at]] = keep[vertices[at + 1]] = False
    keep[(vertices[at] + vertices[at + 1]) // 2] = True
    free, stub = loose[vertices], length < _CHAMFER_CELLS * 0.6
    hook = np.roll(stub & ~free & (after > 3 * length), 1) | stub & ~np.roll(free, -1) & (
        before > 3 * length
    )
    keep[vertices[hook & free & (np.abs(turn) < _SHARP)]] = False


def _straighten(keep: np.ndarray, points: np.ndarray, loose: np.ndarray, tolerance: float) -> None:
    """Drop the vertices that a first, rough cut left in the middle of a straight side."""
    vertices, sides, turn = _turns(keep, points, loose)
    before = np.roll(sides, 1)
    off_line = np.abs((sides * before.conj()).imag) / np.maximum(np.abs(sides + before), 1e-9)
    off_line[~loose[vertices] | (np.abs(turn) > _GENTLE)] = np.inf
    least = (off_line < np.roll(off_line, 1)) & (off_line <= np.roll(off_line, -1))
    keep[vertices[least & (off_line < tolerance)]] = False


def _round_curves(keep: np.ndarray, points: np.ndarray, loose: np.ndarray) -> None:
    """Halve each side that bulges along with a steady bend, as round a pivot."""
    vertices, sides, turn = _turns(keep, points, loose)
    gentle = (np.abs(turn) > _STRAIGHT) & (np.abs(turn) < _GENTLE)
    at = np.flatnonzero(
        gentle & np.roll(gentle, -1) & (turn * np.roll(turn, -1) > 0) & (np.abs(sides) > 7)
    )
    middle = (vertices[at] + vertices[at + 1]) // 2
    bulge = ((points[vertices[at]] - points[middle]) * sides[at].conj()).imag / np.abs(sides[at])
    keep[middle[bulge * np.sign(turn[at]) > 0.3]] = True


def _fit_lines(
    points: np.ndarray, even: np.ndarray, begin: np.ndarray, end: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    # The ends of a side bend towards the next, so long ones are fitted without them.
    trim = np.minimum((end - begin) // 5, 3)
    counts = end - begin + 1 - 2 * trim
    offsets = points[ranges(begin + trim, counts)] - np.repeat(points[begin], counts)
    mean = np.add.reduceat(offsets, starts(counts)) / counts
    spread = np.add.reduceat(offsets**2, starts(counts)) - counts * mean**2
    chord = even[end] - even[begin]
    direction = np.where(counts > 4, np.angle(spread) / 2, np.angle(chord))
    return points[begin] + mean, 1j * np.exp(1j * direction), np.sqrt(np.abs(chord))
