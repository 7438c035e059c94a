"""Training tiles: a short season of imagery with its targets, simulated or real."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from .simulator import BANDS, random_style, simulate
from .simulator.style import with_real_odds

PIXELS = 128
FOUR_BANDS = ("B02", "B03", "B04", "B08")


@dataclass(frozen=True)
class Tile:
    images: np.ndarray
    """Dates by layers by rows by columns, with NaN in the gaps."""
    layers: tuple[str, ...]
    targets: np.ndarray
    """Boundary, field, whether those are known, and their emphasis: 0 to 255, at half a pixel."""
    pixel_m: float


def targets(parcels: np.ndarray, known: np.ndarray | None = None) -> np.ndarray:
    """Return a tile's targets from field numbers at a quarter of a pixel."""
    edge = ndimage.maximum_filter(parcels, 3) != ndimage.minimum_filter(parcels, 3)
    ridge = (ndimage.gaussian_filter(edge.astype(np.float32), 1.2) / 0.52).clip(0, 1)
    fine = np.stack([ridge, parcels > 0, np.ones_like(edge) if known is None else known])
    half = (fine[:, ::2, ::2] + fine[:, 1::2, ::2] + fine[:, ::2, 1::2] + fine[:, 1::2, 1::2]) / 4
    return (np.concatenate([half, _emphasis(*half[:2])[None]]) * 255).round().astype(np.uint8)


def _emphasis(boundary: np.ndarray, field: np.ndarray) -> np.ndarray:
    """Lines in and between fields make or mar them, and those in a village matter little."""
    farmland = ndimage.uniform_filter(field, 7)
    between_fields = ndimage.maximum_filter(boundary * (farmland > 0.8), 5)
    return (0.2 + 0.8 * farmland) * (2 + between_fields) / 3


def simulated_tile(seed: tuple[int, ...]) -> Tile:
    return simulated_season(seed, PIXELS)[0]


def simulated_season(
    seed: tuple[int, ...], pixels: int, real_odds: bool = False
) -> tuple[Tile, np.ndarray]:
    """Return a tile, and its field numbers at a quarter of a pixel."""
    rng = np.random.default_rng(seed)
    style = with_real_odds(random_style(rng)) if real_odds else random_style(rng)
    first, last = (
        (rng.uniform(10, 150), rng.uniform(230, 355)) if rng.random() < 0.8 else (100, 260)
    )
    days = np.sort(rng.uniform(first, last, rng.choice([3, 5, 6, 7, 8, 10, 12, 18])))
    scene = simulate(
        rng,
        style,
        days,
        pixels,
        misplacement=rng.choice([0.04, 0.08, 0.12, 0.35]),
        cloudiness=rng.choice([0, 0.1, 0.3]),
        seams=rng.choice([0, 0, 0.3]),
    )
    layers = BANDS if rng.random() < 0.2 else FOUR_BANDS
    images = scene.reflectance[:, [BANDS.index(layer) for layer in layers]]
    images = np.where(scene.cloudy[:, None], np.nan, images).astype(np.float16)
    return Tile(images, layers, targets(scene.parcels), style.pixel_m), scene.parcels
