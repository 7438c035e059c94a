"""Limits fields to the inside of a mask."""

import numpy as np
import shapely

from ..errors import InputError
from ..grid import Grid, Window
from ..polygons import Polygons, polygon_parts
from ..work import Work, batches

_MARGIN = 16


def windows_inside(grid: Grid, windows: list[Window], mask: Polygons) -> list[Window]:
    tree = shapely.STRtree(mask.to_crs(grid.crs).geometries)
    if not len(tree.query(grid.outline(), "intersects")):
        raise InputError(
            "The mask lies outside the stack. Check that both have their true CRS set."
        )
    return [
        w for w in windows if len(tree.query(grid.part(w.padded(_MARGIN)).outline(), "intersects"))
    ]


def clip(polygons: np.ndarray, mask: np.ndarray, work: Work) -> tuple[np.ndarray, np.ndarray]:
    """Return the parts of polygons inside the mask, and which polygon each came from."""
    tree = shapely.STRtree(polygon_parts(mask)[0])
    tasks = []
    for batch in batches(len(polygons), 200):
        near = np.unique(tree.query(polygons[batch])[1])
        tasks.append((polygons[batch], tree.geometries[near]))
    return polygon_parts(np.concatenate([polygons[:0], *work.map(_clipped, tasks)]))


def _clipped(task: tuple[np.ndarray, np.ndarray]) -> np.ndarray:
    polygons, mask = task
    tree = shapely.STRtree(mask)
    return np.array([p.intersection(shapely.union_all(mask[tree.query(p)])) for p in polygons])
