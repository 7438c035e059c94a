"""Polygons with their CRS, and their true measures."""

from dataclasses import dataclass

import numpy as np
import shapely

from .arrays import owners, ratio, starts
from .crs import metric_crs, reproject, unbroken
from .grid import Grid
from .work import batches

M2_PER_HA = 10_000


@dataclass(frozen=True)
class Polygons:
    geometries: np.ndarray
    """Valid polygons or multipolygons, which may be empty."""
    crs: str

    @classmethod
    def repaired(cls, geometries: object, crs: str) -> "Polygons":
        """Take any shapely geometries, and keep the valid, flat, polygonal part of each."""
        shapes = np.array(geometries, dtype=object, ndmin=1)
        raised = shapely.has_z(shapes)
        shapes[raised] = shapely.force_2d(shapes[raised])
        return cls(repair(unbroken(shapes, crs)), crs)

    def __len__(self) -> int:
        return len(self.geometries)

    def to_crs(self, crs: str) -> "Polygons":
        moved = reproject(self.geometries, self.crs, crs)
        return Polygons(moved if moved is self.geometries else repair(unbroken(moved, crs)), crs)

    def on(self, grid: Grid) -> "Polygons":
        moved = grid.holding(self.geometries, self.crs)
        return Polygons(moved if moved is self.geometries else repair(moved), grid.crs)

    def in_metres(self) -> "Polygons":
        """Return the polygons in a CRS in which lengths and areas are true."""
        corners = shapely.bounds(self.geometries[:: len(self) // 64 + 1])[:, :2]
        if np.isnan(corners).all():
            corners = shapely.bounds(self.geometries)[:, :2]
        return self.to_crs(metric_crs(corners[np.isfinite(corners[:, 0])], self.crs))


def repair(geometries: np.ndarray) -> np.ndarray:
    result = geometries.copy()
    kinds = [shapely.GeometryType.POLYGON, shapely.GeometryType.MULTIPOLYGON]
    sound = shapely.is_valid(result) & np.isin(shapely.get_type_id(result), kinds)
    for i in np.flatnonzero(~sound):
        if not np.isfinite(shapely.get_coordinates(result[i])).all():
            result[i] = None
        # Mended one by one, parts that overlap are joined; mended together, they would cancel.
        parts = polygon_parts(shapely.make_valid(shapely.get_parts(result[i])))[0]
        result[i] = shapely.union_all(parts) if len(parts) else shapely.Polygon()
    return result


def polygon_parts(geometries: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the single polygons in some geometries, and which geometry each came from."""
    parts, owner = geometries, np.arange(len(geometries))
    while (several := shapely.get_type_id(parts) > shapely.GeometryType.POLYGON).any():
        members, whole = shapely.get_parts(parts[several], return_index=True)
        parts = np.append(parts[~several], members)
        owner = np.append(owner[~several], owner[several][whole])
    solid = np.argsort(owner, kind="stable")
    solid = solid[shapely.area(parts[solid]) > 0]
    return parts[solid], owner[solid]


def ring_points(geometries: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the points of all rings, the ring of each point, and the geometry of each ring."""
    points, owner = shapely.get_coordinates(geometries, return_index=True)
    corners, counts = points.view(complex).ravel(), np.bincount(owner, minlength=len(geometries))
    returns = np.flatnonzero(corners == corners[starts(counts)[owner]])
    # Taking rings out copies them. One that first meets its start again at the very end is alone.
    alone = np.bincount(owner[returns], minlength=len(geometries)) == 2
    alone[alone] = returns[alone[owner[returns]]][1::2] == np.cumsum(counts)[alone] - 1
    rings, whole = shapely.get_parts(shapely.boundary(geometries[~alone]), return_index=True)
    others, ring = shapely.get_coordinates(rings, return_index=True)
    return (
        np.concatenate([points.compress(alone[owner], 0), others]),
        np.append(owners(counts[alone]), ring + alone.sum()),
        np.append(np.flatnonzero(alone), np.flatnonzero(~alone)[whole]),
    )


def in_compact_batches(geometries: np.ndarray, size: int) -> list[np.ndarray]:
    """Return the numbers of the geometries, in batches that each lie close together."""
    west, south = np.nan_to_num(shapely.bounds(geometries)[:, :2]).T
    rows = np.array_split(np.argsort(south, kind="stable"), int(np.sqrt(len(south) / size)) or 1)
    order = np.concatenate([row[np.argsort(west[row], kind="stable")] for row in rows])
    return [order[batch] for batch in batches(len(order), size)]


def compactness(metric: np.ndarray) -> np.ndarray:
    """Return 4 pi area / perimeter squared: 1 for a disc, 0.79 for a square."""
    return ratio(4 * np.pi * shapely.area(metric), _smooth_perimeter(metric) ** 2).clip(max=1)


def width(metric: np.ndarray) -> np.ndarray:
    """Return the short side of the rectangle that has the same area and perimeter."""
    area, quarter = shapely.area(metric), _smooth_perimeter(metric) / 4
    return np.where(quarter**2 > area, quarter - np.sqrt(np.abs(quarter**2 - area)), np.sqrt(area))


def _smooth_perimeter(metric: np.ndarray) -> np.ndarray:
    """Return perimeters without the length that tracing pixels adds.

    A staircase is recognised by its many steps, all square to each other, and is straightened
    before it is measured.
    """
    points, ring_of_point, owner = ring_points(metric)
    ring = ring_of_point
    steps = np.diff(points.view(complex).ravel())
    real = (ring[1:] == ring[:-1]) & (steps != 0)
    steps, ring = steps[real], ring[1:][real]
    lengths, first = np.abs(steps), np.searchsorted(ring, ring)
    after = np.arange(1, len(ring) + 1)
    after = np.where(np.append(ring[1:] == ring[:-1], False)[: len(ring)], after, first)
    turns = steps[after] * steps.conj() / (lengths[after] * lengths)
    corner, square = np.abs(turns.imag) > 0.1, np.abs((turns**2).imag) < 0.1
    count = len(owner)
    stepped = (np.bincount(ring, corner, count) >= 8) & (np.bincount(ring, ~square, count) == 0)
    perimeters = np.bincount(ring, lengths, count)
    if stepped.any():
        pixel = np.full(count, np.inf)
        np.minimum.at(pixel, ring, lengths)
        own = stepped[ring_of_point]
        stairs = shapely.linestrings(
            points[own], indices=np.cumsum(stepped)[ring_of_point[own]] - 1
        )
        # A step lies within one pixel of the line that it follows.
        smooth = shapely.simplify(
            stairs, np.minimum(pixel[stepped], 30) * 1.05, preserve_topology=False
        )
        perimeters[stepped] = shapely.length(smooth)
    return np.bincount(owner, perimeters, len(metric))
