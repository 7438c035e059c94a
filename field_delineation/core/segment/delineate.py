"""Segment Fields."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

import numpy as np
import shapely

from ..fields import Fields
from ..grid import Grid, Window
from ..mask import Mask
from ..outline.arcs import NO_FIELD
from ..outline.draw import draw
from ..polygons import M2_PER_HA, Polygons
from ..progress import LOGGED, Progress
from ..raster import Raster, RasterBand, RasterWriter, create_geotiff
from ..settings import Method, SegmentSettings
from ..stack.file import Stack, open_stack
from ..staging import refuse_overwriting
from ..work import Work
from .borders import trace_borders
from .graph import Regions
from .pieces import Labeller, Packed, Pieces, label_window
from .stitch import stitch

_FEWEST_PIXELS = 4
# The network knows fields at Sentinel-2's sharpness. On finer pixels it finds few boundaries.
_NETWORK_PIXEL_M = 10


class Segmenter(Labeller, Protocol):
    tolerance: float
    """How far outlines may stray from its cells."""
    leaves_no_gaps: bool

    @property
    def window(self) -> int:
        """Side of the windows that suit it, in pixels."""

    @property
    def stack(self) -> Stack: ...

    def with_detail(self, detail: float) -> "Segmenter": ...

    def merging(self, regions: Regions, smallest: float, progress: Progress) -> Iterator[Regions]:
        """Yield the regions after each stage, so that those before need not be held."""

    def is_field(self, regions: Regions) -> np.ndarray: ...

    def confidence(self, regions: Regions) -> np.ndarray: ...


def segment_fields(
    stack: str | Path | Raster | Stack,
    settings: SegmentSettings = SegmentSettings(),
    mask: Polygons | None = None,
    boundary: str | Path | None = None,
    *,
    window: int | None = None,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> Fields:
    """Find the fields in a stack, or in any raster. `boundary` is a GeoTIFF to write."""
    found = stream_fields(
        stack, settings, mask, boundary, window=window, executor=executor, progress=progress
    )
    return Fields.joined(list(found))


def stream_fields(
    stack: str | Path | Raster | Stack,
    settings: SegmentSettings = SegmentSettings(),
    mask: Polygons | None = None,
    boundary: str | Path | None = None,
    *,
    window: int | None = None,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> Generator[Fields, None, None]:
    """Yield the fields of `segment_fields` a batch at a time, so that they need not all be held."""
    stack, work = open_stack(stack), Work.on(executor, progress)
    if boundary:
        refuse_overwriting(boundary, [stack.raster.path])
    method = fitted(stack, settings, work.part(0, 0.03))
    windows = method.stack.grid.windows(window or method.window, multiple=8)
    inside = None if mask is None else Mask(mask, method.stack.grid)
    with _boundary_file(boundary, cell_grid(method)) as file:
        wanted = inside.windows(windows) if inside else windows
        pieces = label_windows(method, wanted, file, work.part(0.03, 0.8))
        yield from assemble(method, pieces, settings.min_area, inside, work.part(0.8, 1))


def fitted(stack: Stack, settings: SegmentSettings, work: Work) -> Segmenter:
    # Imported late, so that each method needs only its own packages.
    if settings.method == Method.NETWORK:
        from .network import Network

        return Network.fitted(stack.at_about(_NETWORK_PIXEL_M), settings, work)
    from .classical import Classical

    return Classical.fitted(stack, settings, work)


def cell_grid(method: Segmenter) -> Grid:
    grid = method.stack.grid
    return grid.resampled(*grid.whole.scaled(method.cells_per_pixel).shape)


@contextmanager
def _boundary_file(path: str | Path | None, grid: Grid) -> Iterator[RasterWriter | None]:
    if path is None:
        yield None
        return
    with create_geotiff(
        path, grid, "uint8", [RasterBand("boundary", "gray", 1 / 250, 0, 255, {})]
    ) as file:
        yield file


def label_windows(
    method: Segmenter, windows: Sequence[Window], boundary: RasterWriter | None, work: Work
) -> Iterator[Pieces]:
    for pieces in work.map(partial(label_window, method, boundary is not None), windows):
        if boundary and pieces.boundary is not None:
            boundary.write(pieces.boundary[None], [0], pieces.packed.window)
        yield replace(pieces, boundary=None)


def smallest_cells(method: Segmenter, min_area: float) -> float:
    cells = min_area * M2_PER_HA / cell_grid(method).pixel_m() ** 2
    return max(cells, _FEWEST_PIXELS * method.cells_per_pixel**2)


def assemble(
    method: Segmenter, pieces: Iterable[Pieces], min_area: float, mask: Mask | None, work: Work
) -> Iterator[Fields]:
    """Yield the fields that labelled windows add up to. There is always a batch, if empty."""
    cells, smallest = cell_grid(method), smallest_cells(method, min_area)
    stages = partial(method.merging, smallest=smallest, progress=work.progress)
    regions, packed = stitch(pieces, lambda section: deque(stages(section), 1).pop())
    for merged in stages(regions):
        regions = merged
    pixels, gaps = np.split(regions.sums[:, -method.dates - 1 :], [1], axis=1)
    sure, clear, days = method.confidence(regions), gaps <= pixels / 2, method.stack.days
    drawn, count = outlines(method, regions, packed, smallest, work), 0
    # From here on, a large area's regions would only take up room.
    del regions, merged, packed, pixels, gaps
    for polygons, region in drawn:
        if mask:
            polygons, whole = mask.clip(polygons)
            region = region[whole]
        large = shapely.area(polygons) >= smallest * abs(cells.transform.determinant)
        polygons, region = polygons[large], region[large]
        yield Fields(polygons, cells.crs, sure[region], days, clear[region], first_id=count + 1)
        count += len(polygons)
    if not count:
        yield Fields(np.empty(0, object), cells.crs, sure[:0], days, clear[:0])


def outlines(
    method: Segmenter, regions: Regions, packed: Sequence[Packed], smallest: float, work: Work
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Return batches of polygons, with the region that each is."""
    kept = method.is_field(regions) & (regions.cells >= smallest)
    labels = np.where(kept, np.arange(len(kept), dtype=np.int32), NO_FIELD)
    arcs = trace_borders(packed, labels[regions.of_piece], work.part(0.2, 0.4))
    joins_under = smallest if method.leaves_no_gaps else 0
    return draw(arcs, method.tolerance, cell_grid(method).transform, work.part(0.4, 1), joins_under)
