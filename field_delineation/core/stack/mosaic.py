"""One day's clear pixels on a grid, from however many scenes that day has."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from ..bands import INDEX_BANDS, REFLECTANCE, SCL
from ..grid import Grid, Window
from ..imagery.scenes import Asset, Scene
from ..raster import Raster, read
from .indices import compute_index
from .resample import covering_window, matching_window, resample

CLEAR_CLASSES = (4, 5, 6)
"""Vegetation, bare soil and water."""


@dataclass(frozen=True)
class Day:
    day: date
    scenes: tuple[Scene, ...]
    """The first that shows a pixel clear supplies it."""

    @property
    def stored(self) -> set[str]:
        return {layer for scene in self.scenes for layer in scene.assets} - {SCL}

    @property
    def offered(self) -> set[str]:
        """The stored layers, and the indices that can be computed from them."""
        return self.stored | {name for name in INDEX_BANDS if self._can_compute(name)}

    def ingredients(self, layer: str) -> tuple[str, ...]:
        return (layer,) if layer in self.stored else INDEX_BANDS[layer]

    def assets(self, layer: str) -> list[Asset]:
        names = self.ingredients(layer)
        return [s.assets[name] for s in self.scenes for name in names if name in s.assets]

    def is_physical(self, layer: str) -> bool:
        return layer not in self.stored or all(a.units.physical for a in self.assets(layer))

    def _can_compute(self, index: str) -> bool:
        names = INDEX_BANDS[index]
        # A ratio of two bands needs no units, but EVI has a constant in it.
        return set(names) <= self.stored and (index != "EVI" or all(map(self.is_physical, names)))


def mosaic(day: Day, layers: Sequence[str], grid: Grid) -> np.ndarray:
    """Return the layers' physical values, with NaN where no scene is clear."""
    needed = {name for layer in layers for name in day.ingredients(layer)}
    found: dict[str, np.ndarray] = {}
    for scene in day.scenes:
        wanted = [name for name in needed if name not in found or np.isnan(found[name]).any()]
        for name, values in _clear_layers(scene, wanted, grid):
            found[name] = (
                np.where(np.isnan(found[name]), values, found[name]) if name in found else values
            )
    return np.stack([found[n] if n in found else compute_index(n, found) for n in layers])


def _clear_layers(
    scene: Scene, layers: Collection[str], grid: Grid
) -> Iterator[tuple[str, np.ndarray]]:
    by_file: dict[str, dict[str, Asset]] = {}
    for layer in scene.assets.keys() & layers:
        by_file.setdefault(scene.assets[layer].raster.path, {})[layer] = scene.assets[layer]
    cloud_on: dict[Grid, np.ndarray] = {}
    for assets in by_file.values():
        raster = next(iter(assets.values())).raster
        window = _window_for(raster, grid)
        native = raster.grid.part(window)
        values = read(raster, [asset.position for asset in assets.values()], window)
        for layer, (name, asset) in zip(values, assets.items(), strict=True):
            _blank_fill_value(layer, name, asset)
            layer *= asset.units.scale
            layer += asset.units.offset
        # Clouds go before resampling, which would smear them into clear pixels.
        if SCL in scene.assets and values.size:
            if native not in cloud_on:
                cloud_on[native] = ~np.isin(_glance(scene.assets[SCL], native), CLEAR_CLASSES)
            np.copyto(values, np.nan, where=cloud_on[native])
        yield from zip(assets, resample(values, native, grid), strict=True)


def _window_for(raster: Raster, grid: Grid) -> Window:
    return matching_window(raster.grid, grid) or covering_window(raster.grid, grid)


def _blank_fill_value(stored: np.ndarray, layer: str, asset: Asset) -> None:
    """Sentinel-2 stores no data as 0, and most of its files do not say so."""
    if (
        layer in REFLECTANCE
        and asset.units.physical
        and asset.raster.bands[asset.position].nodata is None
    ):
        np.copyto(stored, np.nan, where=stored == 0)


def _glance(asset: Asset, grid: Grid) -> np.ndarray:
    """Return the stored number nearest to each pixel's centre, reading no more than that needs."""
    window = _window_for(asset.raster, grid)
    native = asset.raster.grid.part(window)
    step = max(1, min(window.height // grid.height, window.width // grid.width))
    values = read(asset.raster, [asset.position], window, step)
    if step > 1:
        native = native.resampled(*values.shape[1:])
    return resample(values, native, grid, nearest=True)[0]


def cover(scene: Scene, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Return where a scene has data at all, and where it is clear."""
    layer = min(scene.assets.keys() - {SCL}, key=lambda name: (name != "B04", name))
    asset = scene.assets[layer]
    stored = _glance(asset, grid)
    _blank_fill_value(stored, layer, asset)
    seen = np.isfinite(stored)
    if SCL not in scene.assets:
        return seen, seen
    classes = _glance(scene.assets[SCL], grid)
    return seen, seen & np.isin(classes, CLEAR_CLASSES)
