"""The part of a grid that a user wants worked on."""

from collections.abc import Sequence

import numpy as np
import shapely

from .errors import ApartError
from .grid import Grid, Window
from .polygons import Polygons, polygon_parts
from .text import tr

_MARGIN = 16


class Mask:
    def __init__(self, polygons: Polygons, grid: Grid) -> None:
        self.grid = grid
        self.tree = shapely.STRtree(polygon_parts(polygons.on(grid).geometries)[0])
        if not len(self.near(grid.whole)):
            raise ApartError(
                tr("The mask lies outside the stack. Check that both have their true CRS set.")
            )

    def near(self, window: Window) -> np.ndarray:
        """Return the polygons that reach into a window."""
        found = self.tree.query(self.grid.part(window).outline(), "intersects")
        return self.tree.geometries[np.sort(found)]

    def windows(self, windows: Sequence[Window]) -> list[Window]:
        return [window for window in windows if len(self.near(window.padded(_MARGIN)))]

    def clip(self, polygons: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the parts of polygons inside the mask, and which polygon each came from."""
        clipped = polygons.copy()
        whole = self.tree.query(polygons)
        shapely.prepare(self.tree.geometries[whole[1]])
        whole = whole[0, shapely.contains(self.tree.geometries[whole[1]], polygons[whole[0]])]
        for i in np.setdiff1d(np.arange(len(polygons)), whole):
            clipped[i] &= shapely.union_all(self.tree.geometries[self.tree.query(polygons[i])])
        return polygon_parts(clipped)
