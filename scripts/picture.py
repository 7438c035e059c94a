"""Draws outlines over a stack."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw

from field_delineation.core.grid import Window, apply
from field_delineation.core.polygons import Polygons
from field_delineation.core.segment.series import choose_series
from field_delineation.core.stack.file import open_stack
from field_delineation.core.stack.gaps import fill_gaps

_OVERSAMPLING = 3


def draw_outlines(
    stack_path: str | Path,
    layers: Sequence[tuple[Polygons, str]],
    centre: tuple[float, float] | None = None,
    pixels: int = 300,
    side: int = 1000,
) -> Image.Image:
    """Return a square of the stack, three dates as red, green and blue, under coloured outlines."""
    stack = open_stack(stack_path)
    grid = stack.grid
    column, row = ~grid.transform * centre if centre else (grid.width / 2, grid.height / 2)
    window = Window(int(row - pixels / 2), int(column - pixels / 2), pixels, pixels).clipped(
        grid.whole
    )
    values = choose_series(stack).read(window)
    values = fill_gaps(values, range(len(values)))[(np.array([1, 3, 5]) * len(values)) // 6]
    low, high = np.nanpercentile(values, [1, 99.5], axis=(1, 2), keepdims=True)
    colours = np.nan_to_num((values - low) / np.maximum(high - low, 1e-9)).clip(0, 1) * 190 + 20
    zoom = side * _OVERSAMPLING / max(window.shape)
    size = round(window.width * zoom), round(window.height * zoom)
    image = Image.fromarray(np.dstack(colours).astype(np.uint8)).resize(
        size, Image.Resampling.NEAREST
    )
    pen, part = ImageDraw.Draw(image), grid.part(window)
    for polygons, colour in layers:
        shapes = polygons.to_crs(grid.crs).geometries
        for ring in shapely.get_rings(
            shapely.get_parts(shapes[shapely.intersects(shapes, part.outline())])
        ):
            points = apply(~part.transform, shapely.get_coordinates(ring)) * zoom
            pen.line(points.ravel().tolist(), colour, _OVERSAMPLING + 1)
    return image.reduce(_OVERSAMPLING)
