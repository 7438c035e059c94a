"""The simulated season of the demo and the manual."""

from datetime import date, timedelta
from functools import cache
from pathlib import Path

import numpy as np
import shapely

from field_delineation.core.grid import apply
from training.simulator import Scene, Style, simulate
from training.simulator.export import CRS, TRANSFORM, save_images, true_parcels
from training.simulator.land import CELLS_PER_PIXEL

from .vectors import write_layer

_DAYS = [date(2025, 3, 8) + timedelta(19 * i) for i in range(12)]
_CROPS = (
    "wheat",
    "barley",
    "rape",
    "spring barley",
    "maize",
    "beet",
    "potatoes",
    "vegetables",
    "grass",
)


@cache
def _scene() -> Scene:
    of_year = np.array([day.timetuple().tm_yday for day in _DAYS])
    return simulate(
        np.random.default_rng(1), Style(), of_year, 320, misplacement=0.4, cloudiness=0.4
    )


def simulated_season(folder: Path) -> tuple[Path, Path]:
    """Write the images and the true parcels, and return where."""
    save_images(_scene(), _DAYS, folder / "simulated_images")
    parcels = write_layer(folder / "simulated_parcels.gpkg", true_parcels(_scene()), CRS)
    return folder / "simulated_images", parcels


def simulated_survey(folder: Path) -> Path:
    """Write every second parcel of a hectare or more, with its crop."""
    parcels = true_parcels(_scene())
    parcels = parcels[shapely.area(parcels) > 10_000][::2]
    inside = apply(~TRANSFORM, shapely.get_coordinates(shapely.point_on_surface(parcels)))
    columns, rows = (inside * CELLS_PER_PIXEL).astype(int).T
    sown = [_CROPS[_scene().crops[number]] for number in _scene().parcels[rows, columns]]
    return write_layer(folder / "simulated_survey.gpkg", parcels, CRS, sown=sown)
