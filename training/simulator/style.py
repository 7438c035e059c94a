"""What sets one farming region apart from another."""

from dataclasses import dataclass, field, replace

import numpy as np
from numpy.random import Generator

from .noise import log_uniform, pick


@dataclass(frozen=True)
class Style:
    """A landscape. The defaults are mixed lowland farming."""

    pixel_m: float = 10
    field_ha: float = 3.0
    size_spread: float = 0.5
    elongation: float = 2.0
    crookedness: float = 0.1
    """Radians by which a field's side departs from its block's direction."""
    waviness: float = 0.1
    warp_m: float = 0.0
    """How far the whole plan is bent, as where fields follow old creeks and lanes."""
    dead_ends: float = 0.0
    """Chance that a ditch or hedge runs into a field and stops."""
    grass: float = 0.3
    rough_grazing: float = 0.2
    """Share of the grass that is grazed unevenly, and not mown."""
    orchards: float = 0.0
    same_crop: float = 0.25
    """Chance that a field repeats its neighbour's crop."""
    crop_evenness: float = 0.8
    """Low where one or two arable crops prevail, and high where all are grown."""
    sown_apart: float = 0.0
    """How many parts, to the hectare, a large field has that differ as a twin field would."""
    dividers: np.ndarray = field(default_factory=lambda: np.array([5.0, 2, 1, 1, 0.5]))
    """Weights of nothing, a grass margin, a ditch, a hedge and a track between two fields."""
    woods: float = 0.08
    villages: float = 0.03
    water: float = 0.01
    wild: float = 0.0
    farmsteads: float = 0.1
    pivots: bool = False
    terraces: bool = False
    dryness: float = 0.0
    patchiness: float = 1.0
    mottling: float = 1.0
    """Scales all that varies from pixel to pixel in a field, the sensor's noise included."""
    relief: float = 0.0


# Weight, then ranges of hectares, elongation, crookedness and the share of grass.
_REGIONS = {
    "mixed": (0.28, (1.0, 6), (1.2, 3.5), (0.03, 0.3), (0.1, 0.7)),
    "large arable": (0.23, (6, 50), (1.2, 3.5), (0.02, 0.35), (0.0, 0.2)),
    "pasture": (0.20, (1.0, 6), (1.2, 6), (0.01, 0.3), (0.6, 1.0)),
    "strips": (0.13, (0.6, 5), (3, 14), (0.003, 0.04), (0.0, 0.4)),
    "smallholdings": (0.08, (0.3, 1.3), (1.1, 4), (0.03, 0.3), (0.0, 0.3)),
    "pivots": (0.04, (8, 40), (1.0, 2), (0.003, 0.05), (0.0, 0.2)),
    "terraces": (0.04, (0.5, 3), (1.5, 4), (0.1, 0.3), (0.0, 0.4)),
}


def random_style(rng: Generator) -> Style:
    region = list(_REGIONS)[pick(rng, np.array([r[0] for r in _REGIONS.values()]))]
    _, hectares, elongation, crookedness, grass = _REGIONS[region]
    dry = rng.random() < {"pivots": 0.8, "pasture": 0.05, "smallholdings": 0.5}.get(region, 0.2)
    dividers = np.array([3.0, 1.5, 0.8, 0.9, 0.4]) * rng.gamma(0.9, size=5) + 0.01
    if region == "strips":
        dividers[0] += 3
    if region == "pasture":
        dividers[2] *= 3

    def sometimes(chance: float, most: float) -> float:
        return rng.uniform(0, most) if rng.random() < chance else 0.0

    pixel_m = 20 if rng.random() < 0.13 else 10
    return Style(
        pixel_m=pixel_m,
        field_ha=log_uniform(rng, *hectares) * (pixel_m / 10) ** 0.7,
        size_spread=rng.uniform(0.3, 0.9),
        elongation=log_uniform(rng, *elongation),
        crookedness=log_uniform(rng, *crookedness),
        waviness=sometimes(0.7, 0.6),
        warp_m=sometimes({"pivots": 0, "pasture": 0.55}.get(region, 0.35), 38),
        dead_ends=sometimes(0.6, 0.25),
        grass=rng.uniform(*grass),
        rough_grazing=rng.uniform(0.05, 0.7),
        orchards=sometimes(0.25, 0.4),
        same_crop=rng.uniform(0.05, 0.5),
        dividers=dividers,
        woods=sometimes(0.3 if dry else 0.85, 0.35),
        villages=sometimes(0.6, 0.18),
        water=sometimes(0.35, 0.18),
        wild=sometimes(0.7 if dry else 0.2, 0.4 if dry else 0.12),
        farmsteads=sometimes(0.8, 0.25),
        pivots=region == "pivots",
        terraces=region == "terraces",
        dryness=rng.uniform(0.4, 1) if dry else rng.uniform(0, 0.25),
        patchiness=log_uniform(rng, 0.5, 2.2),
        mottling=log_uniform(rng, 0.22, 1.3),
        relief=rng.uniform(0.05, 0.2) if region == "terraces" else sometimes(0.3, 0.12),
    )


def with_real_odds(style: Style) -> Style:
    """Make a faint line on arable land about as likely to be a boundary as it really is.

    The boundary network gains from many neighbours that look alike. The separation must not learn
    its odds from those: in the Noordoostpolder, one neighbour in six has the same crop.
    """
    return replace(
        style, same_crop=style.same_crop * style.grass**2, crop_evenness=8, sown_apart=1 / 80
    )
