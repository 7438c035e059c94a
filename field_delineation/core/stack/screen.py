"""Keeps the dates that are clear enough over the area."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import numpy as np

from ..errors import InputError
from ..grid import Grid
from ..work import Work
from .mosaic import Day, cover

_GLANCE_PIXELS = 512


def screen(
    days: Sequence[Day], grid: Grid, min_clear: float, work: Work
) -> tuple[list[Day], dict[date, str]]:
    """Return the days to keep, and why each other one was dropped.

    The area is the part of the grid that any date has data for, so that images clipped to a
    district are not judged by the empty corners of their files.
    """
    step = -(-max(grid.whole.shape) // _GLANCE_PIXELS)
    coarse = grid.resampled(-(-grid.height // step), -(-grid.width // step))
    area = np.zeros(coarse.whole.shape, bool)
    judged = []
    for day, seen, clear in work.map(partial(_judge, coarse), days):
        area |= seen
        judged.append((day, clear))
    if not area.any():
        raise InputError("The images have no data in this area. Check the extent and their nodata.")
    shares = {day.day: clear / area.sum() for day, clear in judged}
    dropped = {
        day: f"{np.floor(share * 100):.0f}% clear, under the {min_clear:.0%} needed"
        for day, share in shares.items()
        if share < min_clear or not share
    }
    if len(dropped) == len(days):
        best = max(shares, key=shares.__getitem__)
        raise InputError(
            f"No date is {min_clear:.0%} clear over the area; the best is {best}, at "
            f"{shares[best]:.0%}. Lower the minimum clear share, or add more dates."
        )
    return [day for day, _ in judged if day.day not in dropped], dropped


def _judge(grid: Grid, day: Day) -> tuple[Day, np.ndarray, int]:
    """Return the day with its clearest scene first, where it has data, and its clear pixels."""
    seen, clear = np.array([cover(scene, grid) for scene in day.scenes]).swapaxes(0, 1)
    order = np.argsort(-clear.sum((1, 2)), kind="stable")
    scenes = tuple(day.scenes[i] for i in order)
    return Day(day.day, scenes), seen.any(0), int(clear.any(0).sum())
