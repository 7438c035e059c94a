from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from datetime import date
from multiprocessing import get_context

import numpy as np
import pytest
import shapely

from field_delineation.core.api import (
    InputError,
    Method,
    Polygons,
    SegmentSettings,
    open_stack,
    segment_fields,
    validate,
)
from field_delineation.core.segment.series import choose_series

from .helpers import UTM, assert_coverage, box, flat, layers_of, polygons, write_raster

CLASSICAL = [Method.FELZENSZWALB, Method.SLIC, Method.WATERSHED]


@pytest.mark.parametrize("method", Method)
def test_fields_are_a_smooth_coverage_that_resembles_the_truth(method, season):
    fields = segment_fields(season.stack, SegmentSettings(method), window=64)
    assert_coverage(fields.geometries)
    assert validate(fields, season.truth).figures["pq"] > (
        0.75 if method == Method.NETWORK else 0.3
    )
    assert min(fields.attributes()["area_ha"]) >= SegmentSettings.min_area
    metres_per_vertex = (
        shapely.length(fields.geometries).sum()
        / shapely.get_num_coordinates(fields.geometries).sum()
    )
    assert metres_per_vertex > 35


@pytest.mark.parametrize("method", CLASSICAL)
def test_classical_methods_leave_no_gaps_and_no_confidence(method, season):
    fields = segment_fields(season.stack, SegmentSettings(method), window=64)
    assert shapely.union_all(fields.geometries).equals(box(0, 0, 1600, 1600))
    assert set(fields.attributes()["confidence"]) == {None}


@pytest.mark.parametrize("method", Method)
def test_more_detail_gives_more_fields(method, season):
    coarse, usual, fine = (
        len(segment_fields(season.stack, SegmentSettings(method, d))) for d in (0, 0.5, 1)
    )
    assert coarse < usual < fine


@pytest.mark.parametrize("method", Method)
def test_nodata_is_never_a_field_and_dates_are_each_fields_own(method, season, tmp_path):
    ndvi = {name: layer for name, layer in layers_of(season.stack).items() if name.endswith("NDVI")}
    values = np.nan_to_num(list(ndvi.values()), nan=0.5)
    values[:, 60:90, 50:120] = values[:, :, 150:] = values[0, :, :80] = np.nan
    fields = segment_fields(
        write_raster(tmp_path / "s.tif", values, names=list(ndvi)), SegmentSettings(method)
    )
    nodata = box(500, 600, 1200, 900).union(box(1500, 0, 1600, 1600))
    assert shapely.union_all(fields.geometries).intersection(nodata).area == 0
    columns, days = fields.attributes(), [date.fromisoformat(name[:10]) for name in ndvi]
    seen = list(zip(columns["first_date"], columns["last_date"], columns["n_dates"], strict=True))
    for half, first in ((box(0, 0, 800, 1600), 1), (box(800, 0, 1600, 1600), 0)):
        inside = np.flatnonzero(shapely.within(fields.geometries, half))
        assert {seen[i] for i in inside} == {(days[first], days[-1], len(days) - first)}


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("shape", [(1, 1), (2, 3), (1, 40), (30, 30)])
def test_tiny_and_constant_rasters(method, shape, tmp_path):
    fields = segment_fields(
        write_raster(tmp_path / "s.tif", np.ones(shape)), SegmentSettings(method)
    )
    assert shapely.within(fields.geometries, box(0, 0, shape[1] * 10, shape[0] * 10)).all()
    assert len(fields.attributes()["n_dates"]) == len(fields)


def test_only_nodata_is_an_error(tmp_path):
    with pytest.raises(InputError, match="empty.tif holds only nodata"):
        segment_fields(write_raster(tmp_path / "empty.tif", flat(np.nan, 50)))


def test_a_little_data_in_a_large_raster_is_found(season, tmp_path):
    values = np.full((1, 1500, 1500), np.nan)
    values[0, :70, :70] = next(iter(layers_of(season.stack).values()))[:70, :70]
    assert len(segment_fields(write_raster(tmp_path / "s.tif", values))) > 2


@pytest.mark.parametrize("method", [Method.NETWORK, Method.FELZENSZWALB])
def test_any_executor_gives_the_same_fields(method, season):
    with ThreadPoolExecutor(1) as one, ProcessPoolExecutor(2, get_context("spawn")) as many:
        first, second = (
            segment_fields(season.stack, SegmentSettings(method), window=64, executor=e)
            for e in (one, many)
        )
    assert shapely.to_wkb(first.geometries).tolist() == shapely.to_wkb(second.geometries).tolist()


def test_a_mask_in_another_crs_limits_the_fields(season):
    inside = box(200, 300, 700, 900)
    fields = segment_fields(season.stack, mask=polygons(inside).to_crs("EPSG:4326"), window=32)
    assert shapely.within(fields.geometries, inside.buffer(0.01)).all()
    unmasked = shapely.union_all(segment_fields(season.stack).geometries).intersection(inside)
    assert shapely.area(fields.geometries).sum() == pytest.approx(unmasked.area, rel=0.05)
    with pytest.raises(InputError, match="mask lies outside"):
        segment_fields(season.stack, mask=Polygons.repaired([shapely.box(0, 0, 9, 9)], UTM))


@pytest.mark.parametrize(
    ("layers", "chosen"),
    [
        (["B04", "B05", "B08", "NDVI"], "NDRE"),
        (["NDVI", "NDRE"], "NDRE"),
        (["B04", "B08"], "NDVI"),
        (["B02", "B03", "B04"], "the bands"),
    ],
)
def test_ndre_then_ndvi_then_the_bands(layers, chosen, tmp_path):
    names = [f"2025-06-01_{layer}" for layer in layers]
    stack = open_stack(write_raster(tmp_path / "s.tif", [flat(0.2)] * len(names), names=names))
    assert choose_series(stack).name == chosen
