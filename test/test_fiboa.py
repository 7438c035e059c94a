import json

import pytest
import shapely
from osgeo import gdal, ogr
from qgis.core import QgsProcessingException

from field_delineation.core.api import Polygons, export_fiboa, segment_fields
from scripts.vectors import write_layer

from .helpers import UTM, box, process

SCHEMAS = [
    "https://vecorel.org/specification/v0.1.0/schema.yaml",
    "https://fiboa.org/specification/v0.3.0/schema.yaml",
]


def test_geojson_has_what_the_specification_asks(qgis, season, tmp_path):
    fields = process("segmentfields", INPUT=season.stack, OUTPUT=tmp_path / "f.gpkg")["OUTPUT"]
    process("exportfiboa", INPUT=fields, OUTPUT=tmp_path / "Blé 2025.geojson")
    whole = json.loads((tmp_path / "Blé 2025.geojson").read_text("utf-8"))
    assert whole["schemas"] == {"Blé_2025": SCHEMAS}
    assert "crs" not in whole
    found = segment_fields(season.stack)
    columns = found.attributes()
    assert [feature["id"] for feature in whole["features"]] == [str(n) for n in columns["field_id"]]
    for i, feature in enumerate(whole["features"]):
        own, outline = feature["properties"], shapely.geometry.shape(feature["geometry"])
        assert not own.keys() & {*whole, "id", "fiboa_version", "determination_method"}
        assert (own["collection"], own["determination:method"]) == ("Blé_2025", "auto-imagery")
        assert own["determination:datetime"] == f"{columns['last_date'][i]}T00:00:00Z"
        assert own["metrics:area"] == pytest.approx(columns["area_ha"][i] * 10_000, abs=0.02)
        assert own["metrics:perimeter"] == pytest.approx(found.geometries[i].length, abs=0.01)
        assert outline.within(shapely.box(4.4, 52.3, 4.6, 52.4))
        assert outline.exterior.is_ccw
    export_fiboa(found, tmp_path / "python" / "Blé 2025.geojson")
    assert json.loads((tmp_path / "python" / "Blé 2025.geojson").read_text("utf-8")) == whole


def test_geoparquet_has_a_column_per_property_and_the_shared_values(qgis, tmp_path):
    shapes = [box(0, 0, 100, 100), None, box(200, 0, 400, 100)]
    fields = write_layer(
        tmp_path / "f.gpkg", shapes, UTM, field_id=[7, 7, 8], crop=["=blé", "", "rye"]
    )
    process("exportfiboa", INPUT=fields, COLLECTION="farm", OUTPUT=tmp_path / "f.parquet")
    with gdal.OpenEx(str(tmp_path / "f.parquet")) as file:
        layer = file.GetLayer()
        stored = {
            key: json.loads(layer.GetMetadataItem(key, "_PARQUET_METADATA_"))
            for key in ("geo", "collection")
        }
        types = {column.name: column.type for column in layer.schema}
        rows = [(f["id"], f["collection"], f["metrics:area"], f["crop"]) for f in layer]
        assert layer.GetExtent()[0] == pytest.approx(4.468, abs=0.001)
    assert stored["collection"]["schemas"] == {"farm": SCHEMAS}
    assert (stored["geo"]["version"], stored["geo"]["primary_column"]) == ("1.1.0", "geometry")
    assert types["determination:datetime"] == ogr.OFTDateTime
    assert rows == [("1", "farm", 10_000, "=blé"), ("3", "farm", 20_000, "rye")]


def test_a_field_across_180_degrees_is_cut_there(tmp_path):
    field = Polygons.repaired([shapely.box(819_000, 8_139_000, 821_000, 8_140_000)], "EPSG:32760")
    export_fiboa(field, tmp_path / "f.geojson")
    (feature,) = json.loads((tmp_path / "f.geojson").read_text())["features"]
    parts = shapely.geometry.shape(feature["geometry"]).geoms
    assert sorted(round(part.centroid.x) for part in parts) == [-180, 180]
    assert feature["properties"]["metrics:area"] == pytest.approx(2e6, 0.002)


def test_another_format_is_refused(qgis, season, tmp_path):
    with pytest.raises(QgsProcessingException, match="ends in .geojson or .parquet"):
        process("exportfiboa", INPUT=season.parcels, OUTPUT=tmp_path / "f.shp")
