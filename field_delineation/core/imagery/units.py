"""Decides what a file's stored numbers mean."""

from dataclasses import dataclass

import numpy as np

from ..bands import INDEX_BANDS, RADAR, REFLECTANCE
from ..errors import InputError
from ..raster import Raster, read
from ..settings import StackSettings
from ..text import tr
from .names import BROWSER_EXPORT

QUANTIFICATION = 10_000
# Cloud and snow reach a reflectance of about 2, while 10 in 10,000 is darker than any land.
_LARGEST_PHYSICAL = 10


@dataclass(frozen=True)
class Units:
    """The physical value is the stored number times `scale`, plus `offset`."""

    scale: float = 1.0
    offset: float = 0.0
    physical: bool = True
    power: bool = False
    """Radar backscatter that has yet to be turned into decibels."""


UNSCALED = Units(physical=False)
UNDECIDED = Units(1 / QUANTIFICATION, physical=False)
"""Reflectance that may or may not still hold the offset."""


def by_baseline(baseline: float) -> Units:
    """Since processing baseline 04.00, ESA adds 1000 to each stored number."""
    return Units(1 / QUANTIFICATION, -0.1 if baseline >= 4 else 0)


def given_units(settings: StackSettings) -> Units | None:
    if settings.scale is None and settings.offset is None:
        return None
    if not settings.scale:
        raise InputError(tr("Give a scale too: the value is stored number × scale + offset."))
    return Units(settings.scale, settings.offset or 0)


def units_of(raster: Raster, position: int, layer: str) -> Units:
    band = raster.bands[position]
    if band.tags.get("UNSCALED") == "yes":
        return UNSCALED
    if (band.scale, band.offset) != (1, 0):
        return Units(band.scale, band.offset)
    floating = raster.dtype.startswith("float")
    if layer in RADAR and floating:
        # A catalogue's radar is power. In decibels, nearly all land is negative.
        return Units(power=raster.remote is not None or _typical(raster, position) > 0)
    if layer in REFLECTANCE and BROWSER_EXPORT.match(raster.name) and not floating:
        return Units(1 / np.iinfo(raster.dtype).max)
    if layer not in REFLECTANCE and layer not in INDEX_BANDS:
        return UNSCALED
    if floating and abs(_typical(raster, position)) < _LARGEST_PHYSICAL:
        return Units()
    if layer in REFLECTANCE and np.dtype(raster.dtype).itemsize > 1:
        return Units(1 / QUANTIFICATION)
    return UNSCALED


def _typical(raster: Raster, position: int) -> float:
    """Return the median of a sample, leaving out zeros."""
    whole = raster.grid.whole
    for step in (max(whole.shape) // 16 + 1, max(whole.shape) // 1024 + 1):
        values = read(raster, [position], whole, step)
        values = values[np.abs(values) > 0]
        if len(values) > 20:
            break
    return float(np.median(values)) if len(values) else 0
