"""A full disk, a killed run and far too much work, through `qgis_process`."""

import resource
import signal
import subprocess
import time

import numpy as np
import pytest
from osgeo import gdal, ogr

from scripts.vectors import read_layer, write_layer

from .helpers import UTM, at, box, write_raster


def arguments(algorithm, **inputs):
    return ["run", f"field_delineation:{algorithm}", "--", *(f"{k}={v}" for k, v in inputs.items())]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    x, y = np.indices((150, 150)).reshape(2, -1) * 100
    return write_layer(
        tmp_path_factory.mktemp("many") / "many.gpkg", box(x, y, x + 99, y + 99), UTM
    )


def room_for(size):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


@pytest.mark.parametrize(
    "name", ["out.gpkg", "out.shp", "out.geojson", "out.tif", "fiboa.geojson", "fiboa.parquet"]
)
def test_a_full_disk_leaves_the_earlier_output(name, many, season, qgis_process, tmp_path):
    target = tmp_path / name
    if target.suffix in (".tif", ".parquet"):
        target.write_text("earlier")
    else:
        write_layer(target, [box(0, 0, 9, 9)], UTM)
    job = {"FOLDER": season.images} if target.suffix == ".tif" else {"INPUT": many}
    algorithm = {
        "out.tif": "buildtemporalstack",
        "fiboa.g": "exportfiboa",
        "fiboa.p": "exportfiboa",
    }.get(name[:7], "filterfields")
    before = contents(tmp_path)
    done = qgis_process.call(
        *arguments(algorithm, OUTPUT=target, **job), preexec_fn=room_for(600_000)
    )
    assert done.returncode
    assert "disk has room" in done.stderr
    assert "Traceback" not in done.stderr
    assert contents(tmp_path) == before
    assert not list(tmp_path.glob(".*"))


def test_a_disk_that_fills_inside_a_geopackage_keeps_its_layers(many, qgis_process, tmp_path):
    package = tmp_path / "farm.gpkg"
    package.write_bytes(many.read_bytes())
    job = arguments("filterfields", INPUT=many, OUTPUT=f"{package}|layername=new")
    done = qgis_process.call(*job, preexec_fn=room_for(package.stat().st_size * 3 // 2))
    assert "disk has room" in done.stderr
    with ogr.Open(str(package)) as file:
        assert [(layer.GetName(), len(layer)) for layer in file] == [("many", 22_500)]


@pytest.mark.parametrize(
    "sign", [".unfinished-*/*.gpkg", "farm.gpkg-*"], ids=["drafting", "swapping"]
)
def test_a_killed_run_leaves_the_earlier_layers(sign, many, qgis_process, tmp_path):
    package = write_layer(tmp_path / "farm.gpkg", [box(0, 0, 9, 9)], UTM, name=["earlier"])
    job = ["qgis_process", *arguments("filterfields", INPUT=many, OUTPUT=package)]
    with subprocess.Popen(job, env=qgis_process.environment, stdout=subprocess.DEVNULL) as running:
        while not any(tmp_path.glob(sign)) and running.poll() is None:
            time.sleep(0.002)
        running.kill()
    assert running.returncode == -signal.SIGKILL
    with ogr.Open(str(package), update=True) as file:
        assert [len(layer) for layer in file] in ([1], [22_500])
    qgis_process.run("filterfields", INPUT=many, OUTPUT=package)
    assert len(read_layer(package)[0]) == 22_500


@pytest.mark.parametrize("case", ["continent", "decades", "parcels", "mosaic", "two places"])
def test_far_too_much_is_refused_in_2_gb(case, qgis_process, server, tmp_path):
    europe, farm = "-10,30,36,70 [EPSG:4326]", "5.5,5.6,52.4,52.5 [EPSG:4326]"
    small = write_raster(tmp_path / "images" / "NDVI_20250601.tif", np.ones((9, 9)))
    write_raster(
        small.with_stem("NDVI_20250701"), np.ones((9, 9)), transform=at(east=3e5, south=3e6)
    )
    gdal.BuildVRT(str(tmp_path / "all.vrt"), list(small.parent.iterdir())).Close()
    search = {"CATALOG_URL": server.url, "END": "2025-09-30", "OUTPUT": tmp_path / "s.tif"}
    job = {
        "continent": arguments("buildtemporalstack", EXTENT=europe, START="2025-03-01", **search),
        "decades": arguments("buildtemporalstack", EXTENT=farm, START="1995-03-01", **search),
        "parcels": arguments(
            "downloadparcels", EXTENT=europe, URL=server.url, OUTPUT=tmp_path / "p.gpkg"
        ),
        "mosaic": arguments(
            "segmentfields", INPUT=tmp_path / "all.vrt", OUTPUT=tmp_path / "f.gpkg"
        ),
        "two places": arguments(
            "buildtemporalstack", FOLDER=small.parent, OUTPUT=tmp_path / "s.tif"
        ),
    }[case]
    done = qgis_process.call(
        *job, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (2 * 2**30,) * 2)
    )
    assert "limit" in done.stderr
    assert "Traceback" not in done.stderr
