"""Random draws that the simulator's parts share."""

import numpy as np
from numpy.random import Generator
from scipy import fft


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def fractal(rng: Generator, size: int, largest: float, slope: float = 1.5) -> np.ndarray:
    """Return a square of unit-variance noise that tiles, with blobs up to `largest` cells."""
    frequency = np.hypot(fft.fftfreq(size)[:, None], fft.rfftfreq(size)).astype(np.float32)
    spectrum = fft.rfft2(rng.standard_normal((size, size), np.float32))
    noise = fft.irfft2(spectrum * (1 + (frequency * largest) ** 2) ** (-slope / 2), (size, size))
    return (noise - noise.mean()) / noise.std()


def displaced(rng: Generator, noise: np.ndarray) -> np.ndarray:
    """Return another draw of a tiling noise, for the price of a copy."""
    turned = noise.T if rng.random() < 0.5 else noise
    return np.roll(turned, rng.integers(0, len(noise), 2), (0, 1)) * np.float32(rng.choice([-1, 1]))


def pick(rng: Generator, weights: np.ndarray) -> int:
    """Draw an index in proportion to its weight; several times quicker than `rng.choice`."""
    total = weights.cumsum()
    return int(total.searchsorted(rng.random() * total[-1]))
