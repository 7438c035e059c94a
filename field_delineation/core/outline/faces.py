"""Builds each label's polygons from the arcs that run anticlockwise round it."""

import numpy as np
import shapely
from rasterio.transform import Affine

from ..arrays import owners
from ..grid import apply
from ..polygons import polygon_parts


def faces(transform: Affine, task: tuple[np.ndarray, ...]) -> tuple[np.ndarray, np.ndarray]:
    """Return single polygons on the map, and the label of each."""
    points, points_per_arc, arcs_per_label, labels = task
    offsets = tuple(np.append(0, np.cumsum(counts)) for counts in (points_per_arc, arcs_per_label))
    pairs = apply(transform, points.view(float).reshape(-1, 2))
    borders = shapely.from_ragged_array(shapely.GeometryType.MULTILINESTRING, pairs, offsets)
    # `build_area` frees Python's lock, but fills the land between parts that touch at two points.
    pinched = _pinched(points[offsets[0][:-1]], owners(arcs_per_label))
    simple = borders.copy()
    simple[pinched] = None
    areas = shapely.build_area(simple)
    for label in pinched:
        areas[label] = _enclosed(borders[label], transform.determinant < 0)
    polygons, owner = polygon_parts(areas)
    return shapely.reverse(polygons), labels[owner]


def _pinched(first_points: np.ndarray, label: np.ndarray) -> np.ndarray:
    """Return the labels of which two arcs start at one point."""
    order = np.lexsort((first_points, label))
    twice = (np.diff(label[order]) == 0) & (np.diff(first_points[order]) == 0)
    return np.unique(label[order][1:][twice])


def _enclosed(borders: shapely.MultiLineString, mirrored: bool) -> shapely.MultiPolygon:
    """A label's borders also enclose its holes, round which they run the other way."""
    points, arc = shapely.get_coordinates(shapely.get_parts(borders), return_index=True)
    corners, joined = points.view(complex).ravel(), arc[1:] == arc[:-1]

    def is_own(face: shapely.Polygon) -> bool:
        shell = face.exterior
        side = shapely.get_coordinates(shell).view(complex).ravel()[:2]
        tail, head = side if shell.is_ccw != mirrored else side[::-1]
        return bool(((corners[:-1] == tail) & (corners[1:] == head) & joined).any())

    return shapely.MultiPolygon(list(filter(is_own, shapely.polygonize([borders]).geoms)))
