"""Moves geometries between coordinate systems, which are given as WKT or as `EPSG:32631`."""

from functools import lru_cache

import numpy as np
import rasterio
import shapely
from rasterio import warp
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS

from .errors import InputError

DEGREES = "EPSG:4326"
# UTM and national grids stay within this, and their own figures are the ones users know.
_TOLERATED_DISTORTION = 0.003


@lru_cache(maxsize=256)
def same_crs(first: str, second: str) -> bool:
    return first == second or CRS.from_user_input(first) == CRS.from_user_input(second)


def transform_points(points: np.ndarray, source: str, target: str) -> np.ndarray:
    if same_crs(source, target) or not len(points):
        return points
    try:
        with rasterio.Env():
            moved = np.array(warp.transform(source, target, points[:, 0], points[:, 1])).T
    except CPLE_BaseError:
        moved = np.array(np.nan)
    if not np.isfinite(moved).all():
        raise InputError(
            f"Coordinates near {points[0, 0]:.6g}, {points[0, 1]:.6g} cannot be converted. Check "
            "that each layer has its true CRS set, and that the layers cover the same area."
        )
    return moved


def reproject(geometries: np.ndarray, source: str, target: str) -> np.ndarray:
    if same_crs(source, target):
        return geometries
    return shapely.transform(geometries, lambda points: transform_points(points, source, target))


def centre_in_degrees(points: np.ndarray, crs: str) -> tuple[float, float]:
    """Return the mean longitude and latitude, which is right across 180 degrees too."""
    longitudes, latitudes = np.radians(transform_points(points, crs, DEGREES)).T
    longitude = np.angle(np.exp(1j * longitudes).mean())
    return float(np.degrees(longitude)), float(np.degrees(latitudes.mean()))


def utm_zone(longitude: float, latitude: float) -> str:
    return f"EPSG:{(32601 if latitude >= 0 else 32701) + int((longitude + 180) % 360 // 6)}"


def equal_area(points: np.ndarray, crs: str) -> str:
    longitude, latitude = centre_in_degrees(points, crs)
    return f"+proj=laea +lon_0={longitude:.3f} +lat_0={latitude:.3f} +datum=WGS84 +units=m"


def metric_crs(points: np.ndarray, crs: str) -> str:
    """Return a CRS in true metres round some points: their own, if it is one."""
    if not len(points):
        return crs
    local, own = equal_area(points, crs), CRS.from_user_input(crs)
    if own.is_projected and own.linear_units_factor[1] == 1:
        at, east, north = (
            transform_points(points + step, crs, local) for step in ((0, 0), (1, 0), (0, 1))
        )
        areas = np.abs(np.linalg.det(np.stack([east - at, north - at], 1)))
        if np.abs(areas - 1).max() < _TOLERATED_DISTORTION:
            return crs
    return local
