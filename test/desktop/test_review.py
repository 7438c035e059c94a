"""The review panel, worked with real keys and clicks."""

import numpy as np
import processing
import pytest
import shapely
from qgis import utils
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

from scripts.vectors import read_layer

from ..helpers import NORTH, UTM, WEST, assert_coverage, box, process, write_raster
from .conftest import wait_for

# Four hectares in a row. A hedge of 8 m parts the last from the third.
SHAPES = [box(0, 0, 100, 100), box(100, 0, 200, 100), box(200, 0, 300, 100), box(308, 0, 408, 100)]
CONFIDENCE = [0.5, 0.2, 0.9, 0.6]
COLUMNS = "field_id:int area_ha:double compactness:double confidence:double first_date:date"
COLUMNS += " last_date:date n_dates:int owner:string crop:string crop_prob:double"


class Desk:
    def __init__(self, iface, folder, suffix="gpkg", crs=UTM):
        self.iface, self.path = iface, folder / f"fields.{suffix}"
        values = np.array([[0.2, 0.3, 0.4, 0.5], [0.8, 0.7, 0.6, np.nan]]).repeat(11, 1)
        names = ["2025-04-01_NDVI", "2025-06-01_NDVI"]
        self.stack = write_raster(folder / "stack.tif", values[:, None].repeat(10, 1), names=names)
        iface.addRasterLayer(str(self.stack))
        # QGIS zooms to its first layer a moment later.
        QTest.qWait(30)
        draft = QgsVectorLayer(
            f"Polygon?crs={UTM}&field=" + COLUMNS.replace(" ", "&field="), "", "memory"
        )
        day = QDate(2020, 1, 1)
        rows = [
            [i + 1, 1.0, 0.79, sure, day, day, 9, "abcd"[i], ["wheat", "<b>x</b>"][i % 2], 0.9]
            for i, sure in enumerate(CONFIDENCE)
        ]
        draft.dataProvider().addFeatures(
            [feature(shape, row) for shape, row in zip(SHAPES, rows, strict=True)]
        )
        processing.run(
            "native:reprojectlayer", {"INPUT": draft, "TARGET_CRS": crs, "OUTPUT": str(self.path)}
        )
        self.open()

    def open(self):
        self.layer = self.iface.addVectorLayer(str(self.path), "", "ogr")
        menu = utils.plugins["field_delineation"].menu
        menu.review.trigger()
        self.panel, self.form = menu.panel, menu.panel.form
        self.form.order.setCurrentIndex(self.form.order.findText("Least confident first"))
        self.form.order.activated.emit(self.form.order.currentIndex())
        wait_for(self.form.hasFocus)

    def press(self, keys):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), key)

    def draw(self, *points):
        canvas = self.iface.mapCanvas()
        for (x, y), button in zip([*points, points[-1]], "LLR", strict=True):
            pixel = canvas.getCoordinateTransform().transform(QgsPointXY(WEST + x, NORTH - y))
            side = Qt.MouseButton.LeftButton if button == "L" else Qt.MouseButton.RightButton
            QTest.mouseClick(canvas.viewport(), side, pos=pixel.toQPointF().toPoint())

    @property
    def current(self):
        return self.layer.getFeature(self.panel.queue.current)

    def column(self, name):
        return [feature[name] or None for feature in self.layer.getFeatures()]


def feature(shape, row):
    made = QgsFeature()
    made.setGeometry(QgsGeometry.fromWkt(shape.wkt))
    made.setAttributes(row)
    return made


@pytest.fixture
def desk(iface, tmp_path):
    return Desk(iface, tmp_path)


def test_the_least_confident_come_first_and_are_zoomed_to(desk, iface):
    owners = []
    while desk.panel.queue.current is not None:
        owners.append(desk.current["owner"])
        assert iface.mapCanvas().extent().contains(desk.current.geometry().boundingBox())
        assert min(iface.mapCanvas().extent().width(), iface.mapCanvas().extent().height()) < 300
        desk.press("n")
    assert owners == ["b", "a", "d"]
    desk.press([Qt.Key.Key_Left])
    assert desk.form.place.text() == "Doubtful field 3 of 3"
    assert not desk.layer.isEditable()


def test_the_plot_has_the_field_its_neighbours_and_the_crops(desk):
    wait_for(lambda: len(desk.form.plot.lines) == 5)
    lines = {line.label: line.values for line in desk.form.plot.lines}
    assert set(lines) == {"field", "1", "2", "wheat", "<b>x</b>"}
    assert lines["field"] == pytest.approx([0.29, 0.71])
    assert lines["wheat"] == pytest.approx([0.29, 0.71])
    assert "<b>x</b>" in desk.form.facts.text()
    assert desk.form.facts.textFormat() == Qt.TextFormat.PlainText
    assert not desk.form.plot.grab().isNull()


