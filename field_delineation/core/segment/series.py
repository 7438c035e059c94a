"""The one series per pixel that the classical methods and Merge Segments work on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..bands import INDEX_BANDS, RADAR, Band
from ..grid import Window
from ..stack.file import Stack
from ..stack.indices import compute_index
from ..text import tr


@dataclass(frozen=True)
class Series:
    stack: Stack
    entries: tuple[Band, ...]
    sources: tuple[tuple[int, ...], ...]
    """The stack's band for each entry, or the bands that its index is computed from."""

    @property
    def name(self) -> str:
        layers = {entry.layer for entry in self.entries}
        return layers.pop() if len(layers) == 1 else tr("the bands")

    @property
    def is_index(self) -> bool:
        """Whether the values are an index in its own units."""
        return all(entry.layer in INDEX_BANDS and entry.physical for entry in self.entries)

    @property
    def bands(self) -> list[int]:
        return [band for source in self.sources for band in source]

    def by_layer(self) -> list[list[int]]:
        layers = dict.fromkeys(entry.layer for entry in self.entries)
        return [[i for i, e in enumerate(self.entries) if e.layer == layer] for layer in layers]

    def read(self, window: Window) -> np.ndarray:
        return self.values(self.stack.read(self.bands, window))

    def values(self, pixels: np.ndarray) -> np.ndarray:
        """Return the entries, from the pixels of `bands`."""
        if len(pixels) == len(self.entries):
            return pixels
        names = INDEX_BANDS[self.name]
        return compute_index(self.name, {n: pixels[i :: len(names)] for i, n in enumerate(names)})


def choose_series(stack: Stack) -> Series:
    """Take NDRE if nearly every date allows it, else NDVI, else the bands."""
    at = {(band.day, band.layer): i for i, band in enumerate(stack.bands)}
    optical = [i for i, band in enumerate(stack.bands) if band.layer not in RADAR]
    days = sorted({stack.bands[i].day for i in optical}, key=str)
    for index in ("NDRE", "NDVI") if len(at) == len(stack.bands) else ():
        for names in ((index,), INDEX_BANDS[index]):
            having = [day for day in days if all((day, name) in at for name in names)]
            if len(having) > 0.75 * len(days):
                sources = tuple(tuple(at[day, name] for name in names) for day in having)
                physical = [len(s) > 1 or stack.bands[s[0]].physical for s in sources]
                entries = tuple(map(Band, [index] * len(having), having, physical))
                return Series(stack, entries, sources)
    chosen = sorted(optical or range(len(stack.bands)), key=lambda i: str(stack.bands[i].day))
    return Series(stack, tuple(stack.bands[i] for i in chosen), tuple((i,) for i in chosen))


def usual_range(series: Series, samples: np.ndarray) -> np.ndarray:
    """Return for each entry the span that counts as 1: for an index that, else its layer's."""
    spans = np.ones(len(samples), np.float32)
    for entries in [] if series.is_index else series.by_layer():
        values = samples[entries][np.isfinite(samples[entries])]
        if len(values):
            spans[entries] = np.ptp(np.percentile(values, [2, 98])) or np.ptp(values) or 1
    return spans


def gaps_by_date(stack: Stack, bands: Sequence[Band], missing: np.ndarray) -> dict[int, np.ndarray]:
    """Return, for each of the stack's dates that has gaps in all its bands, where they are."""
    gaps: dict[int, Any] = {}
    for number, day in enumerate(stack.occasions):
        unseen = missing[[band.day == day for band in bands]].all(0)
        if unseen.any():
            gaps[number] = unseen
    return gaps
