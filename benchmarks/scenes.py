"""Seasons of any size, laid together from simulated scenes that nothing was tuned on."""

from datetime import date, timedelta
from functools import cache
from pathlib import Path

import numpy as np
import rasterio
import shapely

from field_delineation.core.grid import apply
from field_delineation.core.stack.coregister import REACH, shifted
from field_delineation.core.stack.indices import normalised_difference
from scripts.vectors import write_layer
from training.simulator import Style, simulate
from training.simulator.export import CRS, TRANSFORM, crops_of, true_parcels

_SIDE, _DAYS = 500, np.arange(60, 300, 12)
_STYLES = (
    Style(),
    Style(field_ha=9, grass=0.1),
    Style(field_ha=2, grass=0.7, elongation=3),
    Style(field_ha=4, woods=0.2, waviness=0.4),
)


@cache
def _scene(number: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return stored NDVI, parcels, and their crops. The dates are misplaced alike in all scenes."""
    scene = simulate(
        np.random.default_rng([41, number]), _STYLES[number], _DAYS, _SIDE, misplacement=0
    )
    shifts = np.random.default_rng(41).normal(0, 0.4, (len(_DAYS), 2))
    ndvi = normalised_difference(scene.reflectance[:, 6], scene.reflectance[:, 2])
    padded = np.pad(ndvi, ((0, 0), (REACH, REACH), (REACH, REACH)), "edge")
    ndvi = np.stack([shifted(*pair) for pair in zip(padded, shifts, strict=True)])
    parcels = true_parcels(scene)
    parcels = parcels[shapely.area(parcels) > 500]
    stored = np.where(scene.cloudy, -32768, ndvi * 10_000).astype(np.int16)
    return stored, shapely.simplify(parcels, 4), crops_of(scene, parcels)


def save_season(folder: Path, side: int, dates: int) -> None:
    """Write `images` of NDVI, the true `parcels.gpkg`, and a `survey.gpkg` of 600 at most."""
    across = -(-side // _SIDE)
    layout = np.random.default_rng(across).integers(len(_STYLES), size=(across, across))
    layout.ravel()[0] = 0
    (folder / "images").mkdir(parents=True, exist_ok=True)
    for day in np.linspace(0, len(_DAYS) - 1, dates).round().astype(int):
        values = np.block([[_scene(number)[0][day] for number in row] for row in layout])
        path = folder / "images" / f"ndvi_{date(2025, 1, 1) + timedelta(int(_DAYS[day]))}.tif"
        packing = {
            "tiled": True,
            "compress": "deflate",
            "predictor": 2,
            "zlevel": 1,
            "num_threads": 2,
        }
        with rasterio.open(
            path, "w", "GTiff", side, side, 1, CRS, TRANSFORM, "int16", -32768, **packing
        ) as file:
            file.write(values[:side, :side], 1)
            file.scales = [1e-4]
    shapes, crops = [], []
    for (row, column), number in np.ndenumerate(layout):
        offset = np.array([column, -row]) * 10 * _SIDE
        shapes.append(shapely.transform(_scene(number)[1], offset.__add__))
        crops.append(_scene(number)[2])
    parcels, sown = np.concatenate(shapes), np.concatenate(crops)
    inside = (apply(~TRANSFORM, shapely.bounds(parcels)[:, [2, 1]]) <= side).all(1)
    write_layer(folder / "parcels.gpkg", parcels[inside], CRS)
    surveyed = np.random.default_rng(0).permutation(
        np.flatnonzero(inside & (shapely.area(parcels) > 1e4))
    )[:600]
    write_layer(folder / "survey.gpkg", parcels[surveyed], CRS, sown=sown[surveyed].tolist())
