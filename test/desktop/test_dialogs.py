"""The algorithms' dialogs and batches, and how their results arrive."""

import processing
import pytest
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from qgis import utils
from qgis.core import QgsApplication, QgsProject
from qgis.PyQt.QtWidgets import QApplication, QTextEdit

from scripts.vectors import write_layer

from ..crop_fixtures import farmland
from ..every_algorithm import inputs_of_each
from ..helpers import UTM
from ..server import Server
from .conftest import wait_for


@pytest.fixture(scope="module")
def land(tmp_path_factory):
    folder = tmp_path_factory.mktemp("land")
    made = farmland(folder / "stack.tif", across=4)
    made.survey_path = str(write_layer(folder / "survey.gpkg", made.shapes, UTM, kind=made.crops))
    return made


def run_dialog(algorithm, **values):
    """Press Run, and return the layers that arrived, by name."""
    before = set(QgsProject.instance().mapLayers())
    dialog = processing.createAlgorithmDialog(f"field_delineation:{algorithm}", values)
    dialog.show()
    dialog.runButton().click()
    wait_for(dialog.runButton().isEnabled)
    assert dialog.results(), log_of(dialog)
    dialog.close()
    layers = QgsProject.instance().mapLayers()
    return {layer.name(): layer for key, layer in layers.items() if key not in before}


def log_of(dialog):
    return "\n".join(text.toPlainText() for text in dialog.findChildren(QTextEdit))


def labels(layer):
    return [item.label() for item in layer.renderer().legendSymbolItems()]


def test_a_stack_and_its_fields_arrive_styled_named_and_described(land):
    arrived = run_dialog("areatofields", FOLDER=str(land.path.parent), DETAIL=0.6)
    stack, fields = arrived["Stack 2020–2021"], arrived["Fields 2020–2021"]
    shown = [stack.bandName(band) for band in stack.renderer().usesBands()]
    assert [name[-4:] for name in shown] == ["NDVI"] * 3
    assert len(set(shown)) == 3
    assert "Dates: 2020-12-01, 2020-12-26" in stack.metadata().abstract()
    assert labels(fields)[0] == "Confidence under 0.4"
    assert fields.attributeDisplayName(fields.fields().lookupField("area_ha")) == "Area (ha)"
    assert "Imagery from 2020-12-01 to 2021-07-14" in fields.metadata().abstract()
    assert "Detail (0 coarse, 1 fine): 0.6" in fields.metadata().abstract()


def test_a_file_arrives_like_a_temporary_layer(land, tmp_path):
    outputs = {"OUTPUT": str(tmp_path / "f.shp"), "BOUNDARY": str(tmp_path / "b.tif")}
    arrived = processing.runAndLoadResults(
        "field_delineation:segmentfields", {"INPUT": str(land.path), **outputs}
    )
    layers = {layer.source(): layer for layer in QgsProject.instance().mapLayers().values()}
    fields = layers[arrived["OUTPUT"]]
    assert fields.attributeDisplayName(2) == "Compactness"
    assert "Method: Boundary network" in fields.metadata().abstract()
    assert layers[arrived["BOUNDARY"]].renderer().type() == "singlebandpseudocolor"


def test_verdicts_arrive_in_their_colours(land):
    arrived = run_dialog("stacktovalidatedfields", INPUT=str(land.path), PARCELS=land.survey_path)
    assert "matched" in labels(arrived["Parcels with verdicts 2020–2021"])


def test_crops_have_one_legend_in_the_map_and_the_fields(land):
    survey = {"TRAINING": land.survey_path, "CLASS_FIELD": "kind"}
    arrived = run_dialog("fieldstocrops", INPUT=str(land.path), FIELDS=land.survey_path, **survey)
    in_map = {c.label: c.color.name() for c in arrived["Crops 2020–2021"].renderer().classes()}
    items = arrived["Fields with crops 2020–2021"].renderer().legendSymbolItems()[:-1]
    assert {item.label(): item.symbol().color().name() for item in items} == in_map
    assert list(in_map) == ["barley", "oats", "wheat", "unknown"]


def test_each_algorithm_runs_in_batch(land, tmp_path):
    with Server() as server:
        for name, (inputs, output, suffix) in inputs_of_each(land, server, tmp_path).items():
            targets = [tmp_path / f"{name}{row}.{suffix}" for row in range(2)]
            algorithm = QgsApplication.processingRegistry().createAlgorithmById(
                f"field_delineation:{name}"
            )
            dialog = BatchAlgorithmDialog(algorithm, utils.iface.mainWindow())
            rows = [{**inputs, output: str(target)} for target in targets]
            dialog.show()
            dialog.execute(rows)
            wait_for(dialog.runButton().isEnabled)
            assert all(target.exists() for target in targets), log_of(dialog)
            dialog.close()


def test_a_chain_opens_as_a_copy_in_the_model_designer():
    menu = utils.plugins["field_delineation"].menu.menu
    next(action for action in menu.actions() if action.menu()).menu().actions()[0].trigger()
    (designer,) = [
        w
        for w in QApplication.topLevelWidgets()
        if hasattr(w, "model") and w.inherits("QgsModelDesignerDialog")
    ]
    assert designer.model().validate() == (True, [])
    assert (len(designer.model().childAlgorithms()), designer.model().sourceFilePath()) == (3, "")
    designer.close()
