"""Turns a tile into one training example, as one of the rasters that users bring."""

from dataclasses import replace
from datetime import date, timedelta

import numpy as np
from numpy.random import Generator

from field_delineation.core.bands import INDEX_BANDS, Band
from field_delineation.core.segment.features import BRIGHTNESS_CHANNELS, REACH, features
from field_delineation.core.segment.planes import Role, bands_needed, choose_planes, make_planes
from field_delineation.core.segment.scaling import fit_scaling
from field_delineation.core.stack.indices import compute_index

from .artefacts import blot, patch_together
from .tiles import FOUR_BANDS, PIXELS, Tile

CROP = 112
_RGB = ("B04", "B03", "B02")


def example(rng: Generator, tile: Tile) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """Return the network's inputs, and the targets at twice their resolution."""
    images, layers = product(rng, tile)
    targets = tile.targets
    for axis in (-1, -2):
        if rng.random() < 0.5:
            images, targets = np.flip(images, axis), np.flip(targets, axis)
    if rng.random() < 0.5:
        images, targets = images.swapaxes(-1, -2), targets.swapaxes(-1, -2)
    days = [date(2020, 1, 1) + timedelta(i) for i in range(len(images))]
    planes = choose_planes([Band(layer, day) for day in days for layer in layers])
    values = make_planes(planes, images.reshape(-1, PIXELS, PIXELS)[bands_needed(planes)])
    scaling = fit_scaling(planes, values)
    # A user's area holds other land than this tile does, and so gives another scaling.
    span, brighter = scaling.high - scaling.low, np.float32(rng.lognormal(-0.02, 0.08))
    scaling = replace(
        scaling,
        texture=scaling.texture * np.float32(rng.lognormal(-0.03, 0.33)),
        mean=scaling.mean
        * np.where(np.array(scaling.roles) > Role.SECOND_INDEX, brighter, np.float32(1)),
        low=scaling.low - span * np.float32(rng.uniform(-0.1, 1 if rng.random() < 0.2 else 0.2)),
        high=scaling.high + span * np.float32(rng.uniform(-0.03, 0.08)),
    )
    top, left = rng.integers(REACH, PIXELS - CROP - REACH + 1, 2)
    values = values[:, top - REACH : top + CROP + REACH, left - REACH : left + CROP + REACH].copy()
    if rng.random() < 0.12:
        rows, columns = np.indices(values.shape[1:]) - CROP / 2
        angle = rng.choice([rng.uniform(0, 7), rng.integers(4) * np.pi / 2])
        values[:, rows * np.cos(angle) + columns * np.sin(angle) > rng.uniform(25, 57)] = np.nan
    targets = targets[:, 2 * top : 2 * (top + CROP), 2 * left : 2 * (left + CROP)].copy()
    seen = np.isfinite(values[:, REACH:-REACH, REACH:-REACH]).any(0)
    targets[2] *= seen.repeat(2, 0).repeat(2, 1)
    inputs = features(values, scaling, tile.pixel_m)
    # No real tile has true brightness, so the network must not come to depend on it.
    if rng.random() < 0.25:
        inputs["coarse"][:, BRIGHTNESS_CHANNELS] = 0
    return inputs, targets


def product(rng: Generator, tile: Tile) -> tuple[np.ndarray, tuple[str, ...]]:
    """Choose dates, and bands or indices, which may be left without their names."""
    count = len(tile.images)
    few = rng.choice([1, 1, 2, 3, int(rng.integers(1, count + 1))])
    kept = few if rng.random() < 0.33 else rng.integers((2 * count + 2) // 3, count + 1)
    images = tile.images[np.sort(rng.permutation(count)[:kept])].astype(np.float32)
    if rng.random() < (0.22 if kept > 2 else 0.05):
        patch_together(rng, images, tile.images)
    layers, kind = tile.layers, rng.random()
    if len(layers) == 1 and rng.random() < 0.35:
        images, layers = _bands_like(rng, images[:, 0]), FOUR_BANDS
    if kept > 3 and rng.random() < 0.15:
        blot(rng, images)
    by_layer = dict(zip(layers, images.swapaxes(0, 1), strict=True))
    if len(layers) == 1:
        # Other sensors, indices and atmospheres bend the same greenness differently.
        images = images.clip(0) ** rng.lognormal(0, 0.25, (kept, 1, 1, 1)).astype(np.float32)
        images += rng.standard_normal(images.shape, np.float32) * rng.choice([0, 0.003, 0.008])
        if rng.random() < 0.15:
            images = images[rng.permutation(kept)]
    elif kind < 0.33:
        possible = [name for name, bands in INDEX_BANDS.items() if set(bands) <= set(layers)]
        layers = [("NDVI",), (possible[1],), ("NDVI",), tuple(possible)][rng.integers(4)]
        images = np.stack([compute_index(name, by_layer) for name in layers], 1)
    elif kind < (0.65 if kept < 3 else 0.42):
        layers = _RGB
        images = np.stack([by_layer[name] for name in layers], 1)
    elif kind > 0.96:
        layers = ("B04", "B08")
        images = np.stack([by_layer[name] for name in layers], 1)
    if rng.random() < (0.5 if layers == _RGB else 0.12) and kept * len(layers) <= 24:
        layers = tuple(f"band{i}" for i in range(len(layers)))
    return images, layers


def _bands_like(rng: Generator, ndvi: np.ndarray) -> np.ndarray:
    """Make up `FOUR_BANDS` that have this index, or real land would be learnt for an index only."""
    ndvi = ndvi.clip(0, 0.97)
    half = rng.uniform(0.13, 0.22) * (1 + rng.uniform(-0.2, 1.1) * (ndvi - 0.6))
    red, infrared = half * (1 - ndvi), half * (1 + ndvi)
    green = red * rng.uniform(0.55, 0.8) + infrared * rng.uniform(0.05, 0.11)
    bands = np.stack([red * 0.6 + 0.01, green, red, infrared], 1)
    return bands + rng.standard_normal(bands.shape, np.float32) * rng.uniform(0, 0.0012)
