"""Writes the days of a stack, window by window."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from ..bands import ORDER, Band
from ..grid import Grid, Window
from ..raster import BLOCK, create_geotiff
from ..work import Work
from .coregister import REACH, shifted
from .file import band_header, encode
from .gaps import fill_gaps
from .mosaic import Day, mosaic

_VALUES_PER_TASK = 4_200_000


@dataclass(frozen=True)
class Entry:
    """One day of a stack."""

    day: Day
    layers: tuple[str, ...]
    shift: tuple[float, float]

    @property
    def bands(self) -> list[Band]:
        return [Band(layer, self.day.day, self.day.is_physical(layer)) for layer in self.layers]


def write_stack(
    path: str | Path,
    entries: Sequence[Entry],
    grid: Grid,
    fill: bool,
    tags: Mapping[str, str],
    work: Work,
) -> None:
    bands = [band for entry in entries for band in entry.bands]
    dtype = "int16" if all(map(_fits_int16, entries)) else "float32"
    # Filling needs all of a pixel's dates at once; otherwise each day is work of its own.
    groups = [entries] if fill else [[entry] for entry in entries]
    depth = max(sum(len(entry.layers) for entry in group) for group in groups)
    side = int(np.clip(np.sqrt(_VALUES_PER_TASK / depth) // BLOCK, 1, 16)) * BLOCK
    # Tasks that run together are of different days, and so do not wait for the same file.
    tasks = [(group, window) for window in grid.windows(side, BLOCK) for group in groups]
    position = {band: i for i, band in enumerate(bands)}
    with create_geotiff(path, grid, dtype, [band_header(band, dtype) for band in bands]) as file:
        file.tag(tags)
        results = work.map(partial(_stored_values, grid, dtype, fill), tasks)
        for (group, window), stored in zip(tasks, results, strict=True):
            file.write(stored, [position[b] for entry in group for b in entry.bands], window)


def _fits_int16(entry: Entry) -> bool:
    """Known layers fit when scaled; anything else only if it was stored that small."""
    return all(
        band.layer in ORDER
        if band.physical
        else all(np.can_cast(a.raster.dtype, "int16") for a in entry.day.assets(band.layer))
        for band in entry.bands
    )


def _stored_values(
    grid: Grid, dtype: str, fill: bool, task: tuple[Sequence[Entry], Window]
) -> np.ndarray:
    entries, window = task
    values = np.concatenate([_placed(entry, grid, window) for entry in entries])
    bands = [band for entry in entries for band in entry.bands]
    if fill:
        for layer in {band.layer for band in bands}:
            times = {
                i: b.day.toordinal() for i, b in enumerate(bands) if b.day and b.layer == layer
            }
            values[list(times)] = fill_gaps(values[list(times)], list(times.values()))
    return encode(values, bands, dtype)


def _placed(entry: Entry, grid: Grid, window: Window) -> np.ndarray:
    if not any(entry.shift):
        return mosaic(entry.day, entry.layers, grid.part(window))
    padded = window.padded(REACH)
    inside = padded.clipped(grid.whole)
    values = mosaic(entry.day, entry.layers, grid.part(inside))
    # At the stack's rim the outermost pixels stand in, so that moving a date opens no gap.
    rims = [
        (s.start, side - s.stop)
        for s, side in zip(inside.within(padded), padded.shape, strict=True)
    ]
    return np.stack([shifted(np.pad(layer, rims, "edge"), entry.shift) for layer in values])
