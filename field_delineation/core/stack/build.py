"""Build Temporal Stack."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from pathlib import Path

import numpy as np
import shapely

from ..bands import INDEX_BANDS, SCL
from ..crs import centre_in_degrees
from ..errors import InputError
from ..grid import Grid
from ..imagery.local import find_scenes, rasters_in
from ..imagery.scenes import Scene
from ..imagery.units import Units
from ..progress import LOGGED, Progress
from ..raster import Raster, open_raster
from ..settings import StackSettings
from ..staging import refuse_overwriting
from ..work import Work, working
from .align import measure_shifts
from .area import Extent, choose_grid
from .file import record_tags
from .layers import choose_layers
from .mosaic import Day
from .screen import screen
from .season import report_season
from .write import Entry, write_stack

MOST_DATES = 500


@dataclass(frozen=True)
class BuiltStack:
    path: str
    kept: tuple[date, ...]
    dropped: dict[date, str]
    """The reason for each date that was left out."""


def build_stack(
    images: str | Path | Sequence[str | Path | Raster],
    output: str | Path,
    settings: StackSettings = StackSettings(),
    extent: Extent | None = None,
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> BuiltStack:
    """Write a stack from a folder of images, or from a list of them."""
    with working(executor, progress) as work:
        scenes = _local_scenes(images, output, settings, work.part(0, 0.05))
        days = _in_season(scenes, settings)
        layers = choose_layers(settings.layers, set().union(*(day.offered for day in days)))
        sources = [a.raster.grid for d in days for n in d.offered & {*layers} for a in d.assets(n)]
        grid = choose_grid(sources, extent, settings.crs, settings.resolution)
        return _build(days, layers, grid, output, settings, work.part(0.05, 1))


def _local_scenes(
    images: str | Path | Sequence[str | Path | Raster],
    output: str | Path,
    settings: StackSettings,
    work: Work,
) -> list[Scene]:
    if isinstance(images, str | Path):
        rasters = [open_raster(images)] if Path(images).is_file() else rasters_in(images, work)
    else:
        rasters = [image if isinstance(image, Raster) else open_raster(image) for image in images]
    refuse_overwriting(output, [raster.path for raster in rasters])
    units = None
    if settings.scale is not None or settings.offset is not None:
        if not settings.scale:
            raise InputError("Give a scale too: the value is stored number × scale + offset.")
        units = Units(settings.scale, settings.offset or 0)
    scenes = find_scenes(rasters, units, work)
    if not scenes:
        raise InputError(
            "There is no imagery to stack. Add bands or an index; SCL alone is a mask."
        )
    return scenes


def _in_season(scenes: Sequence[Scene], settings: StackSettings) -> list[Day]:
    start, end = settings.start or date.min, settings.end or date.max
    ordered = sorted(scenes, key=lambda scene: scene.day)
    days = [
        Day(d, tuple(same)) for d, same in groupby(ordered, lambda s: s.day) if start <= d <= end
    ]
    if not days:
        raise InputError(
            f"The images run from {ordered[0].day} to {ordered[-1].day}, and none lies between "
            "the start and the end. Change those dates, or leave them empty."
        )
    if len(days) > MOST_DATES:
        raise InputError(
            f"There are {len(days)} dates; the limit is {MOST_DATES}. Give one season."
        )
    return days


def _build(
    days: Sequence[Day],
    layers: Sequence[str],
    grid: Grid,
    output: str | Path,
    settings: StackSettings,
    work: Work,
) -> BuiltStack:
    progress = work.progress
    lacking = {d.day: f"has none of {', '.join(layers)}" for d in days if not d.offered & {*layers}}
    usable = [day for day in days if day.day not in lacking]
    kept, cloudy = screen(usable, grid, settings.min_clear, work.part(0, 0.15))
    dropped = dict(sorted({**lacking, **cloudy}.items()))
    for day, reason in dropped.items():
        progress.info(f"Dropped {day}: {reason}")
    shifts = np.zeros((len(kept), 2))
    if settings.coregister:
        shifts = measure_shifts(kept, grid, work.part(0.15, 0.25))
    entries = [
        Entry(day, tuple(layer for layer in layers if layer in day.offered), tuple(shift.tolist()))
        for day, shift in zip(kept, shifts, strict=True)
    ]
    metres = shifts[:, ::-1] * (1, -1) * grid.pixel_m()
    _report(entries, layers, grid, metres, progress)
    tags = record_tags(
        scenes={str(day.day): [scene.name for scene in day.scenes] for day in kept},
        shifts={
            str(day.day): (m.round(2) + 0).tolist() for day, m in zip(kept, metres, strict=True)
        },
        dropped={str(day): reason for day, reason in dropped.items()},
        filled=settings.fill_gaps,
    )
    write_stack(output, entries, grid, settings.fill_gaps, tags, work.part(0.25, 1))
    return BuiltStack(str(output), tuple(day.day for day in kept), dropped)


def _report(
    entries: Sequence[Entry],
    layers: Sequence[str],
    grid: Grid,
    metres: np.ndarray,
    progress: Progress,
) -> None:
    size = f"{grid.width} by {grid.height} pixels of {grid.pixel_m():.3g} m"
    progress.info(f"Stacking {len(entries)} dates of {', '.join(layers)} on {size}")
    if metres.any():
        largest = np.hypot(*metres.T).max()
        progress.info(f"Moved {metres.any(1).sum()} dates into line, by up to {largest:.1f} m")
    for entry in entries:
        if absent := [layer for layer in layers if layer not in entry.layers]:
            progress.warn(f"{entry.day.day} has no {', '.join(absent)}.")
    if unscaled := {b.layer for e in entries for b in e.bands if not b.physical} & {*INDEX_BANDS}:
        progress.info(
            f"{', '.join(sorted(unscaled))} has no scale in its files, and is kept as stored."
        )
    unscreened = sum(any(SCL not in scene.assets for scene in e.day.scenes) for e in entries)
    if unscreened:
        progress.info(
            f"{unscreened} dates have no SCL layer, so only their nodata counts as cloud."
        )
    latitude = centre_in_degrees(shapely.get_coordinates(grid.outline()), grid.crs)[1]
    report_season([entry.day.day for entry in entries], latitude, progress)
