"""Measures each date's shift on samples of the area."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from ..bands import RADAR, layer_order
from ..grid import Grid
from ..work import Work
from .coregister import edge_spectra, estimate_shifts
from .mosaic import Day, mosaic

# Sharp layers first. Shadows move with the sun, and show least in NDVI.
_PREFERRED = ("NDVI", "B08", "B04", "B03", "B02", "EVI", "NDRE")
# Less the border that the gradient takes, this side suits the FFT.
_SIDE, _PER_AXIS, _SMALLEST_SIDE = 194, 3, 24


def measure_shifts(days: Sequence[Day], grid: Grid, work: Work) -> np.ndarray:
    """Return the rows and columns by which to move each day."""
    if len(days) < 2 or min(grid.whole.shape) < _SMALLEST_SIDE:
        return np.zeros((len(days), 2))
    samples = [grid.part(window) for window in grid.samples(_SIDE, _PER_AXIS)]
    spectra = np.stack(list(work.map(partial(_spectra, samples), days)))
    return estimate_shifts(spectra, work.progress)


def _spectra(samples: Sequence[Grid], day: Day) -> np.ndarray:
    layer = min(day.offered, key=lambda n: ((*_PREFERRED, n).index(n), n in RADAR, layer_order(n)))
    spectra = edge_spectra(np.concatenate([mosaic(day, [layer], grid) for grid in samples]))
    # Radar is placed by its own geometry, and its speckle matches nothing.
    return spectra * (layer not in RADAR)
