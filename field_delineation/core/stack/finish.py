"""The steps that all sources share: from screened days to the file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np
import shapely

from ..bands import INDEX_BANDS, SCL
from ..crs import centre_in_degrees
from ..grid import Grid
from ..progress import Progress
from ..settings import StackSettings
from ..text import tr
from ..work import Work
from .align import measure_shifts
from .file import record_tags
from .mosaic import Day
from .season import report_season
from .write import Entry, write_stack


@dataclass(frozen=True)
class BuiltStack:
    path: str
    kept: tuple[date, ...]
    dropped: dict[date, str]
    """The reason for each date that was left out."""


def source_grids(days: Sequence[Day], layers: Sequence[str]) -> list[Grid]:
    """Return the grids of the files that the stack draws on: the optical ones, if there are any."""
    leading = [day for day in days if not day.is_radar and day.offered & {*layers}] or days
    return [
        a.raster.grid
        for day in leading
        for n in sorted(day.offered & {*layers})
        for a in day.assets(n)
    ]


def finish(
    days: Sequence[Day],
    dropped: Mapping[date, str],
    layers: Sequence[str],
    grid: Grid,
    output: str | Path,
    settings: StackSettings,
    work: Work,
    unreadable: Mapping[str, str] | None = None,
) -> BuiltStack:
    optical = [day for day in days if not day.is_radar]
    dropped = {d: dropped[d] for d in sorted(dropped.keys() - {day.day for day in optical})}
    for day, reason in dropped.items():
        work.progress.info(tr("Dropped {0}: {1}").format(day, reason))
    shifts = np.zeros((len(optical), 2))
    if settings.coregister:
        shifts = measure_shifts(optical, grid, work.part(0, 0.2))
    # Radar is placed by its own geometry, and its speckle matches nothing.
    moves = {
        day.day: (rows, columns)
        for day, (rows, columns) in zip(optical, shifts.tolist(), strict=True)
    }
    entries = [
        Entry(
            day,
            tuple(n for n in layers if n in day.offered),
            (0, 0) if day.is_radar else moves[day.day],
        )
        for day in days
    ]
    metres = (shifts[:, ::-1] * (1, -1) * grid.pixel_m()).round(2) + 0
    _report(entries, layers, grid, metres, work.progress)
    kept = sorted({day.day for day in days})
    tags = record_tags(
        scenes={
            str(k): [scene.name for day in days if day.day == k for scene in day.scenes]
            for k in kept
        },
        shifts=dict(zip(map(str, moves), metres.tolist(), strict=True)),
        dropped={str(day): reason for day, reason in dropped.items()},
        unreadable=unreadable or {},
        filled=settings.fill_gaps,
    )
    write_stack(output, entries, grid, settings.fill_gaps, tags, work.part(0.2, 1))
    return BuiltStack(str(output), tuple(kept), dropped)


def _report(
    entries: Sequence[Entry],
    layers: Sequence[str],
    grid: Grid,
    metres: np.ndarray,
    progress: Progress,
) -> None:
    size = tr("{0} by {1} pixels of {2:.3g} m").format(grid.width, grid.height, grid.pixel_m())
    progress.info(
        tr("Stacking {0} dates of {1} on {2}").format(
            len({e.day.day for e in entries}), ", ".join(layers), size
        )
    )
    if metres.any():
        largest = np.hypot(*metres.T).max()
        progress.info(
            tr("Moved {0} dates into line, by up to {1:.1f} m").format(metres.any(1).sum(), largest)
        )
    for entry in entries:
        usual = {n for e in entries if e.day.is_radar == entry.day.is_radar for n in e.layers}
        if absent := [layer for layer in layers if layer in usual and layer not in entry.layers]:
            progress.warn(tr("{0} has no {1}.").format(entry.day.day, ", ".join(absent)))
    if unscaled := {b.layer for e in entries for b in e.bands if not b.physical} & {*INDEX_BANDS}:
        progress.info(
            tr("{0} has no scale in its files, and is kept as stored.").format(
                ", ".join(sorted(unscaled))
            )
        )
    optical = [entry.day for entry in entries if not entry.day.is_radar]
    if unscreened := sum(any(SCL not in scene.assets for scene in day.scenes) for day in optical):
        progress.info(
            tr("{0} dates have no SCL layer, so only their nodata counts as cloud.").format(
                unscreened
            )
        )
    latitude = centre_in_degrees(shapely.get_coordinates(grid.outline()), grid.crs)[1]
    report_season([day.day for day in optical or [e.day for e in entries]], latitude, progress)
