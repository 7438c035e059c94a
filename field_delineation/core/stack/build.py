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
from ..raster import Raster, open_rasters
from ..settings import StackSettings
from ..staging import refuse_overwriting
from ..text import tr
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
        rasters = [r for x in images for r in ([x] if isinstance(x, Raster) else open_rasters(x))]
    refuse_overwriting(output, [raster.path for raster in rasters])
    days = _in_season(find_scenes(rasters, given_units(settings), work.part(0.02, 0.05)), settings)
    layers = choose_layers(settings.layers, set().union(*(day.offered for day in days)))
    usable = [day for day in days if day.offered & {*layers}]
    grid = choose_grid(source_grids(usable, layers), extent, settings.crs, settings.resolution)
    kept, cloudy = screen(usable, grid, settings.min_clear, work.part(0.05, 0.2))
    lacking = {day.day for day in days} - {day.day for day in usable}
    dropped = {**dict.fromkeys(lacking, tr("has none of {0}").format(", ".join(layers))), **cloudy}
    return finish(kept, dropped, layers, grid, output, settings, work.part(0.2, 1))


def _in_season(scenes: Sequence[Scene], settings: StackSettings) -> list[Day]:
    if not scenes:
        raise InputError(
            tr("There is no imagery to stack. Add bands or an index; SCL alone is a mask.")
        )
    start, end = settings.start or date.min, settings.end or date.max
    every = by_day(scenes, settings)
    days = [day for day in every if start <= day.day <= end]
    if not days:
        raise InputError(
            tr(
                "The images run from {0} to {1}, and none lies between the start and the end. "
                "Change those dates, or leave them empty."
            ).format(every[0].day, every[-1].day)
        )
    if len(days) > MOST_DATES:
        raise InputError(
            tr("There are {0} dates; the limit is {1}. Give one season.").format(
                len(days), MOST_DATES
            )
        )
    return days
