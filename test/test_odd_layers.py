"""Vector layers and tables as people really save them, through `qgis_process`."""

import csv
import json
import shutil
import subprocess
import zipfile

import pytest
import shapely
from osgeo import ogr
from qgis.core import QgsProcessingException, QgsRasterLayer

from field_delineation.core.api import segment_fields
from scripts.headless import QgisProcess
from scripts.vectors import read_layer, reference, write_layer

from .crop_fixtures import farmland
from .helpers import UTM, box, flat, process, write_raster

FAR = box(90_000, 0, 90_200, 200)
UNTIDY = [
    box(0, 0, 100, 100).wkt,
    box(0, 0, 100, 100).wkt,
    shapely.force_3d(box(200, 0, 300, 100), 7).wkt,
    shapely.MultiPolygon([box(400, 0, 450, 100), box(500, 0, 550, 100)]).wkt,
    "POLYGON((600000 5799700, 600200 5799600, 600200 5799700, 600000 5799600, 600000 5799700))",
    "CURVEPOLYGON(CIRCULARSTRING(600300 5799600, 600412.84 5799600, 600300 5799600))",
    "POLYGON EMPTY",
    None,
]


@pytest.fixture
def untidy(tmp_path):
    """Each feature with an area has one hectare. The columns have our names, and a `fid`."""
    with ogr.GetDriverByName("GPKG").CreateDataSource(str(tmp_path / "untidy.gpkg")) as file:
        layer = file.CreateLayer("untidy", reference(UTM), options=["FID=key"])
        for name in ("fid", "Verdict", "area_ha", "propriétaire"):
            layer.CreateField(ogr.FieldDefn(name))
        for wkt in UNTIDY:
            feature = ogr.Feature(layer.GetLayerDefn())
            for at, value in enumerate(["same", "mine", "big", "Zoë"]):
                feature.SetField(at, value)
            feature.SetGeometry(wkt and ogr.CreateGeometryFromWkt(wkt))
            layer.CreateFeature(feature)
    return tmp_path / "untidy.gpkg"


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_untidy_features_keep_their_columns(suffix, untidy, qgis_process, tmp_path):
    stack = write_raster(tmp_path / "s.tif", flat(0.5, 60), names=["2025-06-01_NDVI"])
    merged = qgis_process.run(
        "mergesegments", INPUT=untidy, STACK=stack, OUTPUT=tmp_path / f"m.{suffix}"
    )
    rows = read_layer(merged["OUTPUT"])[1]
    assert [row["area_ha"] for row in rows] == pytest.approx([1] * 5 + [0] * 2, abs=0.001)
    judged = qgis_process.run(
        "validateagainstparcels",
        INPUT=merged["OUTPUT"],
        PARCELS=untidy,
        OUTPUT_PARCELS=tmp_path / f"v.{suffix}",
    )
    assert judged["PQ"] == pytest.approx(1)
    verdicts = read_layer(judged["OUTPUT_PARCELS"])[1]
    assert [row["verdict"] for row in verdicts] == [
        "matched",
        "duplicate",
        *["matched"] * 4,
        *["no area"] * 2,
    ]
    for row in (*rows, *verdicts):
        assert {"same", "mine", "big", "Zoë"} <= set(row.values())


@pytest.mark.parametrize(
    ("algorithm", "parameter", "cause"),
    [
        ("segmentfields", "MASK", "mask lies outside"),
        ("mergesegments", "INPUT", "None of the polygons"),
        ("validateagainstparcels", "PARCELS", "do not overlap"),
        ("tunesegmentation", "PARCELS", "there are 0"),
        ("classifycereals", "TRAINING", "No feature with a class"),
        ("classifycereals", "FIELDS", "fields lie outside"),
        ("classifycereals", "ZONES", "zones lie outside"),
    ],
)
def test_a_layer_that_lies_elsewhere_is_named(algorithm, parameter, cause, qgis, tmp_path):
    land = farmland(tmp_path / "s.tif", across=3)
    near = write_layer(tmp_path / "near.gpkg", land.shapes, UTM, kind=land.crops)
    far = write_layer(tmp_path / "elsewhere.gpkg", [FAR], UTM, kind=["oats"])
    given = {"INPUT": near if algorithm.startswith("validate") else land.path, "STACK": land.path}
    given |= {"TRAINING": near, "CLASS_FIELD": "kind", "OUTPUT": "TEMPORARY_OUTPUT", parameter: far}
    with pytest.raises(QgsProcessingException, match=f"{cause}.*'elsewhere'"):
        process(algorithm, **given)


