"""Where a scene's classification (SCL) says that the ground cannot be seen."""

import numpy as np
from scipy import ndimage

from ..grid import Grid
from ..imagery.scenes import Asset
from ..raster import read
from ..resample import covering_window, resample

CLEAR_CLASSES = (4, 5, 6)
"""Vegetation, bare soil and water."""
# Shadow, cloud and cirrus, which fade out beyond where they are classed.
_CLOUD_CLASSES = (3, 8, 9, 10)


def unclear_pixels(scl: Asset, grid: Grid, margin_m: float) -> np.ndarray:
    own = scl.raster.grid
    reach = round(margin_m / own.pixel_m())
    window = covering_window(own, grid)
    if not (window.height and window.width):
        return np.ones(grid.whole.shape, bool)
    padded = window.padded(reach)
    classes = read(scl.raster, [scl.position], padded)[0]
    clear = np.isin(classes, CLEAR_CLASSES)
    if reach:
        clear &= ~ndimage.maximum_filter(np.isin(classes, _CLOUD_CLASSES), 2 * reach + 1)
    clear = clear[window.within(padded)].astype(np.float32)
    return resample(clear[None], own.part(window), grid, nearest=True)[0] != 1
