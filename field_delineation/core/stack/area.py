"""Chooses the one grid that a stack is built on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, isfinite

import numpy as np
import shapely
from rasterio.crs import CRS
from rasterio.transform import Affine

from ..crs import DEGREES, centre_in_degrees, is_geographic, metric_crs, same_crs, utm_zone
from ..errors import InputError
from ..grid import LARGEST_PIXELS, Grid
from ..text import tr


@dataclass(frozen=True)
class Extent:
    west: float
    south: float
    east: float
    north: float
    crs: str | None = None
    """Left out, that of the images."""

    def as_grid(self) -> Grid:
        if self.crs is None:
            raise InputError(
                tr("The extent has no CRS. Give one, as in 5.5,5.7,52.4,52.6 [EPSG:4326].")
            )
        # In degrees, an area across the 180th meridian ends west of where it starts.
        wraps = self.east < self.west and is_geographic(self.crs)
        width, height = self.east - self.west + 360 * wraps, self.north - self.south
        if not (width > 0 and height > 0 and isfinite(width + height)):
            raise InputError(tr("The extent is empty. Draw an area with a width and a height."))
        return Grid(self.crs, Affine(width, 0, self.west, 0, -height, self.north), 1, 1)

    def in_degrees(self) -> tuple[float, float, float, float]:
        """Return west, south, east and north. Across 180 degrees, west is the larger."""
        grid = self.as_grid()
        longitudes, latitudes = shapely.get_coordinates(grid.outline(DEGREES)).T
        longitudes = np.unwrap(longitudes, period=360)
        west, east = (longitudes.min() + 180) % 360 - 180, 180 - (180 - longitudes.max()) % 360
        return float(west), float(latitudes.min()), float(east), float(latitudes.max())

    def refuse_if_too_large(self, pixel_m: float) -> None:
        west, south, east, north = self.in_degrees()
        height = np.diff(np.sin(np.radians([south, north])))[0]
        km2 = np.radians((east - west) % 360 or 360) * height * 6371**2
        limit = LARGEST_PIXELS * pixel_m**2 / 1e6
        if km2 > limit:
            raise InputError(
                tr(
                    "The area is {0:,.0f} km²; the limit is {1:,.0f} km². Give a smaller one."
                ).format(km2, limit)
            )


def choose_grid(
    sources: Sequence[Grid], wanted: Extent | None, crs: str | None, pixel_m: float | None
) -> Grid:
    """Return a north-up grid over the sources. It keeps their pixels whole wherever it can."""
    counts = Counter(sources)
    extent = replace(wanted, crs=wanted.crs or sources[0].crs).as_grid() if wanted else None
    if extent:
        inside = {grid: n for grid, n in counts.items() if _touches(grid, extent)}
        if not inside:
            raise InputError(tr("The extent lies outside all the images. Check it, and its CRS."))
        counts = Counter(inside)
    sizes = {grid: float(f"{grid.pixel_sides_m().max():.3g}") for grid in counts}
    model = min(counts, key=lambda grid: (sizes[grid], -counts[grid], grid.crs, grid.transform[:6]))
    crs = crs or _natural_crs(model, extent)
    if not CRS.from_user_input(crs).is_projected:
        raise InputError(
            tr("A stack needs a projected CRS. Leave CRS empty for the local UTM zone.")
        )
    own = model.transform
    aligned = same_crs(crs, model.crs) and own.is_rectilinear and not own.b
    if aligned and pixel_m is None and np.isclose(abs(own.a), abs(own.e)):
        size = abs(own.a)
    else:
        unit = Grid(crs, Affine.translation(*model.outline(crs).centroid.coords[0]), 1, 1)
        size = (pixel_m or _round_size(sizes[model])) / unit.pixel_m()
    origin = (own.c, own.f) if aligned else (0.0, 0.0)
    area = shapely.box(*shapely.total_bounds([grid.outline(crs) for grid in counts]))
    if extent and extent.pixel_m() < 2e6:
        area = area.intersection(extent.outline(crs).envelope)
    return snapped(area.bounds, crs, size, origin)


def snapped(
    bounds: Sequence[float], crs: str, size: float, origin: tuple[float, float] = (0, 0)
) -> Grid:
    west, south, east, north = (np.array(bounds) - np.tile(origin, 2)) / size
    left, top = floor(west + 1e-3), ceil(north - 1e-3)
    width, height = max(ceil(east - 1e-3) - left, 1), max(top - floor(south + 1e-3), 1)
    transform = Affine(size, 0, origin[0] + left * size, 0, -size, origin[1] + top * size)
    grid = Grid(crs, transform, height, width)
    grid.refuse_if_too_large()
    return grid


def _touches(grid: Grid, extent: Grid) -> bool:
    outline, wanted = grid.outline(extent.crs), extent.outline()
    if is_geographic(extent.crs):
        # Bring the longitudes to the extent's side of the 180th meridian.
        middle = wanted.centroid.x
        ring = shapely.get_coordinates(outline)
        ring[:, 0] = np.unwrap(ring[:, 0], period=360)
        ring[:, 0] -= np.round((ring[0, 0] - middle) / 360) * 360
        outline = shapely.Polygon(ring)
    return bool(outline.intersection(wanted).area > 0)


def _natural_crs(model: Grid, extent: Grid | None) -> str:
    """Return the images' own CRS if it is in true metres, else the local UTM zone."""
    ring = shapely.get_coordinates(model.outline())
    if metric_crs(ring, model.crs) == model.crs:
        return model.crs
    if extent and extent.pixel_m() < model.pixel_m() * max(model.whole.shape):
        return utm_zone(*centre_in_degrees(shapely.get_coordinates(extent.outline()), extent.crs))
    return utm_zone(*centre_in_degrees(ring, model.crs))


def _round_size(metres: float) -> float:
    """Return the sensor's own pixel size, for pixels that a reprojection has put a little off."""
    return next((size for size in (10, 20, 30, 60) if abs(metres / size - 1) < 0.16), metres)
