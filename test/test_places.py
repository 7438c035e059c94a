"""Any CRS, any grid and any part of the world give the same fields, and true hectares."""

import numpy as np
import pytest
import rasterio
import rasterio.shutil
import shapely
from osgeo import gdal
from rasterio.transform import Affine

from field_delineation.core.api import (
    Extent,
    Polygons,
    build_stack,
    open_stack,
    segment_fields,
    validate,
)
from field_delineation.core.crs import reproject
from scripts.vectors import reference, write_layer
from training.simulator.export import true_parcels

from .doors import Python
from .helpers import NORTH, UTM, WEST, assert_same_stack, at, layers_of, process, write_raster

FEET = "+proj=utm +zone=31 +datum=WGS84 +units=us-ft"
NO_CODE = "+proj=laea +lat_0=52 +lon_0=4 +ellps=GRS80 +x_0=1234"
FIJI, ON_THE_LINE = "EPSG:32760", Affine(10, 0, 818_700, 0, -10, 8_140_000)


def warped(source, target, crs, **options):
    gdal.Warp(str(target), str(source), dstSRS=crs, resampleAlg="cubic", dstNodata=-9999, **options)
    return target


@pytest.fixture(scope="module")
def clean(ndvi, tmp_path_factory):
    path = write_raster(
        tmp_path_factory.mktemp("clean") / "ndvi.tif", ndvi[1], names=ndvi[0], nodata=np.nan
    )
    return path, segment_fields(path)


def assert_same_fields(found, hectares, usual, truth):
    """Resampling moves each outline a little, and may tip a lake or wood that was in doubt."""
    assert validate(found, usual).figures["pq"] > 0.8
    assert validate(found, truth).figures["covered"] > 0.95
    true = shapely.area(found.to_crs(usual.crs).geometries) / 1e4
    assert hectares == pytest.approx(true, 0.004)


@pytest.mark.parametrize(
    "crs", ["EPSG:4326", FEET, "EPSG:3857", NO_CODE], ids=["degrees", "feet", "web", "no code"]
)
def test_a_raster_in_any_crs(crs, door, clean, season, tmp_path):
    other = warped(clean[0], tmp_path / "ndvi.tif", crs)
    assert_same_fields(*door.segment(other), clean[1], season.truth)
    if crs != NO_CODE:
        assert_same_fields(*door.segment(door.stack(tmp_path)), clean[1], season.truth)


def test_south_of_the_equator_and_across_180_degrees(door, ndvi, season, tmp_path):
    source = write_raster(
        tmp_path / "fiji.tif",
        ndvi[1],
        names=ndvi[0],
        crs=FIJI,
        transform=ON_THE_LINE,
        nodata=np.nan,
    )
    usual = segment_fields(source)
    truth = Polygons.repaired(true_parcels(season.scene, ON_THE_LINE), FIJI)
    (tmp_path / "degrees").mkdir()
    degrees = warped(
        source,
        tmp_path / "degrees" / "ndvi.tif",
        "EPSG:4326",
        outputBounds=(179.988, -16.82, 180.009, -16.8),
        xRes=9e-5,
        yRes=9e-5,
    )
    assert_same_fields(*door.segment(degrees), usual, truth)
    assert_same_fields(*door.segment(door.stack(degrees.parent)), usual, truth)
    # As a GIS saves them: with longitudes that jump from 180 to -180.
    jumping = reproject(usual.geometries, FIJI, "EPSG:4326")
    assert (np.ptp(shapely.bounds(jumping)[:, ::2], axis=1) > 300).any()
    saved = write_layer(tmp_path / "jumping.gpkg", jumping, "EPSG:4326")
    assert door.quality(saved, write_layer(tmp_path / "utm.gpkg", usual.geometries, FIJI)) > 0.999
    merged, hectares = door.merge(saved, degrees)
    assert sum(hectares) == pytest.approx(sum(usual.attributes()["area_ha"]), 0.003)
    assert len(merged) == pytest.approx(len(door.merge(tmp_path / "utm.gpkg", source)[0]), abs=2)


def test_an_extent_across_180_degrees(qgis, ndvi, tmp_path):
    source = write_raster(
        tmp_path / "fiji.tif", ndvi[1], names=ndvi[0], crs=FIJI, transform=ON_THE_LINE
    )
    build_stack(
        [source], tmp_path / "a.tif", extent=Extent(179.998, -16.81, -179.998, -16.805, "EPSG:4326")
    )
    extent = "179.998,-179.998,-16.81,-16.805 [EPSG:4326]"
    process("buildtemporalstack", INPUT=[str(source)], EXTENT=extent, OUTPUT=tmp_path / "b.tif")
    assert 42 <= open_stack(tmp_path / "a.tif").grid.width <= 46
    assert_same_stack(tmp_path / "a.tif", tmp_path / "b.tif")


