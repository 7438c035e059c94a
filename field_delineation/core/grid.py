"""Where a raster's pixels lie, and the windows that work is cut into."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from rasterio.transform import Affine

from .crs import is_geographic, metric_crs, near_longitude, reproject, transform_points
from .errors import InputError
from .text import tr

LARGEST_PIXELS = 1_000_000_000
# One window would leave a second core idle.
_WORTH_HALVING = 256

# affine 3 would have `@` for `*`, but affine 2 lacks it.
warnings.filterwarnings("ignore", "Use `@` matmul", PendingDeprecationWarning)


class Window(NamedTuple):
    row: int
    column: int
    height: int
    width: int

    def padded(self, pixels: int) -> "Window":
        row, column, height, width = self
        return Window(row - pixels, column - pixels, height + 2 * pixels, width + 2 * pixels)

    def scaled(self, factor: int) -> "Window":
        return Window(*(number * factor for number in self))

    def clipped(self, other: "Window") -> "Window":
        row, column = max(self.row, other.row), max(self.column, other.column)
        bottom = min(self.row + self.height, other.row + other.height)
        right = min(self.column + self.width, other.column + other.width)
        return Window(row, column, max(bottom - row, 0), max(right - column, 0))

    def within(self, outer: "Window") -> tuple[slice, slice]:
        """Return the slices that cut this window out of an array of a larger one."""
        row, column = self.row - outer.row, self.column - outer.column
        return slice(row, row + self.height), slice(column, column + self.width)

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width


def apply(transform: Affine, points: np.ndarray) -> np.ndarray:
    """Transform an array of x, y pairs."""
    a, b, c, d, e, f = transform[:6]
    x, y = points.T
    return np.column_stack([a * x + b * y + c, d * x + e * y + f])


@dataclass(frozen=True)
class Grid:
    crs: str
    transform: Affine
    height: int
    width: int

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.height, self.width)

    def part(self, window: Window) -> "Grid":
        transform = self.transform * Affine.translation(window.column, window.row)
        return Grid(self.crs, transform, window.height, window.width)

    def resampled(self, height: int, width: int) -> "Grid":
        transform = self.transform * Affine.scale(self.width / width, self.height / height)
        return replace(self, transform=transform, height=height, width=width)

    def refuse_if_too_large(self) -> None:
        if self.width * self.height > LARGEST_PIXELS:
            raise InputError(
                tr(
                    "The area is {0:,} by {1:,} pixels; the limit is {2:,} pixels (100,000 km² at "
                    "10 m). "
                    "Give a smaller extent or a coarser resolution."
                ).format(self.width, self.height, LARGEST_PIXELS)
            )

    def coarsened(self, largest: int) -> "Grid":
        step = ceil(max(self.whole.shape) / largest)
        return self.resampled(ceil(self.height / step), ceil(self.width / step))

    def windows(self, largest: int, multiple: int = 1) -> list[Window]:
        """Cut the grid, row by row, into windows of about equal size."""
        self.refuse_if_too_large()
        down, across = (
            ceil(side / ceil(side / largest) / multiple) * multiple for side in self.whole.shape
        )
        if down >= self.height and across >= self.width and self.height >= _WORTH_HALVING:
            down = ceil(self.height / 2 / multiple) * multiple
        return [
            Window(row, column, down, across).clipped(self.whole)
            for row in range(0, self.height, down)
            for column in range(0, self.width, across)
        ]

    def holding(self, geometries: np.ndarray, crs: str) -> np.ndarray:
        """Return geometries in the grid's CRS, and on its side of the 180th meridian."""
        moved = reproject(geometries, crs, self.crs)
        middle = (self.transform * (self.width / 2, self.height / 2))[0]
        return (
            near_longitude(moved, middle) if is_geographic(self.crs) and abs(middle) > 90 else moved
        )

    def window_round(self, points: np.ndarray) -> Window:
        """Return the smallest window that holds some points. It may reach beyond the grid."""
        corners = apply(~self.transform, points)
        (left, top), (right, bottom) = np.floor(corners.min(0)), np.ceil(corners.max(0))
        return Window(int(top), int(left), int(bottom - top), int(right - left))

    def shapes_by_window(self, shapes: np.ndarray, windows: Sequence[Window]) -> list[np.ndarray]:
        """Return for each window the numbers of the shapes that may reach into it."""
        tree = shapely.STRtree(shapes)
        return [np.sort(tree.query(self.part(window).outline())) for window in windows]

    def samples(self, side: int, per_axis: int) -> list[Window]:
        """Return windows of one size, spread evenly and without overlap."""
        height, width = min(side, self.height), min(side, self.width)

        def starts(length: int, size: int) -> list[int]:
            count = min(per_axis, length // size)
            return [int((i + 0.5) * length / count - size / 2) for i in range(count)]

        rows, columns = starts(self.height, height), starts(self.width, width)
        return [Window(row, column, height, width) for row in rows for column in columns]

    def outline(self, crs: str | None = None) -> shapely.Polygon:
        box = shapely.box(0, 0, self.width, self.height).segmentize(max(self.whole.shape) / 16)
        ring = apply(self.transform, shapely.get_coordinates(box))
        return shapely.Polygon(transform_points(ring, self.crs, crs or self.crs))

    def pixel_sides_m(self) -> np.ndarray:
        """Return the true width and height of the middle pixel."""
        return _pixel_sides_m(self)

    def pixel_m(self) -> float:
        return float(np.sqrt(self.pixel_sides_m().prod()))


@lru_cache(maxsize=1024)
def _pixel_sides_m(grid: Grid) -> np.ndarray:
    middle = np.array([grid.width, grid.height]) / 2
    corners = apply(grid.transform, middle + np.array([(0, 0), (1, 0), (0, 1)]))
    metres = transform_points(corners, grid.crs, metric_crs(corners, grid.crs))
    return np.hypot(*(metres[1:] - metres[0]).T)
