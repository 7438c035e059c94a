"""The chance that two touching regions are different fields.

The boundary network sees only so far. This weighs its line against the whole regions: their sizes
and shapes, how firm their other sides are, and how their seasons differ. So a headland joins its
field, while a narrow strip among others stays apart.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.special import expit

from ..arrays import ratio
from ..work import batches
from .graph import Contacts, Regions
from .scaling import Scaling

WEIGHTS = "separation.json"
FIRM = 0.9
"""A stronger boundary than this is not weighed."""
_ROWS = 128
_MOST_DATES = 14
_LARGEST_CELLS = 50_000
_STRENGTH_OF_NO_DATA = 0.8


def profile_samples(values: np.ndarray, boundary: np.ndarray, scaling: Scaling) -> np.ndarray:
    """Return weights, then weighted values, of the planes that carry the season's curve.

    `values` holds every second pixel, and `boundary` four times as many cells each way.
    """
    planes = _profile_planes(scaling)
    pure = (1 - np.maximum(boundary[::4, ::4], boundary[1::4, 1::4])) ** 4 + np.float32(1e-3)
    scaled = (values[planes] - scaling.mean[planes, None, None]) / scaling.texture[
        planes, None, None
    ]
    seen = np.isfinite(scaled)
    return np.moveaxis(np.concatenate([seen * pure, np.where(seen, scaled, 0) * pure]), 0, -1)


def _profile_planes(scaling: Scaling) -> np.ndarray:
    return np.unique(np.linspace(0, scaling.leading - 1, _MOST_DATES).round().astype(int))


def field_share(regions: Regions) -> np.ndarray:
    return ratio(regions.sums[:, 1], regions.cells)


def by_boundary(regions: Regions, which: np.ndarray | slice) -> np.ndarray:
    """A field is kept apart from a wood even where the line between them is faint."""
    contacts, field = regions.contacts[which], field_share(regions)
    contrast = np.abs(field[contacts.first] - field[contacts.second])
    return contacts.strength + 1.5 * np.maximum(contrast - 0.2, 0)


def outline_sums(regions: Regions) -> tuple[np.ndarray, np.ndarray]:
    """Return each region's perimeter, and the boundary strength summed along it."""
    contacts = regions.contacts
    strength = np.where(contacts.first > 0, contacts.strength, _STRENGTH_OF_NO_DATA)
    perimeter = regions.round_each(contacts.length)
    return np.maximum(perimeter, 1), regions.round_each(contacts.length * strength)


@dataclass(frozen=True)
class Separation:
    scaling: Scaling
    pixel_m: float
    assets: Path

    def __call__(self, regions: Regions, which: np.ndarray | slice = slice(None)) -> np.ndarray:
        contacts = regions.contacts[which]
        chance, sums = np.ones(len(contacts.first), np.float32), outline_sums(regions)
        doubtful = self.doubtful(contacts)
        hidden, bias, output, constant = _weights(self.assets / WEIGHTS)
        for batch in batches(len(doubtful), 32 * _ROWS):
            table = self.evidence(regions, sums, contacts[doubtful[batch]])
            # On larger products BLAS starts threads, which spin while the cores are needed.
            blocks = np.pad(table, ((0, -len(table) % _ROWS), (0, 0))).reshape(
                -1, _ROWS, len(hidden)
            )
            logits = np.maximum(blocks @ hidden + bias, 0) @ output + constant
            chance[doubtful[batch]] = expit(logits.ravel()[: len(table)])
        return chance

    @staticmethod
    def doubtful(contacts: Contacts) -> np.ndarray:
        return np.flatnonzero((contacts.strength < FIRM) & (contacts.first > 0))

    def evidence(
        self, regions: Regions, outlines: tuple[np.ndarray, np.ndarray], contacts: Contacts
    ) -> np.ndarray:
        """Return a row for each of some contacts."""
        pair = np.array([contacts.first, contacts.second])
        pair = np.where(regions.cells[pair[0]] > regions.cells[pair[1]], pair[::-1], pair)
        sums, length, strength = regions.sums[pair], contacts.length, contacts.strength
        cells, (perimeter, outline) = sums[..., 0], (a[pair].astype(np.float32) for a in outlines)
        field, boundary, doubt = (sums[..., column] / cells for column in (1, 2, 3))
        joined_perimeter = np.maximum(perimeter.sum(0) - 2 * length, 1)
        columns = [
            strength,
            np.log(strength + 0.03),
            np.log(length),
            *np.log(np.minimum(cells, _LARGEST_CELLS)),
            *field,
            *boundary,
            *doubt,
            *np.log(np.minimum(perimeter / np.sqrt(cells), 30)),
            *(length / perimeter),
            *((outline - length * strength + 1) / (perimeter - length + 2)),
            np.log(np.minimum(joined_perimeter / np.sqrt(cells.sum(0)), 30)),
            np.abs(field[0] - field[1]),
            np.full(len(length), np.clip(np.log2(self.pixel_m / 10), 0, 1)),
            *self._seasons_apart(sums),
        ]
        return np.array(columns, np.float32).T

    def _seasons_apart(self, sums: np.ndarray) -> list[np.ndarray]:
        """Return the mean, largest and lasting difference, over the dates that both show."""
        planes = _profile_planes(self.scaling)
        weights, totals = np.split(sums[..., 4 : 4 + 2 * len(planes)].transpose(2, 0, 1).copy(), 2)
        means = totals / np.maximum(weights, 1e-6)
        clear = weights > 0.3 * weights.max(0)
        shared = clear[:, 0] & clear[:, 1]
        apart, dates = np.abs(means[:, 0] - means[:, 1]) * shared, shared.sum(0, np.float32)
        mean, lasting = (terms.sum(0) / np.maximum(dates, 1) for terms in (apart, np.sqrt(apart)))
        relative = mean / self.scaling.contrast
        differences = [mean + 0.3, apart.max(0) + 0.3, lasting**2 + 0.3, relative + 0.01]
        return [*np.log(differences), np.log(dates + 1)]


@cache
def _weights(path: Path) -> list[np.ndarray]:
    layers = json.loads(path.read_text(encoding="utf-8"))
    return [np.array(layers[name], np.float32) for name in ("hidden", "bias", "output", "constant")]
