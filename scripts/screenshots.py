"""Takes the manual's screenshots in the real QGIS window, on a simulated season.

Run it under a display, as `make docs` does.
"""

import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from PIL import Image
from qgis import utils
from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget, QToolBar, QWidget

from .desktop import run_in_desktop
from .package import NAME, ROOT
from .simulated import simulated_season, simulated_survey

IMAGES = ROOT / "docs" / "images"


def save(widget: QWidget, name: str) -> None:
    QTest.qWait(1500)
    utils.iface.mapCanvas().waitWhileRendering()
    utils.iface.messageBar().clearWidgets()
    QTest.qWait(200)
    widget.grab().save(str(path := IMAGES / f"{name}.png"))
    Image.open(path).convert("RGB").quantize(dither=Image.Dither.NONE).save(path, optimize=True)


def run(algorithm: str, picture: str = "", **values: object) -> dict[str, Any]:
    """Press Run in a dialog, and return the new layers by their names less the year."""
    import processing

    before = set(QgsProject.instance().mapLayers())
    dialog = processing.createAlgorithmDialog(f"{NAME}:{algorithm}", values)
    dialog.resize(860, 600)
    dialog.show()
    if picture:
        save(dialog, picture)
    dialog.runButton().click()
    end = time.monotonic() + 120
    while not dialog.results() and time.monotonic() < end:
        QTest.qWait(50)
    dialog.close()
    layers = QgsProject.instance().mapLayers()
    return {x.name().removesuffix(" 2025"): x for key, x in layers.items() if key not in before}


def show_only(*layers: Any) -> None:
    root = QgsProject.instance().layerTreeRoot()
    for node in root.findLayers():
        node.setItemVisibilityChecked(node.layer() in layers)
        node.setExpanded(node.layer() is layers[0])
    for dock in utils.iface.mainWindow().findChildren(QDockWidget):
        dock.setVisible(dock.objectName() == "Layers")
    # QGIS zooms to its first layer a moment after it arrives.
    QTest.qWait(500)
    utils.iface.setActiveLayer(layers[0])
    utils.iface.mapCanvas().setExtent(layers[0].extent().buffered(-500))
    utils.iface.mapCanvas().refresh()


def take_all() -> None:
    window, menu = utils.iface.mainWindow(), utils.plugins[NAME].menu
    window.resize(1250, 800)
    for bar in window.findChildren(QToolBar):
        bar.setVisible(
            bar.parent() is not window or bar.objectName() in ("mMapNavToolBar", "mPluginToolBar")
        )
    images, parcels = simulated_season(Path.cwd())
    made = run("areatofields", "chain", FOLDER=images.name)
    stack, fields = made["Stack"], made["Fields"]
    show_only(fields, stack)
    save(window, "fields")
    menu.open_review()
    window.resizeDocks([menu.panel], [380], Qt.Orientation.Horizontal)
    QTest.keyClicks(menu.panel.form, "n")
    save(window, "review")
    menu.panel.close()
    register = QgsProject.instance().addMapLayer(QgsVectorLayer(str(parcels), "Register"))
    judged = run("validateagainstparcels", "validate", INPUT=fields, PARCELS=register)
    show_only(judged["Parcels with verdicts"], fields)
    save(window, "verdicts")
    survey = QgsVectorLayer(str(simulated_survey(Path.cwd())), "Survey")
    QgsProject.instance().addMapLayer(survey)
    given = {"INPUT": stack, "TRAINING": survey, "CLASS_FIELD": "sown", "FIELDS": fields}
    show_only(run("fieldstocrops", "crop-chain", **given)["Fields with crops"])
    save(window, "crops")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        status, log = run_in_desktop(
            Path(folder), "scripts.screenshots", "take_all()", patience=100
        )
    sys.exit(log if status else 0)
