"""Small stacks of square fields with known crops."""

from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from field_delineation.core.crops import Survey

from .helpers import UTM, box, write_raster

LAYERS = ("B02", "B03", "B04", "B08", "B11")
# Days after 1 November of green-up and ripening, so that the season crosses New Year.
SEASONS = {
    "wheat": (80, 200),
    "barley": (55, 165),
    "oats": (110, 225),
    "beet": (200, 330),
    "town": (900, 999),
}
SIDE = 8


@dataclass
class Farmland:
    path: object
    crops: list
    shapes: np.ndarray

    def survey(self, which=None, labels=None):
        which = np.arange(len(self.crops)) if which is None else np.flatnonzero(which)
        return Survey(self.shapes[which], UTM, [(labels or self.crops)[i] for i in which])

    def per_field(self, raster):
        """Return each field's middle pixel."""
        return raster[SIDE // 2 :: SIDE, SIDE // 2 :: SIDE].ravel()


def farmland(
    path,
    crops=("wheat", "barley", "oats"),
    across=6,
    year=2020,
    days=range(30, 260, 25),
    seed=0,
    layers=LAYERS,
    edit=None,
    noise=3,
):
    rng, days = np.random.default_rng(seed), np.array(days)
    planted = [crops[i] for i in rng.permutation(across**2) % len(crops)]
    up, down = (
        np.array([SEASONS[crop] for crop in planted]) + rng.normal(0, noise, (across**2, 2))
    ).T
    green = 1 / (1 + np.exp((up - days[:, None]) / 10)) / (1 + np.exp((days[:, None] - down) / 10))
    green = green.reshape(-1, across, across).repeat(SIDE, 1).repeat(SIDE, 2)
    ends = {
        "B02": (0.08, 0.03),
        "B03": (0.1, 0.06),
        "B04": (0.14, 0.03),
        "B08": (0.22, 0.45),
        "B11": (0.3, 0.17),
        "VV": (-14, -9),
    }
    values = np.stack([ends[n][0] + green * (ends[n][1] - ends[n][0]) for n in layers], 1)
    values += rng.normal(0, 0.003, values.shape)
    if edit:
        edit(values)
    names = [
        f"{date(year, 11, 1) + timedelta(day)}_{layer}" for day in days.tolist() for layer in layers
    ]
    size = 10 * SIDE
    shapes = [
        box(x * size + 2, y * size + 2, (x + 1) * size - 2, (y + 1) * size - 2)
        for y, x in np.ndindex(across, across)
    ]
    return Farmland(write_raster(path, values, names=names), planted, np.array(shapes))
