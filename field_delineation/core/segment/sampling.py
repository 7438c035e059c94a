"""Pixels from all over a stack, on which its scaling is fitted once."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from ..errors import InputError
from ..grid import Window
from ..raster import read
from ..stack.file import Stack
from ..text import tr
from ..work import Work

SIDE, _PER_AXIS, _ENOUGH, _SMALL = 64, 6, 8, 1500


def sample(stack: Stack, bands: Sequence[int], work: Work) -> np.ndarray:
    """Return bands by rows by columns: small windows that have data, one below the other."""
    stack.grid.refuse_if_too_large()
    task = partial(_with_data, stack, bands)
    per_axis = _PER_AXIS if max(stack.grid.whole.shape) > _SMALL else 4
    # On multiples of their side, samples lie in one tile of the file instead of in four.
    windows = [
        window._replace(row=window.row // SIDE * SIDE, column=window.column // SIDE * SIDE)
        for window in stack.grid.samples(SIDE, per_axis)
    ]
    found = [values for values in work.map(task, windows) if values is not None]
    if len(found) < min(_ENOUGH, len(windows)) or not found:
        found += [
            v
            for v in work.map(task, _where_data_is(stack, bands, windows[0], work))
            if v is not None
        ]
    if not found:
        raise InputError(
            tr("{0} holds only nodata. Check its nodata value.").format(stack.raster.name)
        )
    return np.concatenate(found, axis=1)


def _with_data(stack: Stack, bands: Sequence[int], window: Window) -> np.ndarray | None:
    values = stack.read(bands, window)
    return values if np.isfinite(values).any() else None


def _where_data_is(stack: Stack, bands: Sequence[int], like: Window, work: Work) -> list[Window]:
    """Search a raster that is mostly empty."""
    step = max(stack.raster.grid.whole.shape) // 1024 + 1
    glance = partial(read, stack.raster, window=stack.raster.grid.whole, step=step)
    glances = work.map(glance, [[stack.positions[band]] for band in bands])
    seen = np.argwhere(sum(np.isfinite(values[0]) for values in glances)) * step // stack.pooling
    corners = np.unique(seen // like.shape, axis=0) * like.shape
    return [
        Window(row, column, *like.shape)
        for row, column in corners[:: len(corners) // _PER_AXIS**2 + 1].tolist()
    ]
