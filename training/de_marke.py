"""Tiles from the only real data that is trained on: the train block of De Marke."""

from pathlib import Path

import numpy as np
import pyogrio.raw
import rasterio
import shapely
from numpy.random import Generator
from rasterio.features import rasterize
from rasterio.transform import Affine
from rasterio.windows import from_bounds
from scipy import ndimage

from field_delineation.core.stack.coregister import REACH, edge_spectra, estimate_shifts, shifted

from .tiles import PIXELS, Tile, targets

BLOCK = (220_000, 450_000, 225_000, 456_000)
_TRANSFORM = Affine(10, 0, BLOCK[0], 0, -10, BLOCK[3])
_BEND = 48
"""Quarters of a pixel."""
_FILTER_REACH = 8


def train_parcels(data: Path) -> np.ndarray:
    return shapely.from_wkb(pyogrio.raw.read(data / "de_marke" / "parcels_train.gpkg")[2])


def _numbered(data: Path) -> list:
    return [(parcel, number) for number, parcel in enumerate(train_parcels(data), 1)]


def train_block(data: Path, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return the dates of 2017, and the parcels' numbers at half a pixel."""
    shapes = _numbered(data)
    season = _season(data / "de_marke" / "ndvi_2017", shapes, rng)
    size, transform = [2 * side for side in season.shape[1:]], _TRANSFORM * Affine.scale(0.5)
    return season, rasterize(shapes, size, transform=transform, dtype="int32")


def real_tiles(data: Path, rng: Generator, count: int) -> list[Tile]:
    shapes = _numbered(data)
    years = [_season(data / "de_marke" / f"ndvi_{year}", shapes, rng) for year in (2017, 2018)]
    return [_tile(rng, _dates(rng, *years), shapes) for _ in range(count)]


def _dates(rng: Generator, own: np.ndarray, later: np.ndarray) -> np.ndarray:
    """The parcels are those of 2017. Most still hold in 2018, which is used less often."""
    if rng.random() < 0.2:
        return later
    swapped = rng.random(len(own)) < rng.uniform(0.08, 0.23) * (rng.random() < 0.4)
    return np.where(swapped[:, None, None], rng.choice(later, len(own)), own)


def _season(folder: Path, shapes: list, rng: Generator) -> np.ndarray:
    """Return a year's usable dates, each moved onto the parcels."""
    images = []
    for path in sorted(folder.glob("*.tif")):
        with rasterio.open(path) as raster:
            stored = raster.read(1, window=from_bounds(*BLOCK, raster.transform))
        if (stored > 0).mean() > 0.4:
            images.append(np.where(stored > 0, stored / 250, np.nan).astype(np.float32))
    height, width = images[0].shape
    fine = rasterize(shapes, (height * 4, width * 4), transform=_TRANSFORM * Affine.scale(0.25))
    drawn = rng.random(len(shapes) + 1)[fine].reshape(height, 4, width, 4).mean((1, 3))
    shifts = estimate_shifts(np.stack([edge_spectra(image[None]) for image in [*images, drawn]]))
    padded = np.pad(images, ((0, 0), (REACH, REACH), (REACH, REACH)), "edge")
    return np.stack([shifted(a, s) for a, s in zip(padded, shifts[:-1] - shifts[-1], strict=True)])


def _tile(rng: Generator, season: np.ndarray, shapes: list) -> Tile:
    """Cut a tile at a random place, angle and scale, stretched and a little bent."""
    coarse = rng.random() < 0.08
    scale, stretch = 2 if coarse else rng.uniform(0.72, 1.2), np.exp(rng.uniform(0, 0.25))
    margin = 35
    centre = [rng.uniform(margin, side - margin) for side in season.shape[:0:-1]]
    to_season = (
        Affine.translation(*centre)
        * Affine.rotation(rng.uniform(0, 360))
        * Affine.scale(scale / stretch, scale * stretch)
        * Affine.rotation(rng.uniform(0, 360))
        * Affine.translation(-PIXELS / 2, -PIXELS / 2)
    )
    side = PIXELS * 4
    bends = ndimage.zoom(
        rng.normal(0, rng.uniform(0, 12), (2, 5, 5)), (1, side / 5, side / 5), order=2
    )
    bent = np.indices((side, side)) + bends
    centres = (bent.reshape(2, PIXELS, 4, PIXELS, 4).mean((2, 4)) + 0.5) / 4
    images = _sampled(rng, season, np.array(to_season * tuple(centres[::-1]))[::-1] - 0.5, coarse)
    # The parcels are drawn with a margin, into which the bends reach.
    transform = _TRANSFORM * to_season * Affine.scale(0.25) * Affine.translation(-_BEND, -_BEND)
    straight = rasterize(shapes, (side + 2 * _BEND,) * 2, transform=transform, dtype="int32")
    parcels = ndimage.map_coordinates(straight, bent + _BEND, order=0, mode="nearest")
    return Tile(images[:, None], ("NDVI",), targets(parcels), 20 if coarse else 10)


def _sampled(rng: Generator, season: np.ndarray, at: np.ndarray, coarse: bool) -> np.ndarray:
    """Return each date's values at some rows and columns."""
    corner = np.maximum(at.min((1, 2)) - _FILTER_REACH, 0).astype(int)
    rows, columns = map(slice, corner, (at.max((1, 2)) + _FILTER_REACH).astype(int))
    at = at - corner[:, None, None]
    # These images were resampled once more than Sentinel-2's own, which are sharper.
    images, sharpening = [], rng.choice([0, 0.6, 1.2]) * (not coarse)
    for image in season[:, rows, columns]:
        filled = ndimage.gaussian_filter(np.nan_to_num(image, nan=0.7), 0.55 * coarse)
        filled += sharpening * (filled - ndimage.gaussian_filter(filled, 0.7))
        seen = ndimage.map_coordinates(np.isfinite(image) * 1.0, at, order=1) > 0.99
        images.append(np.where(seen, ndimage.map_coordinates(filled, at, mode="nearest"), np.nan))
    return np.array(images, np.float16)
