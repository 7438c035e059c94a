"""Keeps the dates that are clear enough over the area."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

import numpy as np

from ..errors import InputError
from ..grid import Grid
from ..text import tr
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
    coarse = grid.coarsened(_GLANCE_PIXELS)
    area = np.zeros(coarse.whole.shape, bool)
    optical_area, judged = area.copy(), []
    for day, (order, seen, clear) in zip(
        days, work.map(partial(_judge, coarse), days), strict=True
    ):
        area |= seen
        optical_area |= seen & (not day.is_radar)
        judged.append((replace(day, scenes=tuple(day.scenes[i] for i in order)), clear))
    if not area.any():
        raise InputError(
            tr("The images have no data in this area. Check the extent and their nodata.")
        )
    shares = [(day, clear / (optical_area.sum() or area.sum())) for day, clear in judged]
    kept = [day for day, share in shares if share >= min_clear and share]
    # Radar alone would be no use to someone who asked for bands too.
    leading = [pair for pair in shares if not pair[0].is_radar] or shares
    best, best_share = max(leading, key=lambda pair: pair[1])
    if best_share < min_clear or not best_share:
        raise InputError(
            tr(
                "No date is {0:.0%} clear over the area; the best is {1}, at {2:.0%}. Lower the "
                "minimum clear share, or add more dates."
            ).format(min_clear, best.day, best_share)
        )
    dropped = {
        day.day: tr("{0:.0f}% clear, under the {1:.0%} needed").format(
            np.floor(share * 100), min_clear
        )
        for day, share in shares
        if share < min_clear or not share
    }
    return kept, dropped


def _judge(grid: Grid, day: Day) -> tuple[list[int], np.ndarray, int]:
    """Return the scenes that show any of the area, best first; where they do; the clear pixels."""
    seen, clear = np.array([cover(scene, grid) for scene in day.scenes]).swapaxes(0, 1)
    counts = clear.sum((1, 2))
    # Of two processings of one image the later is the better, even where it finds more cloud.
    order = sorted(range(len(counts)), key=lambda i: (day.scenes[i].rank, counts[i]), reverse=True)
    return [i for i in order if seen[i].any()], seen.any(0), int(clear.any(0).sum())
