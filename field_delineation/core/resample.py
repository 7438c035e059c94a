"""Brings pixels from a file's grid onto another."""

import numpy as np
import rasterio
import shapely
from rasterio.enums import Resampling
from rasterio.warp import reproject

from .crs import is_geographic, same_crs
from .grid import Grid, Window
from .raster import Raster, read


def matching_window(source: Grid, target: Grid) -> Window | None:
    """Return the source's window that is the target, if their pixels coincide."""
    to_source = ~source.transform * target.transform
    column, row = round(to_source.c), round(to_source.f)
    far = to_source * (target.width, target.height)
    errors = (to_source.c - column, to_source.f - row, to_source.b * 1e3, to_source.d * 1e3)
    errors += (far[0] - column - target.width, far[1] - row - target.height)  # type: ignore[assignment]
    if max(map(abs, errors)) < 0.01 and same_crs(source.crs, target.crs):
        return Window(row, column, target.height, target.width)
    return None


def covering_window(source: Grid, target: Grid) -> Window:
    """Return the part of the source that resampling to the target draws on."""
    if same := matching_window(source, target):
        return same
    ring = shapely.get_coordinates(target.outline(source.crs))
    if is_geographic(source.crs):
        ring[:, 0] -= np.round((ring[:, 0] - source.transform.c) / 360) * 360
    return source.window_round(ring).padded(3).clipped(source.whole)


def resample(values: np.ndarray, source: Grid, target: Grid, nearest: bool = False) -> np.ndarray:
    """Average finer pixels and interpolate coarser ones. NaN is neither spread nor filled."""
    if matching_window(source, target) == source.whole:
        return values
    result = np.full((len(values), target.height, target.width), np.nan, np.float32)
    if not values.size:
        return result
    method = Resampling.nearest
    if not nearest:
        ratio = target.pixel_m() / source.pixel_m()
        # Cubic keeps edges sharp where pixels stay the same size, but would overshoot if enlarged.
        same_size = Resampling.cubic if ratio > 0.7 else Resampling.bilinear
        method = Resampling.average if ratio > 1.45 else same_size
    with rasterio.Env():
        for layer, out in zip(values, result, strict=True):
            reproject(
                layer,
                out,
                src_transform=source.transform,
                src_crs=source.crs,
                src_nodata=np.nan,
                dst_transform=target.transform,
                dst_crs=target.crs,
                dst_nodata=np.nan,
                resampling=method,
                # Left to itself GDAL fits its kernel to each window's shape, which shows as seams.
                XSCALE=1,
                YSCALE=1,
            )
    return result


def glance(raster: Raster, band: int, grid: Grid) -> np.ndarray:
    """Return the stored number nearest to each pixel's centre, reading no more than that needs."""
    window = covering_window(raster.grid, grid)
    native = raster.grid.part(window)
    step = max(1, min(window.height // grid.height, window.width // grid.width))
    values = read(raster, [band], window, step)
    if step > 1:
        native = native.resampled(*values.shape[1:])
    return resample(values, native, grid, nearest=True)[0]
