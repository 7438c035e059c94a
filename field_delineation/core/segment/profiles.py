"""The mean profile of each polygon through the season."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from ..burn import runs
from ..errors import ApartError
from ..grid import Window, apply
from ..polygons import Polygons
from ..raster import BLOCK
from ..text import tr
from ..work import Work
from .series import Series

_VALUES_AT_ONCE = 8_000_000


@dataclass(frozen=True)
class Profiles:
    """Sums, so that the profile of two polygons together is the sum of theirs."""

    pixels: np.ndarray
    seen: np.ndarray
    """Polygons by entries of the series: the pixels that have a value."""
    total: np.ndarray

    def clear(self, which: int | slice = slice(None)) -> np.ndarray:
        """Return on which entries at least half of a polygon was seen."""
        seen = self.seen[which]
        return (seen >= self.pixels[which, None] / 2) & (seen > 0)

    def means(self, which: int | slice = slice(None)) -> np.ndarray:
        """Return the profiles, with NaN where a polygon was not clear."""
        means = self.total[which] / np.maximum(self.seen[which], 1)
        return np.where(self.clear(which), means, np.float32("nan"))

    def clear_days(self, series: Series, which: np.ndarray | slice = slice(None)) -> np.ndarray:
        """Return polygons by the stack's dates."""
        clear = self.clear()[which]
        on_day = [[entry.day == day for entry in series.entries] for day in series.stack.occasions]
        return np.column_stack([clear[:, entries].any(1) for entries in on_day])


def profiles_of(polygons: Polygons, series: Series, work: Work) -> Profiles:
    """A polygon that holds no pixel's centre gets the pixel that it lies on."""
    grid, entries = series.stack.grid, len(series.entries)
    shapes = polygons.on(grid).geometries
    side = int(np.clip(np.sqrt(_VALUES_AT_ONCE / len(series.bands)) // BLOCK, 1, 4)) * BLOCK
    windows = grid.windows(side, BLOCK)
    near = zip(windows, grid.shapes_by_window(shapes, windows), strict=True)
    members = [(window, inside) for window, inside in near if len(inside)]
    tasks = [(window, shapes[inside]) for window, inside in members]
    table, at_a_point = np.zeros((len(polygons), 1 + 2 * entries), np.float32), []
    found = work.map(partial(_window_sums, series), tasks)
    for (_, inside), (sums, small, single) in zip(members, found, strict=True):
        table[inside] += sums
        at_a_point.append((inside[small], single))
    for small, single in at_a_point:
        table[small] += single * (table[small, :1] == 0)
    if not table[:, 1 : 1 + entries].any():
        raise ApartError(
            tr(
                "None of the polygons lies on the data of {0}. Check that both show the same area "
                "and have their true CRS set."
            ).format(series.stack.raster.name)
        )
    return Profiles(table[:, 0], table[:, 1 : 1 + entries], table[:, 1 + entries :])


def _window_sums(series: Series, task: tuple[Window, np.ndarray]) -> tuple[np.ndarray, ...]:
    """Return sums over each polygon's pixels; then the polygons that have none, and one's sums."""
    whole, shapes = task
    corners = shapely.get_coordinates(shapely.box(*shapely.total_bounds(shapes)))
    window = series.stack.grid.window_round(corners).padded(1).clipped(whole)
    count, grid = len(shapes), series.stack.grid.part(window)
    values = series.read(window).reshape(len(series.entries), -1)
    shape, start, end = runs(shapes, grid)
    pixels = np.bincount(shape, end - start, count)
    small = np.flatnonzero(pixels == 0)
    points = shapely.get_coordinates(shapely.point_on_surface(shapes[small]))
    columns, rows = np.floor(apply(~grid.transform, points)).astype(int).T
    here = (rows >= 0) & (rows < window.height) & (columns >= 0) & (columns < window.width)
    at = values[:, (rows * window.width + columns)[here]].T
    single = np.column_stack([np.ones(len(at)), np.isfinite(at), np.nan_to_num(at)])
    sums = np.tile(pixels, (1 + 2 * len(values), 1))
    limits, padded = (
        np.column_stack([start, end]).ravel(),
        np.zeros(values.shape[1] + 1, np.float32),
    )

    def summed(layer: np.ndarray) -> np.ndarray:
        padded[:-1] = layer
        return np.bincount(shape, np.add.reduceat(padded, limits)[::2], count)

    for entry, layer in enumerate(values, 1):
        if (gap := np.isnan(layer)).any():
            sums[entry] -= summed(gap)
            np.copyto(layer, 0, where=gap)
        sums[entry + len(values)] = summed(layer)
    return sums.T, small[here], single
