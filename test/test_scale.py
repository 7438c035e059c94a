"""Windows, sections and workers leave no trace in the result."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapely
from distributed import Client, LocalCluster

from field_delineation.core import api, crops
from field_delineation.core.api import Method, SegmentSettings, segment_fields, validate
from field_delineation.core.segment import delineate, stitch
from training.simulator import Style, simulate
from training.simulator.export import crops_of

from .helpers import NORTH, WEST, assert_coverage, assert_same_stack, layers_of, write_raster


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    scene = simulate(np.random.default_rng(5), Style(), np.arange(70, 300, 40), 448, cloudiness=0.2)
    red, infrared = scene.reflectance[:, 2], scene.reflectance[:, 6]
    ndvi = np.where(scene.cloudy, np.nan, (infrared - red) / (infrared + red))
    names = [f"2025-0{month}-01_NDVI" for month in range(3, 9)]
    return write_raster(tmp_path_factory.mktemp("wide") / "s.tif", ndvi, names=names)


def test_small_windows_and_sections_give_the_fields_of_one_window(wide, monkeypatch):
    whole = segment_fields(wide)
    assert validate(segment_fields(wide, window=64), whole).figures["pq"] > 0.995
    monkeypatch.setattr(stitch, "PIECES_AT_ONCE", 500)
    in_sections = segment_fields(wide, window=112)
    assert_coverage(in_sections.geometries)
    assert validate(in_sections, whole).figures["pq"] > 0.99


@pytest.mark.parametrize("method", [Method.FELZENSZWALB, Method.SLIC, Method.WATERSHED])
def test_window_edges_carry_no_more_outline_than_other_lines(method, wide, monkeypatch):
    monkeypatch.setattr(stitch, "PIECES_AT_ONCE", 500)
    fields = segment_fields(wide, SegmentSettings(method), window=64)
    points = shapely.get_coordinates(shapely.segmentize(shapely.boundary(fields.geometries), 2))
    lines = np.abs(points - (WEST, NORTH)) / 10
    near = np.bincount(lines.round().astype(int).ravel())[1:448]
    on_seams = np.arange(1, 448) % 64 == 0
    assert near[on_seams].mean() < np.percentile(near[~on_seams], 90)


@pytest.mark.parametrize("method", [Method.NETWORK, Method.FELZENSZWALB, Method.WATERSHED])
def test_a_field_through_every_window_is_one_polygon(method, tmp_path, monkeypatch):
    monkeypatch.setattr(stitch, "PIECES_AT_ONCE", 1)
    seasons = np.array([[0.2, 0.8, 0.5], [0.85, 0.3, 0.2], [0.6, 0.85, 0.25], [0.25, 0.3, 0.8]])
    values = seasons.repeat(16, 1)[:, None].repeat(900, 1)
    values += np.random.default_rng(0).normal(0, 0.003, values.shape)
    path = write_raster(
        tmp_path / "s.tif", values, names=[f"2025-0{m}-01_NDVI" for m in range(4, 8)]
    )
    fields = segment_fields(path, SegmentSettings(method), window=64)
    assert fields.attributes()["area_ha"] == pytest.approx([144] * 3, 0.08)


def test_fields_come_in_batches_numbered_from_the_north(wide, monkeypatch):
    monkeypatch.setattr("field_delineation.core.outline.draw._LABELS_AT_ONCE", 100)
    batches = list(delineate.stream_fields(wide))
    numbers = [number for batch in batches for number in batch.attributes()["field_id"]]
    assert len(batches) > 5
    assert numbers == list(range(1, len(numbers) + 1))
    assert (np.diff([shapely.total_bounds(batch.geometries)[3] for batch in batches]) < 0).all()


def everything(season, folder, model, executor):
    on = {"executor": executor}
    stack = api.build_stack(season.images, folder / "s.tif", **on).path
    found = [segment_fields(stack, SegmentSettings(method), window=64, **on) for method in Method]
    found.append(api.merge_segments(found[2], stack, **on))
    mapped = crops.classify(stack, model, folder / "c.tif", extras=crops.Extras(found[0]), **on)
    return (
        [(shapely.to_wkb(fields.geometries).tolist(), fields.attributes()) for fields in found],
        validate(found[0], season.truth, **on).figures,
        api.reasons_to_reject(found[3], **on),
        api.tune(stack, season.truth, **on).gain,
        (mapped.fields, mapped.areas),
    )


def test_one_thread_many_threads_and_dask_agree(season, tmp_path):
    large = season.truth.geometries[shapely.area(season.truth.geometries) > 1e4]
    survey = crops.Survey(large, season.truth.crs, crops_of(season.scene, large).tolist())
    model = crops.train_model(season.stack, survey)
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with (
        ThreadPoolExecutor(1) as one,
        ThreadPoolExecutor(5) as many,
        LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        Client(cluster) as client,
    ):
        executors = {"one": one, "many": many, "dask": client.get_executor(pure=False)}
        results = [everything(season, tmp_path / name, model, e) for name, e in executors.items()]
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
    assert results[0] == results[1] == results[2]
    for name in ("s.tif", "c.tif"):
        assert_same_stack(layers_of(tmp_path / "dask" / name), layers_of(tmp_path / "one" / name))