def test_layers_of_the_wrong_kind_are_named(qgis_process, season, tmp_path):
    lines = write_layer(tmp_path / "roads.geojson", [shapely.LineString(FAR.exterior)], UTM)
    unplaced = write_layer(tmp_path / "unplaced.shp", [FAR], UTM)
    unplaced.with_suffix(".prj").unlink()
    empty = write_layer(tmp_path / "nothing.gpkg", [], UTM)
    for layer, message in [
        (lines, "'roads' holds lines"),
        (unplaced, "'unplaced' has no CRS"),
        (empty, "'nothing' is empty"),
    ]:
        with pytest.raises(RuntimeError, match=message):
            qgis_process.run("validateagainstparcels", INPUT=season.parcels, PARCELS=layer)


def test_a_web_map_is_named(qgis, server):
    tiles = QgsRasterLayer(f"type=xyz&url={server.url}/{{z}}/{{x}}/{{y}}.png", "Aerial", "wms")
    with pytest.raises(QgsProcessingException, match="'Aerial' is not a raster file"):
        process("segmentfields", INPUT=tiles, OUTPUT="memory:")


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_any_class_is_counted_and_stays_text(suffix, qgis_process, tmp_path):
    land = farmland(tmp_path / "s.tif", ("wheat", "barley", "oats", "beet"), across=6)
    names = {"wheat": "0", "barley": "blé dur", "oats": "شعير", "beet": "=1+1"}
    survey = write_layer(
        tmp_path / "survey.gpkg", land.shapes, UTM, kind=[names[c] for c in land.crops]
    )
    mask = write_layer(
        tmp_path / "mask.gpkg", land.shapes[[crop != "barley" for crop in land.crops]], UTM
    )
    table = qgis_process.run(
        "classifycereals",
        INPUT=land.path,
        TRAINING=survey,
        CLASS_FIELD="kind",
        MASK=mask,
        UNKNOWN=False,
        OUTPUT=tmp_path / "c.tif",
        AREAS=tmp_path / f"a.{suffix}",
    )["AREAS"]
    if suffix == "csv":
        with open(table, encoding="utf-8") as file:  # noqa: PTH123
            hectares = {row["crop"]: float(row["mapped_ha"]) for row in csv.DictReader(file)}
        hectares["=1+1"] = hectares.pop("'=1+1")
    else:
        assert b"<f>" not in zipfile.ZipFile(table).read("xl/worksheets/sheet1.xml")
        with ogr.Open(table) as file:
            hectares = {row["crop"]: row["mapped_ha"] for row in file.GetLayer()}
    assert [hectares[name] for name in names.values()] == pytest.approx(
        [5.76, 0, 5.76, 5.76], abs=0.02
    )


def test_odd_paths_and_a_decimal_comma(season, tmp_path):
    folder = tmp_path / 'Zoë\'s "été" 25'
    shutil.copytree(season.images, folder / "mes images")
    dutch = QgisProcess(tmp_path / "profiel é")
    dutch.configure(
        {"locale/overrideFlag": True, "locale/userLocale": "nl_NL", "locale/globalLocale": "nl_NL"}
    )
    if shutil.which("localedef"):
        subprocess.run(
            ["localedef", "-i", "nl_NL", "-f", "UTF-8", tmp_path / "nl_NL.UTF-8"], check=False
        )
    dutch.environment |= {"LOCPATH": str(tmp_path), "LC_ALL": "nl_NL.UTF-8"}
    made = dutch.run(
        "areatofields",
        FOLDER=folder / "mes images",
        DETAIL=0.5,
        stack=folder / "l'an.tif",
        fields=folder / "l'an.gpkg",
    )
    dutch.run(
        "filterfields",
        INPUT=made["fields"],
        MIN_AREA=0.5,
        OUTPUT=f'{made["fields"]}|layername=d\'un "x"',
    )
    dutch.run(
        "exportfiboa", INPUT=f'{made["fields"]}|layername=d\'un "x"', OUTPUT=folder / "ça.geojson"
    )
    areas = [
        f["properties"]["metrics:area"]
        for f in json.loads((folder / "ça.geojson").read_text("utf-8"))["features"]
    ]
    usual = shapely.area(segment_fields(season.stack).geometries)
    assert areas == pytest.approx(usual[usual >= 5000], abs=0.01)
