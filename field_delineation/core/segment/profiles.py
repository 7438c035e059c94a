"""The mean profile of each polygon through the season."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from ..burn import burn
from ..errors import InputError
from ..grid import Window, apply
from ..polygons import Polygons
from ..work import Work
from .series import Series

_WINDOW = 512


@dataclass(frozen=True)
class Profiles:
    """Sums, so that the profile of two polygons together is the sum of theirs."""

    pixels: np.ndarray
    seen: np.ndarray
    """Polygons by entries of the series: the pixels that have a value."""
    total: np.ndarray


def profiles_of(polygons: Polygons, series: Series, work: Work) -> Profiles:
    grid = series.stack.grid
    shapes = polygons.to_crs(grid.crs).geometries
    tree, tasks, members = shapely.STRtree(shapes), [], []
    for window in grid.windows(_WINDOW):
        inside = tree.query(grid.part(window).outline())
        if len(inside):
            # Where polygons overlap, the smaller is drawn last and keeps its pixels.
            members.append(inside[np.lexsort((inside, -shapely.area(shapes[inside])))])
            tasks.append((window, shapes[members[-1]]))
    entries = len(series.entries)
    sums = np.zeros((2, len(polygons), 1 + 2 * entries))
    for inside, found in zip(members, work.map(partial(_window_sums, series), tasks), strict=True):
        sums[:, inside] += found
    drawn, at_a_point = sums
    table = np.where(drawn[:, :1] > 0, drawn, at_a_point)
    if not table[:, 1 : 1 + entries].any():
        raise InputError(
            f"None of the polygons lies on the data of {series.stack.raster.name}. Check that both "
            "show the same area and have their true CRS set."
        )
    return Profiles(table[:, 0], table[:, 1 : 1 + entries], table[:, 1 + entries :])


def _window_sums(series: Series, task: tuple[Window, np.ndarray]) -> np.ndarray:
    """Return sums over each polygon's pixels, and over one pixel of it, for the smallest."""
    window, shapes = task
    count, grid = len(shapes), series.stack.grid.part(window)
    labels = burn(shapes, grid).ravel()
    pixels = np.bincount(labels, minlength=count + 1)
    values = series.read(window).reshape(-1, len(labels))
    sums = np.zeros((2, count, 1 + 2 * len(values)))
    sums[0, :, 0] = pixels[:count]
    for entry, layer in enumerate(values, 1):
        gap = np.isnan(layer)
        sums[0, :, entry] = (pixels - np.bincount(labels[gap], minlength=count + 1))[:count]
        sums[0, :, entry + len(values)] = np.bincount(labels, np.where(gap, 0, layer), count + 1)[
            :count
        ]
    small = np.flatnonzero(pixels[:count] == 0)
    points = shapely.get_coordinates(shapely.point_on_surface(shapes[small]))
    columns, rows = np.floor(apply(~grid.transform, points)).astype(int).T
    here = (rows >= 0) & (rows < window.height) & (columns >= 0) & (columns < window.width)
    at = values[:, (rows * window.width + columns)[here]].T
    sums[1, small[here]] = np.column_stack([np.ones(len(at)), np.isfinite(at), np.nan_to_num(at)])
    return sums
