"""Training and classifying in QGIS."""

import csv
import json

import pytest
import rasterio
import shapely
from qgis.core import QgsProcessingException, QgsRasterLayer

from scripts.vectors import read_layer, write_layer

from .crop_fixtures import farmland
from .helpers import UTM, Feedback, box, process


@pytest.fixture
def surveyed(qgis, tmp_path):
    land = farmland(tmp_path / "s.tif", across=4)
    names = [{"wheat": "<b>x</b>", "barley": "=1+1"}.get(crop, crop) for crop in land.crops]
    return land, names, write_layer(tmp_path / "survey.gpkg", land.shapes, UTM, crop=names)


def test_a_model_is_trained_saved_and_applied(surveyed, tmp_path):
    land, names, survey = surveyed
    trained = process(
        "traincerealmodel",
        INPUT=land.path,
        TRAINING=survey,
        CLASS_FIELD="crop",
        MODEL=tmp_path / "m.onnx",
    )
    assert min(trained["ACCURACY"], trained["MACRO_F1"], trained["KAPPA"]) > 0.8
    zones = write_layer(tmp_path / "z.gpkg", [box(0, 0, 320, 320)], UTM, name=["Gharb"])
    points = write_layer(tmp_path / "p.geojson", shapely.centroid(land.shapes), UTM, crop=names)
    outputs = {
        "OUTPUT": tmp_path / "c.tif",
        "OUTPUT_FIELDS": "memory:",
        "AREAS": tmp_path / "a.csv",
        "REPORT": tmp_path / "r.html",
    }
    layers = {
        "FIELDS": survey,
        "ZONES": zones,
        "ZONE_FIELD": "name",
        "REFERENCE": points,
        "RANDOM_SAMPLE": True,
    }
    results = process(
        "classifycereals", INPUT=land.path, MODEL=trained["MODEL"], **layers, **outputs
    )
    assert results["ACCURACY"] == 1
    assert [(f["crop"], f["crop_input"]) for f in results["OUTPUT_FIELDS"].getFeatures()] == list(
        zip(names, names, strict=True)
    )
    layer = QgsRasterLayer(results["OUTPUT"])
    assert {"<b>x</b>", "=1+1", "oats", "unknown"} <= {
        entry.label for entry in layer.renderer().classes()
    }
    with (tmp_path / "a.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["zone"] == "Gharb"]
    assert [row["crop"] for row in rows] == [
        "<b>x</b>",
        "'=1+1",
        "oats",
        "unknown",
        "unseen",
        "masked",
    ]
    assert sum(float(row["mapped_ha"]) for row in rows) == pytest.approx(10.24)
    page = (tmp_path / "r.html").read_text()
    assert "<b>x</b>" not in page
    assert all(text in page for text in ("&lt;b&gt;x&lt;/b&gt;", "Error-adjusted", "<svg", "Kappa"))
    assert "http" not in page


def test_training_on_the_way_with_a_table_of_codes(surveyed, tmp_path):
    land, _, _ = surveyed
    codes = [{"wheat": 233, "barley": 235}.get(crop, 7) for crop in land.crops]
    survey = write_layer(tmp_path / "codes.gpkg", land.shapes, UTM, gewascode=codes)
    (tmp_path / "table.csv").write_text("code,class\n233,tarwe\n235,gerst\n*,overig\n")
    inputs = {
        "INPUT": land.path,
        "TRAINING": survey,
        "CLASS_FIELD": "gewascode",
        "CLASS_TABLE": tmp_path / "table.csv",
    }
    areas = process("classifycereals", **inputs, OUTPUT=tmp_path / "c.tif", AREAS="memory:")[
        "AREAS"
    ]
    assert [feature["crop"] for feature in areas.getFeatures()][:3] == ["gerst", "overig", "tarwe"]
    assert not areas.isSpatial()


def test_cancelling_leaves_no_model(surveyed, tmp_path):
    land, _, survey = surveyed
    feedback = Feedback()
    feedback.progressChanged.connect(lambda done: feedback.cancel() if done > 20 else None)
    inputs = {"INPUT": land.path, "TRAINING": survey, "CLASS_FIELD": "crop", "METHOD": 1}
    assert process("traincerealmodel", feedback, **inputs, MODEL=tmp_path / "m.onnx") == {}
    assert not (tmp_path / "m.onnx").exists()


def test_what_is_missing_is_named(surveyed, tmp_path):
    land, _, survey = surveyed
    with pytest.raises(QgsProcessingException, match="either a model, or a survey"):
        process("classifycereals", INPUT=land.path, OUTPUT=tmp_path / "c.tif")
    with pytest.raises(QgsProcessingException, match="no column 'gewas'. It has: fid, crop"):
        process(
            "traincerealmodel",
            INPUT=land.path,
            TRAINING=survey,
            CLASS_FIELD="gewas",
            MODEL=tmp_path / "m.onnx",
        )
    with pytest.raises(QgsProcessingException, match="also an input"):
        process(
            "traincerealmodel", INPUT=land.path, TRAINING=survey, CLASS_FIELD="crop", MODEL=survey
        )


def test_real_files_to_a_crop_map_and_report(data, qgis_process, tmp_path):
    survey, stack = data / "flanders" / "crops_2019.gpkg", tmp_path / "s.tif"
    qgis_process.run("buildtemporalstack", FOLDER=data / "flanders" / "scenes", OUTPUT=stack)
    outputs = {
        "OUTPUT": tmp_path / "c.tif",
        "OUTPUT_FIELDS": tmp_path / "f.gpkg",
        "REPORT": tmp_path / "r.html",
    }
    results = qgis_process.run(
        "classifycereals",
        INPUT=stack,
        TRAINING=survey,
        CLASS_FIELD="crop_code",
        FIELDS=survey,
        **outputs,
    )
    assert any("Too few separate fields" in line for line in results["log"])
    rows = read_layer(tmp_path / "f.gpkg")[1]
    assert sum(row["crop"] == str(row["crop_code"]) for row in rows) >= 17
    with rasterio.open(tmp_path / "c.tif") as file:
        assert len(json.loads(file.tags()["CLASSES"])) == 8
        assert file.read(1).all()
    page = (tmp_path / "r.html").read_text()
    assert all(
        f"<td>{name}</td>" in page
        for name in ("Auto", "CerealNet", "Random forest", "SVM", "CNN", "LSTM")
    )


def test_corrected_crops_count_and_rejected_fields_stay_out(qgis, tmp_path):
    land = farmland(tmp_path / "s.tif", across=4)
    survey = write_layer(tmp_path / "survey.gpkg", land.shapes, UTM, kind=land.crops)
    wheat = [i for i, crop in enumerate(land.crops) if crop == "wheat"][:3]
    columns = {"review": ["accepted", "accepted", "rejected"], "crop_fixed": ["Oats", "hemp", ""]}
    reviewed = write_layer(
        tmp_path / "f.gpkg",
        shapely.buffer(land.shapes[wheat], 2, join_style="mitre"),
        UTM,
        **columns,
    )
    hectares = []
    for fields in (survey, reviewed):
        outputs = {"OUTPUT": tmp_path / "c.tif", "OUTPUT_FIELDS": "memory:", "AREAS": "memory:"}
        found = process(
            "classifycereals",
            INPUT=land.path,
            TRAINING=survey,
            CLASS_FIELD="kind",
            FIELDS=fields,
            UNKNOWN=False,
            **outputs,
        )
        hectares.append({row["crop"]: row["mapped_ha"] for row in found["AREAS"].getFeatures()})
    assert [field["crop"] for field in found["OUTPUT_FIELDS"].getFeatures()] == ["Oats", "hemp"]
    changes = [hectares[1][crop] - hectares[0][crop] for crop in ("wheat", "oats", "unknown")]
    assert changes == pytest.approx([-1.28, 0.64, 0.64], abs=0.01)
