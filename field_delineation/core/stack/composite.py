"""Chooses three of a stack's bands to show as red, green and blue."""

from dataclasses import dataclass

import numpy as np

from ..bands import INDEX_BANDS
from ..segment.sampling import sample
from ..work import Work
from .file import Stack


@dataclass(frozen=True)
class Channel:
    position: int
    """In the file."""
    low: float
    high: float


def composite(stack: Stack, work: Work) -> list[Channel]:
    """Take one layer on a clear date from each third of the season, so that crops differ in hue."""
    layers = [band.layer for band in stack.bands]
    layer = next((name for name in (*INDEX_BANDS, "B08") if name in layers), layers[0])
    bands = [i for i, name in enumerate(layers) if name == layer]
    if len(bands) < 3 and {"B04", "B03", "B02"} <= set(layers):
        bands = [layers.index(name) for name in ("B04", "B03", "B02")]
    values = sample(stack, bands, work).reshape(len(bands), -1)
    # A gap in any of the three is a hole in the picture. Of equally clear dates, the most varied.
    seen = [row[np.isfinite(row)] for row in values]
    merit = [(round(len(row) / values.shape[1], 2), row.std() if len(row) else 0) for row in seen]
    thirds = np.array_split(np.resize(np.arange(len(bands)), max(len(bands), 3)), 3)
    chosen = [max(third.tolist(), key=merit.__getitem__) for third in thirds]
    limits = [np.percentile(seen[i], [2, 98]).tolist() if len(seen[i]) else (0, 1) for i in chosen]
    return [
        Channel(stack.positions[bands[i]], *span) for i, span in zip(chosen, limits, strict=True)
    ]
