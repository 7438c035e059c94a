"""Measures each date's shift on samples of the area."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from ..bands import layer_order
from ..grid import Grid
from ..work import Work
from .coregister import edge_spectra, estimate_shifts
from .mosaic import Day, mosaic

# Sharp layers first. Shadows move with the sun, and show least in NDVI.
_PREFERRED = ("NDVI", "B08", "B04", "B03", "B02", "EVI", "NDRE")
# Less the border that the gradient takes, this side suits the FFT.
_SIDE, _PER_AXIS, _SMALLEST_SIDE = 194, 3, 24
# On a small grid the samples share their files' tiles, which would be unpacked again for each.
_READ_AT_ONCE, _TILE = 1500**2, 256


def measure_shifts(days: Sequence[Day], grid: Grid, work: Work) -> np.ndarray:
    """Return the rows and columns by which to move each day."""
    if len(days) < 2 or min(grid.whole.shape) < _SMALLEST_SIDE:
        return np.zeros((len(days), 2))
    spectra = np.stack(list(work.map(partial(_spectra, grid), days)))
    return estimate_shifts(spectra, work.progress)


def _spectra(grid: Grid, day: Day) -> np.ndarray:
    layer = min(day.offered, key=lambda name: ((*_PREFERRED, name).index(name), layer_order(name)))
    windows = grid.samples(_SIDE, _PER_AXIS)
    if grid.height * grid.width > _READ_AT_ONCE:
        # Moved onto the corners of the usual tiles, a sample lies in one of them and not in four.
        windows = [
            w._replace(row=w.row // _TILE * _TILE, column=w.column // _TILE * _TILE)
            for w in windows
        ]
        return edge_spectra(
            np.concatenate([mosaic(day, [layer], grid.part(w)) for w in dict.fromkeys(windows)])
        )
    (whole,) = mosaic(day, [layer], grid)
    return edge_spectra(np.stack([whole[window.within(grid.whole)] for window in windows]))
