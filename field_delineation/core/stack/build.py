"""Build Temporal Stack, from files on disk."""

from collections.abc import Sequence
from concurrent.futures import Executor
from datetime import date
from pathlib import Path

from ..errors import InputError
from ..imagery.local import find_scenes, rasters_in
from ..imagery.scenes import Scene
from ..imagery.units import given_units
from ..progress import LOGGED, Progress
from ..raster import Raster, open_raster
from ..settings import StackSettings
from ..staging import refuse_overwriting
from ..work import Work
from .area import Extent, choose_grid
from .finish import BuiltStack, finish, source_grids
from .layers import choose_layers
from .mosaic import Day, by_day
from .screen import screen

MOST_DATES = 500


def build_stack(
    images: str | Path | Sequence[str | Path | Raster],
    output: str | Path,
    settings: StackSettings = StackSettings(),
    extent: Extent | None = None,
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> BuiltStack:
    """Write a stack from a folder or zip of images, or from a list of images."""
    work = Work.on(executor, progress)
    if isinstance(images, str | Path):
        rasters = rasters_in(images, work.part(0, 0.02))
    else:
        rasters = [x if isinstance(x, Raster) else open_raster(x) for x in images]
    refuse_overwriting(output, [raster.path for raster in rasters])
    days = _in_season(find_scenes(rasters, given_units(settings), work.part(0.02, 0.05)), settings)
    layers = choose_layers(settings.layers, set().union(*(day.offered for day in days)))
    usable = [day for day in days if day.offered & {*layers}]
    grid = choose_grid(source_grids(usable, layers), extent, settings.crs, settings.resolution)
    kept, cloudy = screen(usable, grid, settings.min_clear, work.part(0.05, 0.2))
    lacking = {day.day for day in days} - {day.day for day in usable}
    dropped = {**dict.fromkeys(lacking, f"has none of {', '.join(layers)}"), **cloudy}
    return finish(kept, dropped, layers, grid, output, settings, work.part(0.2, 1))


def _in_season(scenes: Sequence[Scene], settings: StackSettings) -> list[Day]:
    if not scenes:
        raise InputError(
            "There is no imagery to stack. Add bands or an index; SCL alone is a mask."
        )
    start, end = settings.start or date.min, settings.end or date.max
    every = by_day(scenes, settings)
    days = [day for day in every if start <= day.day <= end]
    if not days:
        raise InputError(
            f"The images run from {every[0].day} to {every[-1].day}, and none lies between the "
            "start and the end. Change those dates, or leave them empty."
        )
    if len(days) > MOST_DATES:
        raise InputError(
            f"There are {len(days)} dates; the limit is {MOST_DATES}. Give one season."
        )
    return days
