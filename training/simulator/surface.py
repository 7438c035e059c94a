"""Adds what varies inside a patch: soil patterns, working marks, crowns and shadows."""

import numpy as np
from numpy.random import Generator
from scipy import ndimage, sparse

from .land import Land
from .noise import displaced, fractal, log_uniform
from .style import Style


class Surface:
    """The land at half a pixel, as amounts of eight materials."""

    def __init__(self, rng: Generator, style: Style, land: Land) -> None:
        self.rng, self.style = rng, style
        self.size, self.cell_m = size, cell_m = land.size // 2, land.cell_m * 2
        quarters = land.patch.reshape(size, 2, size, 2).transpose(0, 2, 1, 3).reshape(-1, 4)
        self.mixing = sparse.csr_array(
            (
                np.full(quarters.size, 0.25, np.float32),
                quarters.ravel(),
                np.arange(size**2 + 1) * 4,
            ),
            shape=(size**2, len(land.patches)),
        )
        self.mixing.sum_duplicates()
        self.soil = fractal(rng, size, log_uniform(rng, 120, 700) / cell_m, rng.uniform(1.4, 2.4))
        # Folding the noise gives the veins of old creeks and erosion gullies.
        if rng.random() < 0.3:
            veins = np.exp(-((fractal(rng, size, 900 / cell_m, 2.6) * rng.uniform(3, 9)) ** 2))
            self.soil += veins * rng.normal(0, 1.5)
        self.passing = fractal(rng, size, log_uniform(rng, 60, 400) / cell_m, 1.6)
        self.crowns = fractal(rng, size, 28 / cell_m, 2)
        self.slopes = np.gradient(fractal(rng, size, 1200 / cell_m, 3))[0]
        self.slopes *= style.relief / self.slopes.std()
        self._working_marks(land, quarters[:, 0].reshape(size, size))

    def _working_marks(self, land: Land, patch: np.ndarray) -> None:
        rng, size = self.rng, self.size
        parcel = np.array([p.parcel for p in land.patches])[patch]
        angle = np.array([p.angle for p in land.patches], np.float32)
        cos, sin = np.cos(angle)[patch], np.sin(angle)[patch]
        y, x = np.indices((size, size), np.float32) * self.cell_m
        along, across = x * cos + y * sin, y * cos - x * sin
        for number, p in enumerate(land.patches):
            if p.centre:
                circle = patch == number
                across[circle] = np.hypot(x[circle] - p.centre[0], y[circle] - p.centre[1])
                along[circle] = 0

        def each(low: float, high: float) -> np.ndarray:
            return rng.uniform(low, high, parcel.max() + 1).astype(np.float32)[parcel]

        rows, columns = across / each(3, 9) + each(0, size), along / each(50, 200) + each(0, size)
        self.streaks = [
            ndimage.map_coordinates(
                displaced(rng, self.crowns), [rows % size, columns % size], order=1, mode="nearest"
            )
            for _ in range(2)
        ]
        self.tramlines = np.cos(across * (2 * np.pi) / each(16, 38))
        self.own_soil = self.passing[
            (y / self.cell_m + each(0, size)).astype(int) % size,
            (x / self.cell_m + each(0, size)).astype(int) % size,
        ]
        edge_m = land.edge_m.reshape(land.size, -1)[::2, ::2].clip(0)
        self.own_soil += np.exp(-edge_m / each(5, 25)) * (each(0, 1) - 0.75) * 3.5

    def materials(self, state: np.ndarray, day: float) -> np.ndarray:
        """Return materials by rows by columns, from one date's patches by properties."""
        rng = self.rng
        maps = np.ascontiguousarray((self.mixing @ state).T).reshape(-1, self.size, self.size)
        leaf, vigour, yellow, straw, soil = maps[:5]
        patchy, streaky, tramlines, rough, height = maps[8:]
        passing = displaced(rng, self.passing)
        turn = rng.uniform(0, 2 * np.pi)
        marks = streaky * (
            self.streaks[0] * float(np.cos(turn)) + self.streaks[1] * float(np.sin(turn))
        )
        marks += tramlines * self.tramlines * 0.5
        growth = patchy * (self.soil * rng.normal(0.5, 0.35) + self.own_soil * 0.55 + passing * 0.5)
        growth += marks + 2.5 * rough * self.crowns
        gain = np.tanh(growth) * leaf
        ground = 1 - gain
        vigour += leaf * growth * 0.45
        yellow -= gain * 0.15
        leaf += gain * (1 - leaf)
        straw *= ground * (1 + 0.15 * growth)
        soil *= ground * np.exp(patchy * (0.25 * passing - 0.3 * self.soil) + 0.18 * marks)
        low_sun = float(1 + np.cos((day + 10) / 365 * 2 * np.pi)) / 2
        crowns = self.crowns * 0.8 + displaced(rng, self.crowns) * 0.6
        light = (1 + rough * crowns * (1 + low_sun) + self.slopes * (0.5 + low_sun)).clip(0.15)
        return maps[:8] * (light * self._sunlit(height, low_sun))

    def _sunlit(self, height: np.ndarray, low_sun: float) -> np.ndarray:
        length = (7 + 45 * low_sun**2) / self.cell_m
        crown = height * (1 + 0.25 * self.crowns)
        shade = np.zeros_like(height)
        for step in range(1, int(length * 1.2) + 2):
            cast = np.roll(crown, (-step, -round(step * 0.3)), (0, 1)) - (step - 1) / length
            np.maximum(shade, cast, out=shade)
        return 1 - 0.72 * ((shade - 1.4 * height) * 2.5).clip(0, 1)
