"""Faults of real products, put on simulated and real tiles alike."""

from functools import cache

import numpy as np
from numpy.random import Generator

from .simulator.noise import displaced, fractal


@cache
def _patterns(size: int) -> list[np.ndarray]:
    rng = np.random.default_rng(0)
    return [fractal(rng, size, rng.uniform(25, 120), rng.uniform(0.9, 2.2)) for _ in range(24)]


def patch_together(rng: Generator, images: np.ndarray, season: np.ndarray) -> None:
    """Swap speckled or straight-edged parts of some dates for other dates, as composites do."""
    size = images.shape[-1]
    for date in rng.permutation(len(images))[: 1 + rng.binomial(len(images) // 2, 0.3)]:
        pattern = displaced(rng, _patterns(size)[int(rng.integers(24))])
        taken = pattern > rng.uniform(-0.3, 1.5)
        if rng.random() < 0.35:
            straight = np.indices((size, size))[rng.integers(2)] > rng.integers(size)
            taken = straight & (taken | (rng.random() < 0.6))
        other = season[rng.integers(len(season))].astype(np.float32)
        # What is left of a cloud's shadow or veil comes along with the other date.
        other = other * np.float32(rng.uniform(0.5, 1.15)) + np.float32(rng.uniform(-0.005, 0.015))
        change = np.nan_to_num(other - images[date]) * np.float32(rng.uniform(0.3, 1))
        images[date] += taken * change
