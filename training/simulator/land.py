"""The ground as a fine raster of patches: areas of one cover under one management."""

from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np
from numpy.random import Generator

CELLS_PER_PIXEL = 4


class Cover(IntEnum):
    CROP = 0
    GRASS = 1
    ORCHARD = 2
    VERGE = 3
    BROADLEAF = 4
    CONIFER = 5
    WILD = 6
    WATER = 7
    PAVING = 8
    ROOF = 9
    TRACK = 10


class Part(IntEnum):
    """How a patch differs from the rest of its field."""

    WHOLE = 0
    HEADLAND = 1
    WORKED_LATER = 2
    FAILED = 3
    TWIN = 4
    """Managed much like the land beside it: a field of its own, or a part that was sown apart."""
    PADDOCK = 5
    VARIETY = 6
    WHEELINGS = 7


@dataclass(frozen=True)
class Patch:
    cover: Cover
    parcel: int = 0
    """Number of the field it belongs to; 0 is no field."""
    crop: int = 0
    angle: float = 0.0
    part: Part = Part.WHOLE
    parent: int = -1
    centre: tuple[float, float] | None = None
    """Set where the field is worked in circles."""


class Land:
    """Flat arrays with one entry per cell; a region is an array of indices into them."""

    def __init__(self, pixels: int, pixel_m: float) -> None:
        self.size = pixels * CELLS_PER_PIXEL
        self.cell_m = pixel_m / CELLS_PER_PIXEL
        axis = (np.arange(self.size, dtype=np.float32) + 0.5) * self.cell_m
        self.x, self.y = np.tile(axis, self.size), np.repeat(axis, self.size)
        self.patch = np.zeros(self.size**2, np.int32)
        self.edge_m = np.full(self.size**2, np.inf, np.float32)
        self.patches: list[Patch] = []

    def warp(self, rng: Generator, metres: float) -> None:
        """Move the corners of a coarse mesh, so that lines drawn afterwards have kinks."""
        knots = np.arange(0, self.size * self.cell_m + 400, rng.uniform(130, 400))
        spread = metres * knots[1] / 260
        shares = (1 - np.abs(self.x[: self.size, None] - knots) / knots[1]).clip(0)
        for axis in (self.x, self.y):
            axis += (shares @ rng.normal(0, spread, (len(knots), len(knots))) @ shares.T).ravel()

    def add(self, patch: Patch) -> int:
        self.patches.append(patch)
        return len(self.patches) - 1

    def paint(self, region: np.ndarray, patch: Patch) -> int:
        self.patch[region] = number = self.add(patch)
        return number

    def paint_part(self, region: np.ndarray, parent: int, part: Part, turn: float = 0) -> None:
        whole = self.patches[parent]
        self.paint(region, replace(whole, part=part, parent=parent, angle=whole.angle + turn))

    def axes(self, region: np.ndarray, angle: float) -> tuple[np.ndarray, np.ndarray]:
        """Return the metres along and across a direction."""
        x, y, cos, sin = self.x[region], self.y[region], float(np.cos(angle)), float(np.sin(angle))
        return x * cos + y * sin, y * cos - x * sin

    def hectares(self, region: np.ndarray) -> float:
        return len(region) * self.cell_m**2 / 1e4

    def parcels(self) -> np.ndarray:
        numbers = np.array([patch.parcel for patch in self.patches], np.int32)
        return numbers[self.patch].reshape(self.size, self.size)

    def crops(self) -> dict[int, int]:
        """Return the crop of each field number."""
        return {patch.parcel: patch.crop for patch in reversed(self.patches) if patch.parcel}
