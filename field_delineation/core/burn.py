"""Which pixels polygons cover."""

from itertools import pairwise

import numpy as np
import shapely
from rasterio.features import rasterize

from .grid import Grid


def burn(shapes: np.ndarray, grid: Grid) -> np.ndarray:
    """Return the number of the last polygon over each pixel's centre, or `len(shapes)`."""
    parts, owner = shapely.get_parts(shapes, return_index=True)
    if not len(parts):
        return np.full(grid.whole.shape, len(shapes), np.int32)
    # Built from arrays, the GeoJSON that rasterio takes comes many times quicker than from shapely.
    _, points, (ring_starts, part_starts) = shapely.to_ragged_array(parts)
    listed = points.tolist()
    rings = [listed[start:stop] for start, stop in pairwise(ring_starts.tolist())]
    polygons = [
        {"type": "Polygon", "coordinates": rings[a:b]} for a, b in pairwise(part_starts.tolist())
    ]
    numbered = zip(polygons, owner.tolist(), strict=True)
    return rasterize(
        numbered, grid.whole.shape, len(shapes), transform=grid.transform, dtype="int32"
    )
