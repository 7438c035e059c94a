"""Decides what a file's stored numbers mean."""

from dataclasses import dataclass

import numpy as np

from ..bands import INDEX_BANDS, REFLECTANCE
from ..raster import Raster, read

QUANTIFICATION = 10_000
# Cloud and snow reach a reflectance of about 2, while 10 in 10,000 is darker than any land.
_LARGEST_PHYSICAL = 10


@dataclass(frozen=True)
class Units:
    """The physical value is the stored number times `scale`, plus `offset`."""

    scale: float = 1.0
    offset: float = 0.0
    physical: bool = True


UNSCALED = Units(physical=False)


def units_of(raster: Raster, position: int, layer: str) -> Units:
    band = raster.bands[position]
    if band.tags.get("UNSCALED") == "yes":
        return UNSCALED
    if (band.scale, band.offset) != (1, 0):
        return Units(band.scale, band.offset)
    if layer not in REFLECTANCE and layer not in INDEX_BANDS:
        return UNSCALED
    if raster.dtype.startswith("float") and _is_small(raster, position):
        return Units()
    if layer in REFLECTANCE and np.dtype(raster.dtype).itemsize > 1:
        return Units(1 / QUANTIFICATION)
    return UNSCALED


def _is_small(raster: Raster, position: int) -> bool:
    whole = raster.grid.whole
    for step in (max(whole.shape) // 16 + 1, max(whole.shape) // 1024 + 1):
        sizes = np.abs(read(raster, [position], whole, step))
        if (sizes > 0).sum() > 20:
            break
    return not (sizes > 0).any() or bool(np.median(sizes[sizes > 0]) < _LARGEST_PHYSICAL)