@pytest.mark.parametrize(
    "crs", ["EPSG:4326", FEET, "EPSG:3857", NO_CODE], ids=["degrees", "feet", "web", "no code"]
)
def test_polygons_in_any_crs(crs, door, clean, tmp_path):
    path, usual = clean
    moved = write_layer(tmp_path / "moved.gpkg", usual.to_crs(crs).geometries, crs)
    own = write_layer(tmp_path / "own.gpkg", usual.geometries, UTM)
    assert door.quality(moved, own) > 0.999
    expected = Python(tmp_path).merge(own, path)[1]
    assert door.merge(moved, path)[1] == pytest.approx(expected, 0.002)


def test_every_grid_and_format_lands_within_a_tenth_of_a_pixel(door, tmp_path):
    """Each date shows the same slope, so that a value tells where its pixel was."""
    grids = [
        at(),
        at(east=5, south=5),
        Affine(10, 0, WEST, 0, 10, NORTH - 600),
        Affine(10, 0, WEST, 0, -20, NORTH),
        at(east=100, south=-100) * Affine.rotation(20),
        at(east=-3),
        at(south=4),
        at(east=7, south=2),
    ]
    formats = {
        5: ("VRT", "vrt", {}),
        6: ("netCDF", "nc", {}),
        7: ("JP2OpenJPEG", "jp2", {"reversible": True, "quality": 100}),
    }
    (tmp_path / "images").mkdir()
    for i, transform in enumerate(grids):
        x, y = transform * tuple(np.indices((30 if transform.e == -20 else 60, 60))[::-1] + 0.5)
        slope = 4000 + 2 * (x - WEST) + 2 * (NORTH - y)
        name, (driver, suffix, options) = f"B08_2025-06-1{i}", formats.get(i, ("GTiff", "tif", {}))
        source = write_raster(
            tmp_path / f"{name}.tif", slope.round(), "uint16", transform=transform
        )
        rasterio.shutil.copy(source, tmp_path / "images" / f"{name}.{suffix}", driver, **options)
    built = door.stack(tmp_path / "images")
    grid, layers = open_stack(built).grid, layers_of(built)
    x, y = grid.transform * tuple(np.indices(grid.whole.shape)[::-1] + 0.5)
    inner = (abs(x - WEST - 300) < 150) & (abs(NORTH - y - 300) < 150)
    assert len(layers) == len(grids)
    for name, values in layers.items():
        metres_off = (values * 10_000 - 4000 - 2 * (x - WEST) - 2 * (NORTH - y)) / 2
        assert np.abs(metres_off[inner]).max() < 1, name


def test_a_netcdf_cube_with_a_time_axis(door, tmp_path):
    values = np.random.default_rng(0).integers(100, 5000, (2, 3, 6, 8)).astype("int16")
    (tmp_path / "cube").mkdir()
    with gdal.GetDriverByName("netCDF").CreateMultiDimensional(
        str(tmp_path / "cube" / "openEO.nc")
    ) as file:
        root, axes = file.GetRootGroup(), []
        for name, units, standard, steps in [
            ("t", "days since 1990-01-01", "time", [12_900, 12_930, 12_960]),
            ("y", "m", "projection_y_coordinate", NORTH - 5 - 10 * np.arange(6)),
            ("x", "m", "projection_x_coordinate", WEST + 5 + 10 * np.arange(8)),
        ]:
            axes.append(root.CreateDimension(name, None, None, len(steps)))
            axis = root.CreateMDArray(
                name, axes[-1:], gdal.ExtendedDataType.Create(gdal.GDT_Float64)
            )
            axis.Write(np.array(steps, float))
            axis.SetUnit(units)
            axis.CreateAttribute("standard_name", [], gdal.ExtendedDataType.CreateString()).Write(
                standard
            )
        for name, band in zip(("B04", "B08"), values, strict=True):
            array = root.CreateMDArray(name, axes, gdal.ExtendedDataType.Create(gdal.GDT_Int16))
            array.SetSpatialRef(reference(UTM))
            array.Write(band)
        del root, axes, axis, array
    layers = layers_of(door.stack(tmp_path / "cube"))
    assert list(layers)[:4] == [
        "2025-04-27_B04",
        "2025-04-27_B08",
        "2025-04-27_NDVI",
        "2025-05-27_B04",
    ]
    assert layers["2025-06-26_B08"] == pytest.approx(values[1, 2] / 10_000)


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_files_and_features_changes_nothing(seed, season, clean, tmp_path):
    rng = np.random.default_rng(seed)
    build_stack(list(rng.permutation(sorted(season.images.iterdir()))), tmp_path / "s.tif")
    assert_same_stack(tmp_path / "s.tif", season.stack)
    fields, parcels = (
        Polygons(rng.permutation(x.geometries), UTM) for x in (clean[1], season.truth)
    )
    assert validate(fields, parcels).figures == pytest.approx(
        validate(clean[1], season.truth).figures
    )
