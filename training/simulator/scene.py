"""One simulated season."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from .layout import lay_out
from .season import states
from .sensor import BANDS, Sensor
from .style import Style
from .surface import Surface

__all__ = ["BANDS", "Scene", "simulate"]


@dataclass(frozen=True)
class Scene:
    reflectance: np.ndarray
    """Dates by `BANDS` by rows by columns, with the clouds in it."""
    cloudy: np.ndarray
    """Dates by rows by columns: what a cloud screen would remove."""
    parcels: np.ndarray
    """Field numbers at a quarter of a pixel; 0 is no field."""
    shifts: np.ndarray
    """Rows and columns by which each date is displaced."""
    crops: dict[int, int]
    """The crop of each field number."""


def simulate(
    rng: Generator,
    style: Style,
    days: np.ndarray,
    pixels: int = 128,
    misplacement: float = 0.1,
    cloudiness: float = 0.2,
    seams: float = 0.0,
) -> Scene:
    """Draw a landscape and observe it on some days of the year.

    `misplacement` is the spread of the dates' shifts in pixels; `cloudiness` and `seams` are the
    chances that a date has clouds, or is patched together from two.
    """
    land = lay_out(rng, style, pixels)
    table = states(rng, style, land.patches, days)
    surface = Surface(rng, style, land)
    sensor = Sensor(rng, pixels, style)
    shifts = rng.normal(0, misplacement, (len(days), 2))
    images = np.stack(
        [
            sensor.observe(surface.materials(table[:, i], day), shifts[i])
            for i, day in enumerate(days)
        ]
    ).astype(np.float32)
    cloudy = np.zeros((len(days), pixels, pixels), bool)
    for i, image in enumerate(images):
        if rng.random() < seams:
            sensor.seam(image, images[i - 1])
    for i, image in enumerate(images):
        if rng.random() < cloudiness:
            cloudy[i] = sensor.cloud(image)
    return Scene(images.clip(0.0005, 1.5), cloudy, land.parcels(), shifts, land.crops())
