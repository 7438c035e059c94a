"""The algorithms inside a running QGIS."""

import time
from threading import Thread

import pytest
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
)
from qgis.PyQt.QtCore import QDate

from field_delineation import dependencies
from scripts.vectors import read_layer, write_layer

from .helpers import UTM, Feedback, box, flat, layers_of, memory_layer, process, write_raster

pytestmark = pytest.mark.usefixtures("qgis")
MEASURES = [
    "field_id",
    "area_ha",
    "compactness",
    "confidence",
    "first_date",
    "last_date",
    "n_dates",
]


@pytest.fixture
def even_stack(tmp_path):
    return write_raster(tmp_path / "even.tif", flat(0.5, 60), names=["2025-06-01_NDVI"])


@pytest.fixture
def every_algorithm(season):
    return {
        "buildtemporalstack": {"FOLDER": season.images},
        "segmentfields": {"INPUT": season.stack},
        "mergesegments": {"INPUT": season.parcels, "STACK": season.stack},
        "filterfields": {"INPUT": season.parcels},
        "validateagainstparcels": {"INPUT": season.parcels, "PARCELS": season.parcels},
        "tunesegmentation": {"INPUT": season.stack, "PARCELS": season.parcels},
        "exportfiboa": {"INPUT": season.parcels},
    }


def output_for(algorithm, folder):
    name = "OUTPUT_FIELDS" if algorithm.startswith("validate") else "OUTPUT"
    suffix = {"buildtemporalstack": "tif", "exportfiboa": "geojson"}.get(algorithm, "gpkg")
    return {name: folder / f"{algorithm}.{suffix}"}


def test_public_names_and_help(qgis):
    provider = qgis.processingRegistry().providerById("field_delineation")
    assert all(len(algorithm.shortHelpString()) > 100 for algorithm in provider.algorithms())
    method = provider.algorithm("segmentfields").parameterDefinition("METHOD")
    assert method.options() == ["Boundary network", "Felzenszwalb", "SLIC", "Watershed"]
    assert method.defaultValue() == 0


def test_progress_rises_to_the_end(every_algorithm, tmp_path):
    for algorithm, inputs in every_algorithm.items():
        feedback = Feedback()
        process(algorithm, feedback, **inputs, **output_for(algorithm, tmp_path))
        assert feedback.shown == sorted(feedback.shown), algorithm
        assert len(set(feedback.shown)) >= (2 if algorithm == "exportfiboa" else 3)
        assert feedback.shown[-1] > 85


@pytest.mark.parametrize("percent", [1, 45, 79])
def test_cancelling_leaves_no_output(percent, every_algorithm, tmp_path):
    for algorithm, inputs in every_algorithm.items():
        feedback = Feedback()
        feedback.progressChanged.connect(
            lambda done, f=feedback: f.cancel() if done > percent else None
        )
        assert process(algorithm, feedback, **inputs, **output_for(algorithm, tmp_path)) == {}
        assert not list(tmp_path.iterdir())


def test_layers_in_and_memory_layers_out(season):
    images = [QgsRasterLayer(str(path)) for path in season.images.iterdir()]
    built = process(
        "buildtemporalstack",
        INPUT=images,
        START="2025-04-01",
        END=QDate(2025, 8, 1),
        MIN_CLEAR=0,
        OUTPUT="TEMPORARY_OUTPUT",
    )
    assert (built["DATES_KEPT"], built["DATES_DROPPED"]) == (5, 0)
    segmented = process(
        "segmentfields", INPUT=built["OUTPUT"], OUTPUT="memory:", BOUNDARY="TEMPORARY_OUTPUT"
    )
    fields = segmented["OUTPUT"]
    assert QgsRasterLayer(segmented["BOUNDARY"]).width() == 320
    assert fields.crs().authid() == UTM
    assert fields.fields().names() == MEASURES
    assert fields.minimumValue(4) == QDate(2025, 4, 7)
    merged = process(
        "mergesegments",
        INPUT=fields,
        STACK=built["OUTPUT"],
        THRESHOLD=0.01,
        OUTPUT="TEMPORARY_OUTPUT",
    )["OUTPUT"]
    assert merged.fields().names() == MEASURES
    assert 0 < merged.minimumValue(3) < merged.maximumValue(3) <= 1
    assert process("validateagainstparcels", INPUT=merged, PARCELS=season.parcels)["PQ"] > 0.6


