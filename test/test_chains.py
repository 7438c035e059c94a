"""The ready chains, and each algorithm as a step of a model."""

import pytest
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
)

from field_delineation.chains import FILES, Chain
from field_delineation.core import text
from field_delineation.provider import ALGORITHMS
from scripts.vectors import read_layer, write_layer

from .crop_fixtures import farmland
from .every_algorithm import inputs_of_each
from .helpers import UTM, assert_coverage
from .services import EarthSearch


def test_area_and_season_to_fields(qgis_process, server, takes, tmp_path):
    box = takes[0].extent
    results = qgis_process.run(
        "areatofields",
        EXTENT=f"{box.west},{box.east},{box.south},{box.north} [{box.crs}]",
        START=takes[0].day,
        END=takes[-1].day,
        CATALOG_URL=EarthSearch(server, takes).catalogue().url,
        stack=tmp_path / "s.tif",
        fields=tmp_path / "f.gpkg",
    )
    fields, rows = read_layer(results["fields"])
    assert len(fields) > 10
    assert max(row["n_dates"] for row in rows) > 1
    assert_coverage(fields.geometries)


def test_stack_to_validated_fields(qgis_process, season, tmp_path):
    outputs = {
        name: tmp_path / f"{name}.gpkg"
        for name in ("fields_with_verdicts", "parcels_with_verdicts")
    }
    qgis_process.run(
        "stacktovalidatedfields",
        INPUT=season.stack,
        PARCELS=season.parcels,
        report=tmp_path / "r.html",
        **outputs,
    )
    verdicts = [row["verdict"] for row in read_layer(outputs["parcels_with_verdicts"])[1]]
    assert verdicts.count("matched") > 0.7 * (len(verdicts) - verdicts.count("too small"))
    assert "Panoptic quality" in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize(
    "chain",
    ["fieldstocrops", *(str(f) for f in FILES if "crops" in f.name)],
    ids=["listed", "file"],
)
def test_fields_and_survey_to_crops(chain, qgis_process, tmp_path):
    land = farmland(tmp_path / "s.tif", across=4)
    survey = write_layer(tmp_path / "survey.gpkg", land.shapes, UTM, kind=land.crops)
    results = qgis_process.run(
        chain,
        INPUT=land.path,
        TRAINING=survey,
        CLASS_FIELD="kind",
        FIELDS=survey,
        fields_with_crops=tmp_path / "f.gpkg",
        crops=tmp_path / "c.tif",
    )
    assert [row["crop"] for row in read_layer(results["fields_with_crops"])[1]] == land.crops


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_steps_of_a_chain_are_translated(qgis, monkeypatch, path):
    def steps():
        chain = Chain(path)
        return [step.description() for step in chain.childAlgorithms().values()]

    english = steps()
    monkeypatch.setattr(text, "_translate", str.upper)
    assert steps() == [name.upper() for name in english] != english


def test_every_algorithm_passes_on_temporary_outputs_in_a_model(
    qgis, qgis_process, server, tmp_path
):
    source, model = QgsProcessingModelChildParameterSource, QgsProcessingModelAlgorithm("all")
    given = inputs_of_each(farmland(tmp_path / "s.tif", across=4), server, tmp_path)
    assert set(given) == {algorithm.__name__.lower() for algorithm in ALGORITHMS}
    stack = "buildtemporalstack"
    fed_by = {
        "segmentfields": {"INPUT": stack},
        "mergesegments": {"INPUT": "segmentfields", "STACK": stack},
        "filterfields": {"INPUT": "mergesegments"},
        "tunesegmentation": {"INPUT": stack, "PARCELS": "downloadparcels"},
        "validateagainstparcels": {"INPUT": "tunesegmentation", "PARCELS": "filterfields"},
        "traincerealmodel": {"INPUT": stack},
        "classifycereals": {"MODEL": "traincerealmodel", "FIELDS": "validateagainstparcels"},
        "exportfiboa": {"INPUT": "classifycereals"},
    }
    passed_on = {name: output for name, (_, output, _) in given.items()} | {
        "classifycereals": "OUTPUT_FIELDS"
    }
    for name, (inputs, _, _) in given.items():
        child = QgsProcessingModelChildAlgorithm(f"field_delineation:{name}")
        child.setChildId(name)
        for parameter, value in inputs.items():
            child.addParameterSources(parameter, [source.fromStaticValue(value)])
        for parameter, step in fed_by.get(name, {}).items():
            child.addParameterSources(parameter, [source.fromChildOutput(step, passed_on[step])])
        model.addChildAlgorithm(child)
    result = QgsProcessingModelOutput("result", "result")
    result.setChildId("exportfiboa")
    result.setChildOutputName("OUTPUT")
    model.childAlgorithm("exportfiboa").setModelOutputs({"result": result})
    model.updateDestinationParameters()
    assert model.toFile(str(tmp_path / "all.model3"))
    qgis_process.run(str(tmp_path / "all.model3"), result=tmp_path / "f.geojson")
    assert {row["crop"] for row in read_layer(tmp_path / "f.geojson")[1]} >= {"wheat", "oats"}
