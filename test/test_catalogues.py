"""Every source gives the right reflectance, one layer a day, for only the bytes needed."""

import shutil
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import date
from functools import partial
from multiprocessing import get_context

import numpy as np
import pytest
from rasterio.warp import Resampling, calculate_default_transform, reproject

from field_delineation.core.api import (
    Connection,
    Extent,
    InputError,
    StackSettings,
    build_stack,
    fetch_stack,
    open_stack,
)

from .helpers import NORTH, UTM, WEST, Heard, assert_same_stack, flat, layers_of
from .products import COARSE, save_safe, simulated_takes
from .services import DataSpace, EarthSearch, PlanetaryComputer

KINDS = ["applied", "c1", "flag false, with offset", "flag false, without"]
SERVICES = [*(partial(EarthSearch, kind=kind) for kind in KINDS), PlanetaryComputer, DataSpace]


@pytest.fixture(scope="module")
def from_safe(takes, tmp_path_factory):
    folder = tmp_path_factory.mktemp("safe")
    for take in takes:
        save_safe(take, folder / "products")
    return build_stack(folder / "products", folder / "s.tif", StackSettings("fields and cereals"))


@pytest.mark.parametrize("service", SERVICES, ids=[*KINDS, "Planetary Computer", "Data Space"])
def test_each_catalogue_gives_the_stack_that_safe_gives(service, server, takes, fetch, from_safe):
    built = fetch(service(server, takes), "fields and cereals")
    assert (built.kept, built.dropped) == (from_safe.kept, from_safe.dropped)
    assert list(built.dropped) == [takes[2].day]
    assert_same_stack(built.path, from_safe.path, 1.01e-4)


def test_the_offset_is_removed_once_across_the_change(takes, tmp_path):
    for take in takes:
        root = save_safe(take, tmp_path / "products")
        shutil.make_archive(str(tmp_path / "zips" / root.name), "zip", root.parent, root.name)
        for image in root.rglob("T*.jp2"):
            shutil.copy(image, (tmp_path / "loose").mkdir(exist_ok=True) or tmp_path / "loose")
    assert {take.has_offset for take in takes} == {False, True}
    for form in ("products", "zips", "loose"):
        build_stack(
            tmp_path / form, tmp_path / "s.tif", StackSettings("B04", min_clear=0, coregister=False)
        )
        for take, values in zip(takes, layers_of(tmp_path / "s.tif").values(), strict=True):
            assert values[80:] == pytest.approx(take.numbers["B04"][80:] / 1e4), form


def test_the_default_layers_are_the_first_preset(server, takes, fetch):
    layers = {
        band.layer for band in open_stack(fetch(EarthSearch(server, takes[:1]), None).path).bands
    }
    assert layers == {"B02", "B03", "B04", "B08", "NDVI", "NDRE"}


def test_of_reprocessed_duplicates_only_the_best_is_read(server, takes, fetch):
    take, service = takes[3], EarthSearch(server)
    older = replace(
        take, baseline="02.14", numbers={**take.numbers, "B04": flat(777, 96).astype("uint16")}
    )
    service.add(older)
    service.add(take, "flag false, with offset")
    service.add(take, "c1")
    built = fetch(service, "B04")
    assert layers_of(built.path)[f"{take.day}_B04"] == pytest.approx(take.numbers["B04"] / 1e4)
    assert {request.path.split("/")[2] for request in server.file_requests()} == {
        service.items[2]["id"]
    }


def test_of_reprocessed_products_on_disk_the_later_wins(takes, tmp_path):
    take = takes[3]
    save_safe(
        replace(
            take, baseline="02.14", numbers={**take.numbers, "B04": flat(777, 96).astype("uint16")}
        ),
        tmp_path / "in",
    )
    save_safe(take, tmp_path / "in")
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings("B04"))
    assert layers_of(tmp_path / "s.tif")[f"{take.day}_B04"] == pytest.approx(
        take.numbers["B04"] / 1e4
    )


