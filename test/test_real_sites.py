"""Real imagery through the built zip. These need DATA."""

import json
import subprocess
import sys

import numpy as np
import pytest
import rasterio
import shapely
from scipy import ndimage

from benchmarks.sites import GUIDE_SETTINGS, sites
from field_delineation.core.api import reasons_to_reject
from scripts.vectors import read_layer

from .helpers import assert_coverage, layers_of


@pytest.fixture(scope="module", params=range(3), ids=["De Marke", "Boerde", "Coast"])
def site(request, data, qgis_process, tmp_path_factory):
    site, folder = sites(data)[request.param], tmp_path_factory.mktemp("site")
    qgis_process.run("buildtemporalstack", FOLDER=site.images, OUTPUT=folder / "stack.tif")
    return site, folder


@pytest.fixture
def score(data, site):
    """The independent scorer that comes with the data."""

    def scored(fields):
        area = ["--area", site[0].area] if site[0].area else []
        command = [
            sys.executable,
            data.parent / "tools" / "score.py",
            fields,
            site[0].parcels,
            *area,
        ]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    return scored


def test_the_whole_chain_agrees_with_the_independent_scorer(site, qgis_process, score):
    (site, folder), run = site, qgis_process.run
    stack, fields, merged, kept = (folder / n for n in ("stack.tif", "f.gpkg", "m.gpkg", "k.gpkg"))
    run("segmentfields", INPUT=stack, OUTPUT=fields)
    run("mergesegments", INPUT=fields, STACK=stack, OUTPUT=merged)
    run("filterfields", INPUT=merged, OUTPUT=kept)
    for layer in (fields, kept):
        ours = run("validateagainstparcels", INPUT=layer, PARCELS=site.parcels, AREA=site.area)
        theirs = score(layer)
        for name in ("f1", "f1_all", "pq", "mean_iou", "split", "spanning", "covered"):
            assert ours[name.upper()] == pytest.approx(theirs[name], abs=0.01), name
    assert_coverage(read_layer(fields)[0].geometries)
    network = score(fields)
    assert network["covered"] >= 0.85
    # A little under the model card's figures, to catch a loss.
    assert network["pq"] > {"De Marke": 0.615, "Boerde": 0.82, "Coast": 0.72}[site.name]


def test_felzenszwalb_by_default_beats_the_published_settings(site, qgis_process, score):
    (site, folder), run = site, qgis_process.run
    stack, segments, merged, published = (
        folder / n for n in ("stack.tif", "s.gpkg", "sm.gpkg", "p.gpkg")
    )
    run("segmentfields", INPUT=stack, METHOD=1, OUTPUT=segments)
    run("mergesegments", INPUT=segments, STACK=stack, OUTPUT=merged)
    run("segmentfields", INPUT=stack, OUTPUT=published, **GUIDE_SETTINGS)
    least = {"De Marke": 0.20, "Boerde": 0.45, "Coast": 0.11}[site.name]
    assert score(merged)["pq"] > max(least, score(published)["pq"])


@pytest.mark.parametrize(
    "register", ["de_marke/parcels_train.gpkg", "noordoostpolder/parcels_2023.gpkg"]
)
def test_the_default_filter_keeps_real_parcels(register, data):
    parcels = read_layer(data / register)[0].in_metres()
    area = np.array([polygon.area for polygon in parcels.geometries])
    kept = np.array(reasons_to_reject(parcels)) == ""
    # Registers also hold margins of 3 m, which are ribbons. A field has land 5 m in from its edge.
    fields = shapely.area(shapely.buffer(parcels.geometries, -5)) > 0.1 * area
    assert fields.mean() > 0.4
    assert kept[fields & (area >= 1000)].mean() > 0.99


def test_real_clouds_and_twenty_metre_bands(data, qgis_process, tmp_path):
    scenes = data / "flanders" / "scenes"
    built = qgis_process.run(
        "buildtemporalstack", FOLDER=scenes, COREGISTER=False, OUTPUT=tmp_path / "s.tif"
    )
    layers, kept = layers_of(tmp_path / "s.tif"), 0
    for path in sorted(scenes.glob("*_20m.tif")):
        day = f"{path.name[7:11]}-{path.name[11:13]}-{path.name[13:15]}"
        with (
            rasterio.open(path) as coarse,
            rasterio.open(str(path).replace("_20m", "_10m")) as fine,
        ):
            red_edge, classes, red = coarse.read(1) / 1e4, coarse.read(7), fine.read(3) / 1e4
        clear = np.isin(classes, (4, 5, 6)).repeat(2, 0).repeat(2, 1)
        assert (f"{day}_B04" in layers) == (clear.mean() >= 0.6), day
        if f"{day}_B04" in layers:
            kept += 1
            seen = np.isfinite(layers[f"{day}_B04"])
            assert not seen[~clear].any()
            assert seen.all() or not clear.all()
            assert layers[f"{day}_B04"][seen] == pytest.approx(red[seen], abs=1e-6)
            assert (np.isfinite(layers[f"{day}_B05"]) == seen).all()
            if clear.all():
                bilinear = ndimage.zoom(red_edge, 2, order=1, mode="nearest", grid_mode=True)
                assert layers[f"{day}_B05"] == pytest.approx(bilinear, abs=1e-4)
    assert (built["DATES_KEPT"], built["DATES_DROPPED"]) == (kept, 72 - kept)
