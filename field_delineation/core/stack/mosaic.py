"""One day's clear pixels on a grid, from however many scenes that day has."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from ..bands import INDEX_BANDS, RADAR, SCL
from ..grid import Grid
from ..imagery.scenes import Asset, Scene
from ..raster import read
from ..resample import covering_window, glance, resample
from ..settings import StackSettings
from .clouds import CLEAR_CLASSES, unclear_pixels
from .indices import compute_index


@dataclass(frozen=True)
class Day:
    day: date
    scenes: tuple[Scene, ...]
    """The first that shows a pixel clear supplies it."""
    settings: StackSettings
    is_radar: bool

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


def by_day(scenes: Iterable[Scene], settings: StackSettings) -> list[Day]:
    """Sort scenes into days. Radar sees through cloud, so it makes days of its own."""
    days: dict[tuple[date, bool], list[Scene]] = {}
    for scene in scenes:
        for radar in (False, True):
            assets = {name: a for name, a in scene.assets.items() if (name in RADAR) == radar}
            if assets:
                days.setdefault((scene.day, radar), []).append(replace(scene, assets=assets))
    return [Day(day, tuple(days[day, radar]), settings, radar) for day, radar in sorted(days)]


def mosaic(day: Day, layers: Sequence[str], grid: Grid) -> np.ndarray:
    """Return the layers' physical values, with NaN where no scene is clear."""
    needed = {name for layer in layers for name in day.ingredients(layer)}
    found: dict[str, np.ndarray] = {}
    for scene in day.scenes:
        wanted = [name for name in needed if name not in found or np.isnan(found[name]).any()]
        for name, values in _clear_layers(scene, wanted, grid, day.settings):
            found[name] = (
                np.where(np.isnan(found[name]), values, found[name]) if name in found else values
            )
    made = [found[n] if n in found else compute_index(n, found) for n in layers]
    return made[0][None] if len(made) == 1 else np.stack(made)


def _clear_layers(
    scene: Scene, layers: Collection[str], grid: Grid, settings: StackSettings
) -> Iterator[tuple[str, np.ndarray]]:
    by_file: dict[int, dict[str, Asset]] = {}
    for layer in sorted(scene.assets.keys() & layers):
        by_file.setdefault(id(scene.assets[layer].raster), {})[layer] = scene.assets[layer]
    unclear: dict[Grid, np.ndarray] = {}
    for assets in by_file.values():
        raster = next(iter(assets.values())).raster
        window = covering_window(raster.grid, grid)
        native = raster.grid.part(window)
        values = read(raster, [asset.position for asset in assets.values()], window)
        for layer, asset in zip(values, assets.values(), strict=True):
            _make_physical(layer, asset)
        # Clouds go before resampling, which would smear them into clear pixels.
        if SCL in scene.assets and values.size:
            if native not in unclear:
                unclear[native] = unclear_pixels(scene.assets[SCL], native, settings.cloud_margin)
            np.copyto(values, np.nan, where=unclear[native])
        yield from zip(assets, resample(values, native, grid, settings.repeat_pixels), strict=True)


def _make_physical(stored: np.ndarray, asset: Asset) -> None:
    units = asset.units
    if units.power:
        stored[:] = 10 * np.log10(np.where(stored > 0, stored, np.nan))
    stored *= units.scale
    if units.offset:
        stored += units.offset


def cover(scene: Scene, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Return where a scene has data at all, and where it is clear."""
    seen = clear = np.ones(grid.whole.shape, bool)
    if layers := scene.assets.keys() - {SCL}:
        layer = min(layers, key=lambda name: (name != "B04", name))
        values = glance(scene.assets[layer].raster, scene.assets[layer].position, grid)
        _make_physical(values, scene.assets[layer])
        seen = np.isfinite(values)
    if SCL in scene.assets:
        classes = glance(scene.assets[SCL].raster, scene.assets[SCL].position, grid)
        seen, clear = seen & (classes > 0), np.isin(classes, CLEAR_CLASSES)
    return seen, seen & clear