def test_only_selected_features(tmp_path):
    layer = memory_layer(
        (box(0, 0, 100, 100).wkt, "a"), (box(0, 0, 5, 5).wkt, "b"), (box(0, 0, 90, 90).wkt, "c")
    )
    QgsProject.instance().addMapLayer(layer)
    layer.selectByExpression("name != 'a'")
    selected = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    results = process(
        "filterfields", INPUT=selected, OUTPUT="memory:", REJECTED=tmp_path / "r.gpkg"
    )
    assert [feature["name"] for feature in results["OUTPUT"].getFeatures()] == ["c"]
    (row,) = read_layer(results["REJECTED"])[1]
    assert row["name"] == "b"
    assert row["reason"].startswith("area")


def test_merging_keeps_the_users_columns_and_mends_their_geometry(even_stack, tmp_path):
    bow_tie = (
        "POLYGON((600400 5799700, 600500 5799600, 600500 5799700, 600400 5799600, 600400 5799700))"
    )
    disc = "CURVEPOLYGON Z(CIRCULARSTRING Z(600100 5799600 1, 600200 5799600 1, 600100 5799600 1))"
    layer = memory_layer(
        (box(0, 0, 50, 100).wkt, 1, "Émile", "small"),
        (box(50, 0, 200, 100).wkt, 1, "Zoë", "large"),
        (bow_tie, 1, "tie", "?"),
        (disc, 2, "disc", "?"),
        ("", 2, "none", "?"),
        kind="CurvePolygonZ",
        columns="field=fid:integer&field=owner:string&field=Area_ha:string",
    )
    output = process("mergesegments", INPUT=layer, STACK=even_stack, OUTPUT=tmp_path / "m.gpkg")[
        "OUTPUT"
    ]
    rows = read_layer(output)[1]
    assert [(row["fid"], row["owner"]) for row in rows] == [
        (1, "Zoë"),
        (1, "tie"),
        (2, "disc"),
        (2, "none"),
    ]
    assert rows[0]["Area_ha_input"] == "large"
    assert [row["area_ha"] for row in rows] == pytest.approx([2, 0.5, 0.785, 0], abs=0.001)


def test_a_shapefiles_short_names_are_still_ours(season, tmp_path):
    fields = process("segmentfields", INPUT=season.stack, OUTPUT=tmp_path / "f.shp")["OUTPUT"]
    merged = process("mergesegments", INPUT=fields, STACK=season.stack, OUTPUT="memory:")["OUTPUT"]
    assert merged.fields().names() == MEASURES


def test_a_geopackages_other_layers_survive(tmp_path):
    package = write_layer(
        tmp_path / "farm.gpkg", [box(0, 0, 100, 100), box(0, 0, 5, 5)], UTM, name=["a", "b"]
    )
    named = f"ogr:dbname='{package}' table=\"kept\" (geom)"
    for smallest in (5, 0.5):
        results = process(
            "filterfields",
            INPUT=package,
            MIN_AREA=smallest,
            OUTPUT=named,
            REJECTED=f"{package}|layername=out",
        )
    assert results["OUTPUT"] == f"{package}|layername=kept"
    names = [
        [row["name"] for row in read_layer(f"{package}|layername={n}")[1]]
        for n in ("farm", "kept", "out")
    ]
    assert names == [["a", "b"], ["a"], ["b"]]


def test_cancelling_while_a_layer_is_replaced_keeps_the_earlier_one(season, tmp_path):
    target = write_layer(tmp_path / "out.gpkg", [box(0, 0, 100, 100)], UTM, name=["earlier"])
    feedback = Feedback()
    # The last check before the layer is swapped comes just before this is shown.
    feedback.progressChanged.connect(lambda done: feedback.cancel() if done >= 90 else None)
    assert process("filterfields", feedback, INPUT=season.parcels, OUTPUT=target) == {}
    assert read_layer(target)[1] == [{"name": "earlier"}]


