"""Turns materials on the ground into reflectance as Sentinel-2 delivers it."""

import numpy as np
from numpy.random import Generator

from .noise import displaced, fractal, log_uniform
from .style import Style

BANDS = ("B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B11", "B12")
_COARSE = [3, 4, 5, 7, 8, 9]
# Reflectance in per cent, in the order of `State`. Vigour, yellow and red are changes of colour.
_MATERIALS = np.array(
    [
        [2.2, 4.6, 1.9, 8.0, 31, 42, 44, 45, 17, 7.0],
        [0.2, 0.8, 0.1, 1.4, 8.0, 12, 12.5, 12.5, 3.0, 1.0],
        [0.7, 3.4, 2.4, 5.5, 3.0, 0, 0, 0, 2.0, 1.5],
        [8.0, 12, 16.5, 20, 24, 27, 29, 31, 36, 24],
        [7.0, 9.5, 12.5, 15, 17, 19, 20, 21.5, 29, 25],
        [-1.5, -0.3, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 5.0, 4.0],
        [16, 17, 18, 19, 19.5, 20, 20, 20.5, 23, 21],
        [3.0, 4.0, 2.6, 2.4, 1.6, 1.5, 1.3, 1.2, 0.6, 0.4],
    ]
)
_SCATTERING = np.array([1, 0.75, 0.55, 0.5, 0.45, 0.42, 0.4, 0.38, 0.2, 0.13], np.float32)


class Sensor:
    def __init__(self, rng: Generator, pixels: int, style: Style) -> None:
        pixel_m, dryness = style.pixel_m, style.dryness
        self.rng, self.pixels, self.pixel_m = rng, pixels, pixel_m
        spectra = _MATERIALS / 100 * rng.lognormal(0, 0.07, _MATERIALS.shape)
        spectra[4] *= log_uniform(rng, 0.5, 1.4) * (1 + 0.6 * dryness)
        spectra[4] *= np.linspace(1, rng.uniform(0.8, 1.35), len(BANDS))
        self.spectra = spectra.T.astype(np.float32)
        self.blur = rng.uniform(0.38, 0.72) * (0.8 if pixel_m > 10 else 1) / style.mottling**0.08
        self.noise = log_uniform(rng, 0.0004, 0.0025) * style.mottling**0.7
        # Some products are left uncorrected for the atmosphere, and some are over-corrected.
        hazes = rng.uniform(0.03, 0.09), rng.uniform(-0.03, -0.01), rng.uniform(-0.012, 0.014)
        self.haze = float(rng.choice(hazes, p=[0.13, 0.12, 0.75]))
        self.weather = fractal(rng, pixels, 900 / pixel_m, 2.4)

    def observe(self, materials: np.ndarray, shift: np.ndarray) -> np.ndarray:
        """Return the ten bands, displaced by rows and columns, from materials at half a pixel."""
        rng = self.rng
        blur = self.blur * rng.uniform(0.9, 1.15)
        down, across = (self._optics(offset, blur) for offset in shift)
        bands = np.tensordot(self.spectra, down @ materials @ across.T, 1)
        bands += rng.standard_normal(bands.shape, np.float32) * (self.noise * (0.7 + 3 * bands))
        if self.pixel_m < 20:
            coarse = self._twenty_metres()
            bands[_COARSE] = coarse @ bands[_COARSE] @ coarse.T
        veil: float | np.ndarray = self.haze + rng.normal(0, 0.005)
        if rng.random() < 0.25:
            veil = veil + displaced(rng, self.weather).clip(0) * log_uniform(rng, 0.002, 0.03)
        return bands * rng.uniform(0.9, 1.1) + _SCATTERING[:, None, None] * veil

    def cloud(self, bands: np.ndarray) -> np.ndarray:
        """Add cloud and its shadow in place, and return where an imperfect screen finds them."""
        rng = self.rng
        depth = displaced(rng, self.weather) - rng.uniform(0, 2)
        shadow = np.roll(depth, rng.integers(-25, 25, 2), (0, 1))
        bands *= 1 - (shadow * 3).clip(0, 1) * rng.uniform(0.2, 0.6)
        bands += (depth * 1.2).clip(0, 1) * (0.5 - bands)
        margin = rng.uniform(-0.5, 0.15)
        return (depth > margin) | (shadow > (margin if rng.random() < 0.8 else 9))

    def seam(self, bands: np.ndarray, other: np.ndarray) -> None:
        """Blend in part of another date, as monthly composites do."""
        rng = self.rng
        ground = (
            displaced(rng, self.weather) if rng.random() < 0.6 else np.indices(bands.shape[1:])[1]
        )
        taken = ground > np.quantile(ground, rng.uniform(0.3, 0.9))
        bands += taken * np.float32(rng.uniform(0.05, 0.35)) * (other - bands)

    def _optics(self, offset: float, blur: float) -> np.ndarray:
        cells = (np.arange(2 * self.pixels) + 0.5) / 2
        distance = (np.arange(self.pixels)[:, None] + 0.5 - offset - cells) / blur
        weights = np.where(np.abs(distance) < 9, np.exp(-(distance**2) / 2), 0)
        return (weights / weights.sum(1, keepdims=True)).astype(np.float32)

    def _twenty_metres(self) -> np.ndarray:
        fine, coarse = np.arange(self.pixels) + 0.5, np.arange(1, self.pixels, 2)
        up = (1 - np.abs(fine[:, None] - coarse) / 2).clip(0)
        both = up @ (np.abs(coarse[:, None] - fine) < 1)
        return (both / both.sum(1, keepdims=True)).astype(np.float32)
