"""Makes real land hard to recognise.

There is so little of it that the network would otherwise learn where its boundaries lie, and not
what they look like.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from field_delineation.core.arrays import nan_to_zero
from field_delineation.core.segment.scaling import mean_seen

from .tiles import PIXELS, Tile


def disguised(rng: Generator, tile: Tile, other: Tile) -> Tile:
    if other.images.shape == tile.images.shape and other.pixel_m == tile.pixel_m:
        tile = _with_strip_of(rng, tile, other)
    return replace(tile, images=_remixed(rng, tile.images)) if rng.random() < 0.8 else tile


def _with_strip_of(rng: Generator, tile: Tile, other: Tile) -> Tile:
    """Lay a strip of other land across the tile. Its two cuts teach nothing."""
    (rows, columns), angle = np.indices((PIXELS, PIXELS)) - PIXELS / 2, rng.uniform(0, 2 * np.pi)
    across = rows * np.cos(angle) + columns * np.sin(angle) - rng.uniform(-25, 25)
    outside = np.abs(across) - rng.uniform(12, 40)
    cells = outside.repeat(2, 0).repeat(2, 1)
    targets = np.where(cells > 0, tile.targets, other.targets)
    targets[2] *= np.abs(cells) > 2.5
    return replace(tile, images=np.where(outside > 0, tile.images, other.images), targets=targets)


def _remixed(rng: Generator, season: np.ndarray) -> np.ndarray:
    """Change each date's contrast, and add or subtract some of another date's pattern."""
    images, count = season.astype(np.float32), len(season)
    means = mean_seen(images.reshape(-1, PIXELS**2).T)[0]
    patterns = nan_to_zero(images - means.reshape(count, -1, 1, 1))
    borrowed = rng.normal(0, 0.3, (count, count)) * (rng.random((count, count)) < 1.5 / count)
    mix = np.diag(rng.lognormal(0, 0.3, count) - 1) + borrowed
    return (images + np.einsum("ij,j...->i...", mix.astype(np.float32), patterns)).clip(0.02, 1)
