"""What each parcel and each field adds to the figures.

Every figure is a ratio of sums, so it can be had for any group of parcels, and resampled.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..arrays import max_by, ratio
from ..polygons import M2_PER_HA
from ..settings import ValidationSettings
from .overlaps import Overlaps

Sums = Mapping[str, np.ndarray]
_DRAWS, _MOST_UNITS = 1000, 1500


@dataclass(frozen=True)
class Comparison:
    """Single fields against parcels. A parcel that is not to be scored has no area."""

    parcel_m2: np.ndarray
    field_m2: np.ndarray
    pairs: Overlaps
    settings: ValidationSettings

    def parcels_from(self, hectares: float) -> np.ndarray:
        return (self.parcel_m2 >= hectares * M2_PER_HA) & (self.parcel_m2 > 0)

    def half_on(self, parcels: np.ndarray) -> np.ndarray:
        """Return which fields lie half on some of the parcels."""
        on = self.pairs.area * parcels[self.pairs.parcel]
        return np.bincount(self.pairs.field, on, len(self.field_m2)) >= self.field_m2 / 2

    def filling(self, parcels: np.ndarray) -> np.ndarray:
        """Return the pairs in which one of some parcels fills the spanning share of the field."""
        needed = self.field_m2[self.pairs.field] * self.settings.span
        return np.flatnonzero(parcels[self.pairs.parcel] & (self.pairs.area >= needed))

    def home_of_fields(self) -> np.ndarray:
        """Return the parcel that each field lies most on, or -1."""
        return np.append(self.pairs.parcel, -1)[
            self.pairs.largest(self.pairs.field, len(self.field_m2))
        ]

    def tally(self, spanning: np.ndarray, in_area: np.ndarray | None = None) -> "Tally":
        """`spanning` and `in_area` say so of each field."""
        pairs, settings, m2, count = self.pairs, self.settings, self.parcel_m2, len(self.parcel_m2)
        scored, large = map(self.parcels_from, (settings.min_area, settings.share_min_area))
        hits = pairs.matches()
        hits = hits[scored[pairs.parcel[hits]]]
        hit_iou = np.bincount(pairs.parcel[hits], pairs.iou[hits], count)
        unmatched = np.bincount(pairs.field[hits], minlength=len(self.field_m2)) == 0
        unmatched &= self.field_m2 >= settings.min_area * M2_PER_HA
        cover = ratio(max_by(pairs.parcel, pairs.area, count), m2).round(9)
        farmed = self.half_on(large)
        parcels = {
            "scored": scored,
            "hit": hit_iou > 0,
            "hit_iou": hit_iou,
            "best_iou": max_by(pairs.parcel, pairs.iou, count) * scored,
            "m2": m2 * scored,
            "covered": np.minimum(np.bincount(pairs.parcel, pairs.area, count), m2) * scored,
            "large": large,
            "whole": large & (cover >= settings.match),
        }
        fields = {
            "false": unmatched & self.half_on(m2 > 0),
            "farmed": farmed,
            "spanning": spanning & farmed,
        }
        return Tally(
            parcels, fields if in_area is None else {**fields, "stray": unmatched & in_area}
        )


@dataclass(frozen=True)
class Tally:
    parcels: Sums
    fields: Sums

    def total(self) -> Sums:
        return {name: terms.sum() for name, terms in {**self.parcels, **self.fields}.items()}

    def by(self, parcel_group: np.ndarray, field_group: np.ndarray, count: int) -> Sums:
        """Return the sums of each group. Group -1 is left out."""
        sides = (self.parcels, parcel_group), (self.fields, field_group)
        return {
            name: np.bincount(group + 1, terms, count + 1)[1:]
            for side, group in sides
            for name, terms in side.items()
        }


def figures(sums: Sums) -> dict[str, np.ndarray]:
    """Return the figures, which are NaN where there is nothing to count."""

    def share(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
        return np.where(bottom > 0, ratio(top, bottom), np.nan)

    counted = np.where(sums["scored"] > 0, sums["scored"] + sums["hit"], np.nan)
    return {
        "matched": share(sums["whole"], sums["large"]),
        "split": share(sums["large"] - sums["whole"], sums["large"]),
        "spanning": share(sums["spanning"], sums["farmed"]),
        "f1": share(2 * sums["hit"], counted + sums["false"]),
        "f1_all": share(2 * sums["hit"], counted + sums.get("stray", np.nan)),
        "pq": share(2 * sums["hit_iou"], counted + sums["false"]),
        "mean_iou": share(sums["best_iou"], sums["scored"]),
        "covered": share(sums["covered"], sums["m2"]),
    }


def resampled(sums: Sums) -> Sums:
    """Return the totals of many draws from the units, the same draws for as many units."""
    units = len(next(iter(sums.values())))
    count = min(units, _MOST_UNITS)
    rng = np.random.default_rng(0)
    # Pooled at random, many units vary as they would apart, and are quicker to draw.
    pool = rng.permutation(units) % count
    draws = rng.multinomial(count, np.full(count, 1 / count), _DRAWS).astype(float)
    return {name: draws @ np.bincount(pool, terms, count) for name, terms in sums.items()}
