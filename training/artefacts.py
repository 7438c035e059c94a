"""Faults of real products, put on simulated and real tiles alike."""

from functools import cache

import numpy as np
from numpy.random import Generator

from .simulator.noise import displaced, fractal


@cache
def _patterns(size: int) -> list[np.ndarray]:
    rng = np.random.default_rng(0)
    return [fractal(rng, size, rng.uniform(25, 120), rng.uniform(0.9, 2.2)) for _ in range(24)]


def _blotches(rng: Generator, size: int) -> np.ndarray:
    return displaced(rng, _patterns(size)[int(rng.integers(24))])


def blot(rng: Generator, images: np.ndarray) -> None:
    """Spoil part of one date with a cloud or a deep shadow that the screening missed."""
    image, size = images[rng.integers(len(images))], images.shape[-1]
    depth = (_blotches(rng, size) - rng.uniform(-0.6, 1.3)) * rng.choice([0.7, 2, 30])
    if len(image) == 1 or rng.random() < 0.6:
        tint = rng.lognormal(0, 0.25, (len(image), 1, 1)) * rng.uniform(0.02, 0.6)
        spoilt = (image * tint - rng.uniform(0, 0.02)).clip(0.0003)
    else:
        spoilt = rng.uniform(0.15, 0.6) * (1 + 0.1 * _blotches(rng, size))
    image += depth.clip(0, 1) * (spoilt - image)


def patch_together(rng: Generator, images: np.ndarray, season: np.ndarray) -> None:
    """Swap speckled or straight-edged parts of some dates for other dates, as composites do."""
    size = images.shape[-1]
    for date in rng.permutation(len(images))[: 1 + rng.binomial(len(images) // 2, 0.3)]:
        taken = _blotches(rng, size) > rng.uniform(-0.3, 1.5)
        if rng.random() < 0.35:
            straight = np.indices((size, size))[rng.integers(2)] > rng.integers(size)
            taken = straight & (taken | (rng.random() < 0.6))
        other = season[rng.integers(len(season))].astype(np.float32)
        # What is left of a cloud's shadow or veil comes along with the other date.
        other = other * np.float32(rng.uniform(0.5, 1.15)) + np.float32(rng.uniform(-0.005, 0.015))
        change = np.nan_to_num(other - images[date]) * np.float32(rng.uniform(0.3, 1))
        images[date] += taken * change
