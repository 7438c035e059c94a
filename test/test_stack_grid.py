"""One grid, with each pixel where it belongs."""

import numpy as np
import pytest
import rasterio
from rasterio.transform import Affine
from rasterio.warp import transform as transform_points

from field_delineation.core.api import Extent, InputError, StackSettings, build_stack

from .helpers import NORTH, UTM, WEST, at, flat, layers_of, write_raster


def centres(transform, shape, crs, target):
    rows, columns = np.indices(shape) + 0.5
    x, y = transform * (columns.ravel(), rows.ravel())
    return np.reshape(transform_points(crs, target, x, y), (2, *shape))


@pytest.mark.parametrize(
    ("transform", "crs", "zone"),
    [
        (at(20), UTM, UTM),
        (at(10, 5, 5), UTM, UTM),
        (at() * Affine.rotation(20), UTM, UTM),
        (Affine(10, 0, WEST, 0, 10, NORTH), UTM, UTM),
        (Affine(10, 0, WEST, 0, -15, NORTH), UTM, UTM),
        (Affine(9e-5, 0, 4.5, 0, -9e-5, 52.3), "EPSG:4326", UTM),
        (Affine(9e-5, 0, -60.5, 0, -9e-5, -33), "EPSG:4326", "EPSG:32720"),
        (Affine(16, 0, 500_000, 0, -16, 6_850_000), "EPSG:3857", UTM),
        (Affine(33, 0, 6_500_000, 0, -33, 2_000_000), "EPSG:2227", "EPSG:32610"),
    ],
)
def test_pixels_land_within_a_tenth_of_a_pixel(transform, crs, zone, tmp_path):
    ground = centres(transform, (60, 60), crs, zone)
    origin = ground.min((1, 2), keepdims=True)
    write_raster(tmp_path / "in/20250601.tif", ground - origin, transform=transform, crs=crs)
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(resolution=10))
    with rasterio.open(tmp_path / "s.tif") as file:
        assert file.crs == zone
        assert file.res == (10, 10)
        wanted = centres(file.transform, file.shape, zone, zone) - origin
    error = np.array(list(layers_of(tmp_path / "s.tif").values())) - wanted
    rows, columns = (slice(side // 4, -side // 4) for side in error.shape[1:])
    assert np.abs(error[:, rows, columns]).max() < 1


def test_degrees_get_the_sensors_pixel_size(tmp_path):
    degrees = Affine(8.983e-5, 0, 4.5, 0, -8.983e-5, 52.3)
    write_raster(
        tmp_path / "in/ndvi_20250601.tif", flat(0.5, 30), transform=degrees, crs="EPSG:4326"
    )
    build_stack(tmp_path / "in", tmp_path / "s.tif")
    with rasterio.open(tmp_path / "s.tif") as file:
        assert file.res == (10, 10)


def test_coarser_pixels_are_averages(tmp_path):
    write_raster(tmp_path / "in/ndvi_20250601.tif", np.indices((8, 8)).sum(0) % 2 * 0.6 + 0.1)
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(resolution=20))
    assert layers_of(tmp_path / "s.tif")["2025-06-01_NDVI"] == pytest.approx(flat(0.4, 4))


def test_an_extent_cuts_whole_pixels(tmp_path):
    values = np.arange(400).reshape(20, 20) / 1000
    write_raster(tmp_path / "in/ndvi_20250601.tif", values)
    extent = Extent(WEST + 33, NORTH - 98, WEST + 5000, NORTH - 20, UTM)
    build_stack(tmp_path / "in", tmp_path / "s.tif", extent=extent)
    assert layers_of(tmp_path / "s.tif")["2025-06-01_NDVI"] == pytest.approx(values[2:10, 3:])
    with pytest.raises(InputError, match="outside all the images"):
        build_stack(tmp_path / "in", tmp_path / "s.tif", extent=Extent(10, 50, 11, 51, "EPSG:4326"))


def test_too_many_pixels_are_refused(tmp_path):
    write_raster(tmp_path / "in/ndvi_20250601.tif", flat(0.5), transform=at(50_000))
    with pytest.raises(InputError, match="the limit is 1,000,000,000 pixels"):
        build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(resolution=10, crs=UTM))
