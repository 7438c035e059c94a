"""The same steps through Python and through `qgis_process`, so that one test tries both."""

import pytest

from field_delineation.core import api, crops
from scripts.vectors import read_layer


class Python:
    refusal = api.InputError

    def __init__(self, folder):
        self.folder = folder

    def stack(self, images):
        return api.build_stack(images, self.folder / "built.tif").path

    def segment(self, raster):
        fields = api.segment_fields(raster)
        return fields, fields.attributes()["area_ha"]

    def merge(self, polygons, raster):
        merged = api.merge_segments(read_layer(polygons)[0], raster, 0.01)
        return merged, merged.attributes()["area_ha"]

    def quality(self, fields, parcels):
        return api.validate(read_layer(fields)[0], read_layer(parcels)[0]).figures["pq"]

    def classify(self, raster, model):
        crops.classify(raster, model, self.folder / "crops.tif")
        return self.folder / "crops.tif"


class Processing:
    refusal = RuntimeError

    def __init__(self, folder, qgis_process):
        self.folder, self.run = folder, qgis_process.run

    def stack(self, images):
        return self.run("buildtemporalstack", FOLDER=images, OUTPUT=self.folder / "built.tif")[
            "OUTPUT"
        ]

    def segment(self, raster):
        return self._fields("segmentfields", INPUT=raster)

    def merge(self, polygons, raster):
        return self._fields("mergesegments", INPUT=polygons, STACK=raster, THRESHOLD=0.01)

    def quality(self, fields, parcels):
        return self.run("validateagainstparcels", INPUT=fields, PARCELS=parcels)["PQ"]

    def classify(self, raster, model):
        return self.run(
            "classifycereals", INPUT=raster, MODEL=model, OUTPUT=self.folder / "crops.tif"
        )["OUTPUT"]

    def _fields(self, algorithm, **inputs):
        fields, rows = read_layer(
            self.run(algorithm, OUTPUT=self.folder / "out.gpkg", **inputs)["OUTPUT"]
        )
        return fields, [row["area_ha"] for row in rows]


@pytest.fixture(params=["python", "qgis_process"])
def door(request, tmp_path):
    if request.param == "python":
        return Python(tmp_path)
    return Processing(tmp_path, request.getfixturevalue("qgis_process"))
