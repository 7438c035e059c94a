"""Moves geometries between coordinate systems, which are given as WKT or as `EPSG:32631`."""

from functools import lru_cache

import numpy as np
import rasterio
import shapely
from rasterio import warp
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS

from .errors import InputError
from .text import tr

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
            tr(
                "Coordinates near {0:.6g}, {1:.6g} cannot be converted. Check that each layer has "
                "its true CRS set, and that the layers cover the same area."
            ).format(points[0, 0], points[0, 1])
        )
    return moved


def reproject(geometries: np.ndarray, source: str, target: str) -> np.ndarray:
    if same_crs(source, target):
        return geometries
    return shapely.transform(geometries, lambda points: transform_points(points, source, target))


@lru_cache(maxsize=256)
def is_geographic(crs: str) -> bool:
    return bool(CRS.from_user_input(crs).is_geographic)


def near_longitude(geometries: np.ndarray, longitude: float) -> np.ndarray:
    """Move geometries in degrees by whole turns, to within half a turn of a longitude."""
    west, _, east, _ = shapely.bounds(geometries).T
    far, moved = (west < longitude - 180) | (east > longitude + 180), geometries.copy()
    moved[far] = shapely.transform(
        moved[far], lambda at: at - np.round((at[:, :1] - longitude) / 360) * (360, 0)
    )
    return moved


def unbroken(geometries: np.ndarray, crs: str) -> np.ndarray:
    """In degrees, a field across the 180th meridian would otherwise reach round the world."""
    if not is_geographic(crs):
        return geometries
    west, _, east, _ = shapely.bounds(geometries).T
    broken, mended = (west < -170) & (east > 170) & np.isfinite(east - west), geometries.copy()
    # A box round the whole world is meant as it is.
    broken[broken] = shapely.area(shapely.envelope(near_longitude(mended[broken], 180))) > 0
    mended[broken] = near_longitude(geometries[broken], 180)
    return mended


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
