"""The simulated season of the demo and the manual."""

from datetime import date, timedelta
from functools import cache
from pathlib import Path

import numpy as np
import shapely

from training.simulator import Scene, Style, simulate
from training.simulator.export import CRS, crops_of, save_images, true_parcels

from .vectors import write_layer

_DAYS = [date(2025, 3, 8) + timedelta(19 * i) for i in range(12)]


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
    sown = crops_of(_scene(), parcels).tolist()
    return write_layer(folder / "simulated_survey.gpkg", parcels, CRS, sown=sown)