def test_decisions_wait_in_the_edit_buffer_and_can_be_undone(desk):
    snapping = QgsProject.instance().snappingConfig().enabled()
    desk.press("ar")
    assert desk.column("review") == ["rejected", "accepted", None, None]
    assert "review" not in read_layer(desk.path)[1][0]
    desk.press("u")
    assert desk.current["owner"] == "a"
    QTest.keyClick(desk.form, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert desk.current["owner"] == "b"
    assert not desk.layer.isModified()
    desk.press(["s", Qt.Key.Key_Escape])
    assert QgsProject.instance().snappingConfig().enabled() == snapping
    assert desk.form.hasFocus()


def test_review_resumes_and_rejected_fields_stay_out_of_later_steps(desk, tmp_path):
    desk.press("arw")
    QgsProject.instance().removeMapLayer(desk.layer)
    desk.open()
    assert (desk.current["owner"], len(desk.panel.queue.ids)) == ("d", 1)
    merged = process("mergesegments", INPUT=desk.path, STACK=desk.stack, OUTPUT="memory:")["OUTPUT"]
    assert [feature["owner"] for feature in merged.getFeatures()] == ["b", "c", "d"]
    sifted = process(
        "filterfields", INPUT=desk.path, MIN_CONFIDENCE=0.3, OUTPUT="memory:", REJECTED="memory:"
    )
    assert [f["reason"] for f in sifted["REJECTED"].getFeatures()] == ["rejected in review"]
    exported = process("exportfiboa", INPUT=desk.path, OUTPUT=tmp_path / "f.geojson")["OUTPUT"]
    assert len(read_layer(exported)[0]) == 3


@pytest.mark.parametrize(("suffix", "crs"), [("gpkg", UTM), ("shp", UTM), ("gpkg", "EPSG:4326")])
def test_merging_renews_the_id_and_the_measures(suffix, crs, iface, tmp_path):
    desk = Desk(iface, tmp_path, suffix, crs)
    desk.press("2w")
    (row,) = [row for row in read_layer(desk.path)[1] if row["review"]]
    assert (row["field_id"], row["confidence"], row["n_dates"], row["review"]) == (
        5,
        None,
        2,
        "edited",
    )
    assert row["area_ha"] == pytest.approx(2, 0.002)
    assert row["compactness"[: 10 if suffix == "shp" else None]] == pytest.approx(0.698, abs=0.002)
    assert desk.layer.featureCount() == 3


def test_merging_takes_in_the_hedge_between(desk):
    desk.press("nnm")
    assert (desk.current["area_ha"], desk.current.geometry().isMultipart()) == (2.08, False)
    desk.press("u3")
    assert desk.layer.featureCount() == 4
    assert desk.form.message.text() == "This field has no neighbour 3."


def test_splitting_along_a_drawn_line(desk, iface):
    iface.mapCanvas().setDestinationCrs(QgsCoordinateReferenceSystem(UTM))
    desk.press("s")
    desk.draw((150, 50), (150, 60))
    assert "has to cross" in desk.form.message.text()
    desk.press("s")
    desk.draw((80, 30), (220, 30))
    assert desk.current["area_ha"] == pytest.approx(0.7, abs=0.02)
    desk.press("a")
    assert desk.current["area_ha"] == pytest.approx(0.3, abs=0.02)
    desk.press("rw")
    fields, rows = read_layer(desk.path)
    assert [(r["field_id"], r["owner"], r["review"]) for r in rows if r["review"]] == [
        (5, "b", "accepted"),
        (6, "b", "rejected"),
    ]
    assert shapely.area(fields.geometries).sum() == pytest.approx(40_000)
    assert_coverage(fields.geometries)


def test_correcting_the_crop(desk):
    def answer():
        QTest.keyClicks(QApplication.activeModalWidget().focusWidget(), "rye")
        QTest.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Return)

    QTimer.singleShot(200, answer)
    desk.press("c")
    assert desk.column("crop") == ["wheat", "rye", "wheat", "<b>x</b>"]
    assert desk.column("crop_fixed") == [None, "rye", None, None]
    assert desk.current["owner"] == "a"


def test_a_layer_that_cannot_be_edited_says_so(desk):
    desk.layer.setReadOnly(True)
    desk.press("a")
    assert "cannot be edited" in desk.form.message.text()


def test_removing_the_layer_or_closing_the_panel_clears_the_map(desk, iface):
    marked = len(iface.mapCanvas().scene().items())
    desk.panel.close()
    assert len(iface.mapCanvas().scene().items()) == marked - 5
    desk.panel.show()
    desk.press("a")
    desk.layer.rollBack()
    QgsProject.instance().removeMapLayer(desk.layer)
    assert len(iface.mapCanvas().scene().items()) == marked - 5
    assert desk.form.place.text() == "Add a layer of fields."
