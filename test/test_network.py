"""What the default method promises beyond the others."""

import numpy as np
import pytest
import rasterio
import shapely
from rasterio.features import rasterize
from rasterio.transform import Affine

from field_delineation.core.api import Method, Polygons, SegmentSettings, segment_fields, validate
from field_delineation.core.segment.network import MODEL
from training.simulator import BANDS, Style, simulate
from training.simulator.export import true_parcels

from .helpers import UTM, at, layers_of, write_raster


def quality(path, truth):
    return validate(segment_fields(path), truth).figures["pq"]


def subset(season, path, layers, dates=slice(None)):
    values = np.where(season.scene.cloudy[:, None], np.nan, season.scene.reflectance)
    values = values[dates][:, [BANDS.index(layer) for layer in layers]]
    names = [f"{day}_{layer}" for day in season.days[dates] for layer in layers]
    return write_raster(path, values, names=names)


def test_the_model_is_small():
    assert MODEL.stat().st_size < 5_000_000


def test_windows_leave_no_trace(season, tmp_path):
    whole = segment_fields(season.stack, boundary=tmp_path / "whole.tif")
    windowed = segment_fields(season.stack, boundary=tmp_path / "windowed.tif", window=40)
    first, second = (
        layers_of(tmp_path / f"{name}.tif")["boundary"] for name in ("whole", "windowed")
    )
    assert np.abs(first - second).max() <= 1 / 250 + 1e-9
    assert validate(windowed, whole).figures["pq"] > 0.995


def test_units_do_not_matter(season, tmp_path):
    ndvi = {name: layer for name, layer in layers_of(season.stack).items() if name.endswith("NDVI")}
    values = np.array(list(ndvi.values()))
    qualities, boundaries = [], []
    for numbers in (values, values * 5000 + 5000):
        # With no nodata declared, an NDVI of 0 would be a gap in the first file alone.
        path = write_raster(tmp_path / "s.tif", numbers, names=list(ndvi), nodata=np.nan)
        fields = segment_fields(path, boundary=tmp_path / "b.tif")
        qualities.append(validate(fields, season.truth).figures["pq"])
        boundaries.append(layers_of(tmp_path / "b.tif")["boundary"])
    # The network rounds to eight bits, which can tip a piece of a lake or wood.
    assert np.abs(boundaries[0] - boundaries[1]).mean() < 0.004
    assert qualities[0] == pytest.approx(qualities[1], abs=0.01)


def test_more_dates_and_more_bands_give_better_fields(season, tmp_path):
    def on_one_date(layers):
        clear = np.flatnonzero(~season.scene.cloudy.any((1, 2)))
        paths = (subset(season, tmp_path / "a.tif", layers, slice(i, i + 1)) for i in clear)
        return np.mean([quality(path, season.truth) for path in paths])

    one_rgb, one_full = on_one_date(("B02", "B03", "B04")), on_one_date(BANDS)
    all_full = quality(subset(season, tmp_path / "c.tif", BANDS), season.truth)
    assert 0.7 < one_rgb < one_full < all_full


def test_woods_villages_and_roads_are_left_out(season):
    fields = segment_fields(season.stack).geometries
    farmed = season.scene.parcels > 0
    found = rasterize(fields, farmed.shape, transform=at() * Affine.scale(0.25)) > 0
    assert (~farmed).mean() > 0.15
    assert found[farmed].mean() > 0.95
    assert found[~farmed].mean() < 0.25


def test_the_boundary_raster_is_high_on_outlines(season, tmp_path):
    segment_fields(season.stack, boundary=tmp_path / "b.tif")
    with rasterio.open(tmp_path / "b.tif") as file:
        assert file.res == (5, 5)
        outline = (
            rasterize(
                shapely.boundary(season.truth.geometries), file.shape, transform=file.transform
            )
            > 0
        )
    boundary = layers_of(tmp_path / "b.tif")["boundary"]
    assert boundary[outline].mean() > 0.6
    assert np.median(boundary[~outline]) < 0.05


@pytest.mark.parametrize(
    "style",
    [
        Style(pivots=True, dryness=0.9, field_ha=20),
        Style(field_ha=0.8, elongation=1.5),
        Style(field_ha=8, pixel_m=20),
        Style(terraces=True, relief=0.1),
    ],
    ids=["pivots", "smallholdings", "20 m", "terraces"],
)
def test_other_landscapes(style, tmp_path):
    scene = simulate(np.random.default_rng(2), style, np.arange(70, 300, 35), 160, cloudiness=0)
    names = [f"2025-0{month}-01_{band}" for month in range(3, 10) for band in BANDS]
    path = write_raster(
        tmp_path / "s.tif", scene.reflectance, names=names, transform=at(style.pixel_m)
    )
    truth = Polygons.repaired(true_parcels(scene, at(style.pixel_m)), UTM)
    classical = validate(segment_fields(path, SegmentSettings(Method.FELZENSZWALB)), truth)
    # Many terraces are narrower than three pixels.
    least = 0.45 if style.terraces else 0.65
    assert quality(path, truth) > max(least, classical.figures["pq"] + 0.1)


def test_finer_pixels_give_the_same_fields(season, tmp_path):
    ndvi = {name: layer for name, layer in layers_of(season.stack).items() if name.endswith("NDVI")}
    values = np.array(list(ndvi.values()))
    usual = segment_fields(write_raster(tmp_path / "a.tif", values, names=list(ndvi)))
    fine = np.pad(values.repeat(4, 1).repeat(4, 2), ((0, 0), (0, 3), (0, 1)), "edge")
    path = write_raster(tmp_path / "b.tif", fine, names=list(ndvi), transform=at(2.5))
    assert validate(segment_fields(path), usual).figures["pq"] > 0.995


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", Affine(1.468e-4, 0, 4.5, 0, -8.987e-5, 52.3)),
        ("EPSG:2227", Affine(32.808, 0, 6_500_000, 0, -32.808, 2_000_000)),
        ("+proj=tmerc +lon_0=25.5 +ellps=GRS80", Affine.rotation(30) * Affine.scale(10)),
    ],
)
def test_any_grid_gives_the_same_hectares(crs, transform, season, tmp_path):
    values = season.scene.reflectance[3, :3]
    usual = segment_fields(write_raster(tmp_path / "a.tif", values))
    other = segment_fields(write_raster(tmp_path / "b.tif", values, transform=transform, crs=crs))
    hectares = [sorted(fields.attributes()["area_ha"])[-20:] for fields in (usual, other)]
    assert hectares[1] == pytest.approx(hectares[0], rel=0.02)


@pytest.mark.parametrize("noise", [0, 0.003, 0.02])
@pytest.mark.parametrize("turned", [False, True])
def test_edges_as_sharp_as_a_pixel_are_boundaries(noise, turned, tmp_path):
    rng = np.random.default_rng(1)
    values = rng.uniform(0.15, 0.9, (5, 2, 4)).repeat(60, 1).repeat(22, 2)
    values += rng.normal(0, noise, values.shape)
    names = [f"2025-0{month}-01_NDVI" for month in range(4, 9)]
    path = write_raster(
        tmp_path / "s.tif", values.swapaxes(1, 2) if turned else values, names=names
    )
    assert segment_fields(path).attributes()["area_ha"] == pytest.approx([13.2] * 8, 0.05)