def blanked(take, columns, scl):
    numbers = {band: values.copy() for band, values in take.numbers.items()}
    for band, values in numbers.items():
        part = slice(columns.start // 2, columns.stop // 2) if band in COARSE else columns
        values[:, part] = scl if band == "SCL" else 9000 * bool(scl)
    return replace(take, numbers=numbers)


@pytest.mark.parametrize("case", ["tiles", "datastrips"])
def test_parts_of_a_day_are_mosaicked(case, server, takes, fetch):
    take = takes[3]
    if case == "tiles":
        parts = [
            blanked(take, slice(50, 60), 9).cut(slice(0, 60)),
            take.cut(slice(36, 96), tile="31UGU"),
        ]
    else:
        parts = [
            blanked(take, slice(40, 96), 0),
            replace(blanked(take, slice(0, 40), 0), strip="103700"),
        ]
    built = fetch(EarthSearch(server, parts), "B04")
    assert layers_of(built.path)[f"{take.day}_B04"] == pytest.approx(take.numbers["B04"] / 1e4)


def test_two_zones_are_mosaicked(server, takes, fetch):
    ramp = (2000 + 10 * np.indices((96, 96)).sum(0)).astype("uint16")
    take = replace(takes[3], numbers={"B04": ramp, "SCL": flat(4, 48).astype("uint8")})
    east, zone, extent = take.cut(slice(36, 96)), "EPSG:32632", take.cut(slice(36, 96)).extent
    transform, *_ = calculate_default_transform(
        UTM, zone, 60, 96, extent.west, extent.south, extent.east, extent.north, resolution=10
    )
    warped = np.zeros((110, 80), "uint16")
    reproject(
        east.numbers["B04"],
        warped,
        east.transform,
        src_crs=UTM,
        dst_transform=transform,
        dst_crs=zone,
        resampling=Resampling.bilinear,
    )
    numbers = {"B04": warped, "SCL": np.where(warped[::2, ::2], 4, 0).astype("uint8")}
    other = replace(take, numbers=numbers, transform=transform, crs=zone, tile="32ULD")
    built = fetch(EarthSearch(server, [take.cut(slice(0, 60)), other]), "B04", crs=UTM)
    pixels_off = np.abs(layers_of(built.path)[f"{take.day}_B04"] * 1e4 - ramp)[4:-4, :-4] / 10
    assert pixels_off.max() < 1
    assert pixels_off.mean() < 0.1


def test_only_needed_bytes_are_fetched_and_none_twice(server, fetch):
    takes, heard = simulated_takes(3, 512), Heard()
    service = EarthSearch(server, takes)
    corner = Extent(WEST, NORTH - 1270, WEST + 600, NORTH - 800, UTM)
    fetch(service, "B04", corner, progress=heard)
    paths = {request.path for request in server.file_requests()}
    assert {path[-7:] for path in paths if f"{takes[2].day:%Y%m%d}" in path} == {"SCL.tif"}
    assert {path[-7:] for path in paths} == {"SCL.tif", "B04.tif"}
    red = [request for request in server.file_requests() if "B04" in request.path]
    assert sum(r.sent for r in red) < 0.3 * sum(
        len(server.files[path]) for path in {r.path for r in red}
    )
    assert any(
        line.startswith("Fetching B04 for") and "from 2 scenes" in line for line in heard.lines
    )
    server.seen.clear()
    fetch(service, "B04, NDVI", corner)
    assert {request.path[-7:] for request in server.file_requests()} == {"B08.tif"}


def test_the_cache_keeps_to_its_limit(server, fetch, tmp_path):
    service = EarthSearch(server, simulated_takes(2, 384))
    extent = Extent(WEST, NORTH - 3840, WEST + 3840, NORTH, UTM)
    small = layers_of(fetch(service, "fields", extent, {"cache_mb": 0.5}).path)
    assert sum(request.sent for request in server.file_requests()) > 1.5e6
    assert sum(path.stat().st_size for path in (tmp_path / "cache").iterdir()) < 0.6 * 2**20
    assert_same_stack(small, fetch(service, "fields", extent).path)


def test_a_server_without_ranges(server, takes, fetch, from_safe):
    server.ranges = False
    assert_same_stack(
        fetch(EarthSearch(server, takes), "fields and cereals").path, from_safe.path, 1.01e-4
    )


def test_other_processes_can_fetch(server, takes, from_safe, tmp_path):
    settings = StackSettings("fields and cereals", takes[0].day, takes[-1].day)
    catalogue, link = (
        PlanetaryComputer(server, takes).catalogue(),
        Connection(cache_folder=tmp_path),
    )
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        fetch_stack(takes[0].extent, tmp_path / "s.tif", settings, catalogue, link, executor=pool)
    assert_same_stack(tmp_path / "s.tif", from_safe.path, 1.01e-4)


def test_radar_joins_in_decibels_on_cloudy_days_too(server, takes, fetch):
    service = PlanetaryComputer(server, takes)
    for day in (takes[2].day, takes[3].day, date(2022, 5, 1)):
        service.add_radar(takes[0], day, vv=flat(0.1, 96), vh=flat(0.01, 96))
    layers = layers_of(fetch(service, "NDVI, VV, VH").path)
    assert sum(name.endswith("NDVI") for name in layers) == 5
    assert f"{takes[2].day}_NDVI" not in layers
    for day in (takes[2].day, takes[3].day, date(2022, 5, 1)):
        assert layers[f"{day}_VV"] == pytest.approx(-10)
        assert layers[f"{day}_VH"] == pytest.approx(-20)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"start": date(2019, 1, 1), "end": date(2019, 9, 1)}, "The dates removed all scenes"),
        ({"extent": Extent(20, 40, 20.1, 40.1, "EPSG:4326")}, "The area removed all scenes"),
        ({"catalogue": {"collection": "landsat"}}, "no scenes in a collection landsat"),
        (
            {"catalogue": {"max_cloud": 0.05}},
            "share of 0.05 removed all 2 scenes; the clearest has 0.10",
        ),
    ],
)
def test_no_scenes_names_the_filter(change, message, server, takes, fetch):
    with pytest.raises(InputError, match=message):
        fetch(EarthSearch(server, takes[:2]), **change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"extent": Extent(-20, -35, 50, 37, "EPSG:4326")}, "the limit is 100,000 km²"),
        ({"start": date(1990, 1, 1)}, "limit of a season is 1100 days"),
        ({"start": None}, "an area, a first day and a last day"),
    ],
)
def test_too_much_is_refused_before_any_request(change, message, server, fetch):
    with pytest.raises(InputError, match=message):
        fetch(EarthSearch(server), **change)
    assert not server.seen


def test_another_api_that_refuses_unknown_collections(server, takes, fetch):
    server.fault = lambda request: (404, {}, b"{}") if b"-c1-" in request.body else None
    assert fetch(EarthSearch(server, takes[:1])).kept == (takes[0].day,)


def test_duplicates_that_cannot_be_paired_still_yield_to_the_later(server, takes, fetch):
    take = takes[3]
    older = {**take.numbers, "B04": flat(777, 96).astype("uint16")}
    service = EarthSearch(server, [replace(take, baseline="02.14", numbers=older), take])
    for item in service.items:
        del item["properties"]["s2:datastrip_id"]
    (layer,) = layers_of(fetch(service, "B04").path).values()
    assert layer == pytest.approx(take.numbers["B04"] / 1e4)