def test_outputs_never_replace_an_input_or_each_other(tmp_path):
    source = write_layer(tmp_path / "in.gpkg", [box(0, 0, 5, 5)], UTM)
    with pytest.raises(QgsProcessingException, match="also an input"):
        process("filterfields", INPUT=source, OUTPUT=source)
    with pytest.raises(QgsProcessingException, match="also the output OUTPUT"):
        process(
            "filterfields", INPUT=source, OUTPUT=tmp_path / "o.gpkg", REJECTED=tmp_path / "o.gpkg"
        )
    assert len(read_layer(source)[0]) == 1


def test_a_file_output_is_loaded_when_asked(season, tmp_path):
    context = QgsProcessingContext()
    output = QgsProcessingOutputLayerDefinition(str(tmp_path / "f.gpkg"), QgsProject.instance())
    process("filterfields", context=context, INPUT=season.parcels, OUTPUT=output)
    assert context.layerToLoadOnCompletionDetails(str(tmp_path / "f.gpkg")).name == "Kept fields"


def test_nodata_set_in_the_layers_properties(tmp_path):
    values = flat(0.5, 10)
    values[0] = 0.125
    layer = QgsRasterLayer(str(write_raster(tmp_path / "ndvi_20250601.tif", values)))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(0.125, 0.125)])
    process("buildtemporalstack", INPUT=[layer], OUTPUT=tmp_path / "s.tif")
    assert (layers_of(tmp_path / "s.tif")["2025-06-01_NDVI"] == 0.5).sum(1).tolist() == [0] + [
        10
    ] * 9
    assert not (layers_of(tmp_path / "s.tif")["2025-06-01_NDVI"] == 0.125).any()


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        (memory_layer, "'mine' is empty"),
        (lambda: memory_layer((box(0, 0, 9, 9).wkt, "a"), crs=""), "'mine' has no CRS"),
        (
            lambda: memory_layer(("LINESTRING(0 0, 1 1)", "a"), kind="LineString"),
            "'mine' holds lines",
        ),
    ],
)
def test_unusable_layers_are_named(layer, message):
    with pytest.raises(QgsProcessingException, match=message) as caught:
        process("filterfields", INPUT=layer(), OUTPUT="memory:")
    assert "Traceback" not in str(caught.value)


def test_a_missing_package_is_named_and_no_other_method_takes_over(qgis, season, monkeypatch):
    monkeypatch.setitem(dependencies.PACKAGES, "onnxruntime", ("onnxruntime", "99.0"))
    with pytest.raises(
        QgsProcessingException, match=r'onnxruntime .* is older than 99.*"onnxruntime>=99.0"'
    ):
        process("segmentfields", INPUT=season.stack, OUTPUT="memory:")
    assert process("segmentfields", INPUT=season.stack, METHOD=3, OUTPUT="memory:")[
        "OUTPUT"
    ].featureCount()
    monkeypatch.setitem(dependencies.PACKAGES, "scipy", ("scipy", "99.0"))
    provider = qgis.processingRegistry().providerById("field_delineation")
    possible, why = provider.algorithm("mergesegments").canExecute()
    assert not possible
    assert "scipy" in why
    assert provider.algorithm("filterfields").canExecute()[0]


def test_a_result_keeps_its_crs_after_the_worker_has_ended(qgis, tmp_path):
    raster = write_raster(tmp_path / "s.tif", flat(0.5, 20), crs="EPSG:32744")
    algorithm = qgis.processingRegistry().createAlgorithmById("field_delineation:segmentfields")
    values, context, feedback = (
        {"INPUT": str(raster), "OUTPUT": "memory:"},
        QgsProcessingContext(),
        Feedback(),
    )
    assert algorithm.prepare(values, context, feedback)
    results = {}
    worker = Thread(target=lambda: results.update(algorithm.runPrepared(values, context, feedback)))
    worker.start()
    worker.join()
    time.sleep(0.1)
    algorithm.postProcess(context, feedback)
    assert "UTM zone 44S" in context.getMapLayer(results["OUTPUT"]).crs().toWkt()
