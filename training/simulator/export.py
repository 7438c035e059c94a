"""Saves a simulated season as files like those of Sentinel-2."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

import numpy as np
import rasterio
import shapely
from rasterio.features import shapes
from rasterio.transform import Affine

from field_delineation.core.grid import apply

from .land import CELLS_PER_PIXEL
from .scene import BANDS, Scene

CRS = "EPSG:32631"
TRANSFORM = Affine(10, 0, 600_000, 0, -10, 5_800_000)
_VEGETATION, _CLOUD = 4, 9
_CROPS = (
    "wheat",
    "barley",
    "rape",
    "oats",
    "maize",
    "beet",
    "potatoes",
    "onions",
    "grass",
    "fruit",
)


def save_images(scene: Scene, days: Sequence[date], folder: Path) -> None:
    """Write one file a day, with reflectance times 10,000 and an SCL band."""
    folder.mkdir(parents=True, exist_ok=True)
    for day, reflectance, cloudy in zip(days, scene.reflectance, scene.cloudy, strict=True):
        stored = np.concatenate([reflectance * 10_000, [np.where(cloudy, _CLOUD, _VEGETATION)]])
        count, height, width = stored.shape
        path = folder / f"simulated_{day:%Y%m%d}.tif"
        with rasterio.open(
            path, "w", "GTiff", width, height, count, CRS, TRANSFORM, "uint16", 0
        ) as file:
            file.write(stored.round().astype(np.uint16))
            file.descriptions = (*BANDS, "SCL")


def true_parcels(scene: Scene, transform: Affine = TRANSFORM) -> np.ndarray:
    fine = transform * Affine.scale(1 / CELLS_PER_PIXEL)
    traced = shapes(scene.parcels, scene.parcels > 0, transform=fine)
    return np.array([shapely.geometry.shape(shape) for shape, _ in traced])


def crops_of(scene: Scene, parcels: np.ndarray) -> np.ndarray:
    inside = apply(~TRANSFORM, shapely.get_coordinates(shapely.point_on_surface(parcels)))
    columns, rows = (inside * CELLS_PER_PIXEL).astype(int).T
    return np.array([_CROPS[scene.crops[number]] for number in scene.parcels[rows, columns]])
