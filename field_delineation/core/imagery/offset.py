"""Tells from a scene's pixels whether they still hold the offset of 1000."""

from dataclasses import replace

import numpy as np

from ..bands import SCL
from ..grid import Grid
from ..resample import glance
from .scenes import Scene
from .units import UNDECIDED, by_baseline

_DARK_CLASSES = (4, 6)
_FEWEST_PIXELS = 50
# With the offset, under 1000 is negative reflectance, which hardly a pixel has.
_DARK_SHARE = 0.02
# Without classes to go by, a scene whose darkest land is brighter than this proves nothing.
_BRIGHTEST_PROOF = 1500


def is_undecided(scene: Scene) -> bool:
    return any(asset.units == UNDECIDED for asset in scene.assets.values())


def with_offset_decided(scene: Scene, area: Grid | None = None) -> Scene | None:
    """Return the scene with its units, or None if neither the area nor the whole scene shows them.

    Vegetation and water reflect under a tenth of red or blue light.
    """
    if not is_undecided(scene):
        return scene
    asset = scene.assets.get("B04") or scene.assets.get("B02")
    if asset is None:
        return None
    for grid in filter(None, (area, asset.raster.grid.coarsened(340))):
        stored = glance(asset.raster, asset.position, grid)
        usable = stored > 0
        if classes := scene.assets.get(SCL):
            usable &= np.isin(glance(classes.raster, classes.position, grid), _DARK_CLASSES)
        if usable.sum() < _FEWEST_PIXELS:
            continue
        darkest = np.quantile(stored[usable], _DARK_SHARE)
        if classes or darkest < _BRIGHTEST_PROOF:
            units = by_baseline(4 if darkest >= 1000 else 0)
            assets = {
                n: replace(a, units=units) if a.units == UNDECIDED else a
                for n, a in scene.assets.items()
            }
            return replace(scene, assets=assets)
    return None
