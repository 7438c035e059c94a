"""Segment Fields."""

from collections.abc import Iterator, Sequence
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
from ..outline.arcs import NO_FIELD
from ..outline.draw import draw
from ..polygons import M2_PER_HA, Polygons
from ..progress import LOGGED, Progress
from ..raster import Raster, RasterBand, RasterWriter, create_geotiff
from ..settings import Method, SegmentSettings
from ..stack.file import Stack, open_stack
from ..staging import refuse_overwriting
from ..work import Work, working
from .borders import trace_borders
from .graph import Regions
from .mask import clip, windows_inside
from .pieces import Labeller, Pieces, label_window, stitch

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

    def fields(
        self, regions: Regions, smallest: float, progress: Progress
    ) -> tuple[Regions, np.ndarray]:
        """Return the merged regions, and which of them are fields."""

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
    stack = open_stack(stack)
    if settings.method == Method.NETWORK:
        stack = stack.at_about(_NETWORK_PIXEL_M)
    if boundary:
        refuse_overwriting(boundary, [stack.raster.path])
    with working(executor, progress) as work:
        method = _fitted(stack, settings, work.part(0, 0.03))
        windows = stack.grid.windows(window or method.window, multiple=8)
        if mask is not None:
            windows = windows_inside(stack.grid, windows, mask)
        with _boundary_file(boundary, cell_grid(stack, method)) as file:
            pieces = label_windows(method, windows, file, work.part(0.03, 0.8))
            return assemble(stack, method, pieces, settings.min_area, mask, work.part(0.8, 1))[0]


def _fitted(stack: Stack, settings: SegmentSettings, work: Work) -> Segmenter:
    # Imported late, so that each method needs only its own packages.
    if settings.method == Method.NETWORK:
        from .network import Network

        return Network.fitted(stack, settings, work)
    from .classical import Classical

    return Classical.fitted(stack, settings, work)


def cell_grid(stack: Stack, method: Segmenter) -> Grid:
    return stack.grid.resampled(*stack.grid.whole.scaled(method.cells_per_pixel).shape)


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
) -> list[Pieces]:
    kept = []
    for pieces in work.map(partial(label_window, method, boundary is not None), windows):
        if boundary and pieces.boundary is not None:
            boundary.write(pieces.boundary[None], [0], pieces.window)
        kept.append(replace(pieces, boundary=None))
    return kept


def assemble(
    stack: Stack,
    method: Segmenter,
    pieces: Sequence[Pieces],
    min_area: float,
    mask: Polygons | None,
    work: Work,
) -> tuple[Fields, Regions, np.ndarray]:
    """Return the fields, the regions, and the region that each field is."""
    cells = cell_grid(stack, method)
    smallest = max(
        min_area * M2_PER_HA / cells.pixel_m() ** 2, _FEWEST_PIXELS * method.cells_per_pixel**2
    )
    regions, is_field = method.fields(stitch(pieces), smallest, work.progress)
    labels = np.where(is_field & (regions.cells >= smallest), np.arange(len(is_field)), NO_FIELD)
    arcs = trace_borders(pieces, labels[regions.of_piece], work.part(0.2, 0.5))
    polygons, region = draw(arcs, method.tolerance, cells.transform, work.part(0.5, 0.9))
    least_area = smallest * abs(cells.transform.determinant)
    if method.leaves_no_gaps:
        polygons = _small_ones_joined(polygons, least_area)
    if mask is not None:
        polygons, whole = clip(polygons, mask.to_crs(cells.crs).geometries, work.part(0.9, 1))
        region = region[whole]
    large = shapely.area(polygons) >= least_area
    polygons, region = polygons[large], region[large]
    west, _, _, north = shapely.bounds(polygons).T
    order = np.lexsort((shapely.area(polygons), west, -north))
    polygons, region = polygons[order], region[order]
    pixels, gaps = np.split(regions.sums[region, -method.dates - 1 :], [1], axis=1)
    sure = method.confidence(regions)[region]
    return Fields(polygons, cells.crs, sure, stack.days, gaps <= pixels / 2), regions, region


def _small_ones_joined(polygons: np.ndarray, least_area: float) -> np.ndarray:
    """Add each polygon that smoothing left too small to the neighbour with the longest border."""
    tree, polygons = shapely.STRtree(polygons), polygons.copy()
    for small in np.flatnonzero(shapely.area(polygons) < least_area):
        near = np.setdiff1d(tree.query(polygons[small].envelope), small)
        shared = shapely.length(shapely.intersection(polygons[small], polygons[near]))
        if shared.any() and polygons[small].area < least_area:
            polygons[near[shared.argmax()]] |= polygons[small]
            polygons[small] = shapely.Polygon()
    return polygons
