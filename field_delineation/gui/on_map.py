"""What the review draws on the map, and the tool that draws a line there."""

from collections.abc import Sequence

from qgis.core import Qgis, QgsGeometry, QgsPointXY, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QFont, QKeyEvent
from qgis.PyQt.QtWidgets import QGraphicsItem, QGraphicsSimpleTextItem

from ..core.colours import DISTINCT

_FIELD = QColor("#ff00ff")


class Marks:
    """The field under review, and its neighbours in their colours and with their numbers."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        self.canvas = canvas
        self.items: list[QGraphicsItem] = []
        self.numbers: list[tuple[QGraphicsItem, QgsPointXY]] = []
        canvas.extentsChanged.connect(self._place_numbers)

    def show(
        self, layer: QgsVectorLayer, field: QgsGeometry, beside: Sequence[QgsGeometry]
    ) -> None:
        self.clear()
        if field.isEmpty():
            return
        settings, view = self.canvas.mapSettings(), field.boundingBox()
        view.grow(max(view.width(), view.height()) * 0.7)
        for number, (outline, name) in enumerate(zip(beside, DISTINCT, strict=False), 1):
            self._outline(layer, outline, QColor(name), 3)
            label = QGraphicsSimpleTextItem(str(number))
            label.setFont(QFont(label.font().family(), 20, QFont.Weight.Bold))
            label.setBrush(QColor(name))
            label.setPen(QColor("black"))
            self.canvas.scene().addItem(label)
            self.items.append(label)
            middle = outline.makeValid().clipped(view).pointOnSurface()
            spot = view.center() if middle.isEmpty() else middle.asPoint()
            self.numbers.append((label, settings.layerToMapCoordinates(layer, spot)))
        self._outline(layer, field, _FIELD, 4)
        self.canvas.setExtent(settings.layerExtentToOutputExtent(layer, view))
        self._place_numbers()
        self.canvas.refresh()

    def clear(self) -> None:
        for item in self.items:
            self.canvas.scene().removeItem(item)
        self.items, self.numbers = [], []

    def close(self) -> None:
        self.clear()
        self.canvas.extentsChanged.disconnect(self._place_numbers)

    def _outline(
        self, layer: QgsVectorLayer, outline: QgsGeometry, colour: QColor, width: int
    ) -> None:
        band = QgsRubberBand(self.canvas, Qgis.GeometryType.Polygon)
        band.setToGeometry(outline, layer)
        band.setStrokeColor(colour)
        band.setFillColor(QColor(0, 0, 0, 0))
        band.setWidth(width)
        self.items.append(band)

    def _place_numbers(self) -> None:
        for label, spot in self.numbers:
            pixel = self.canvas.getCoordinateTransform().transform(spot).toQPointF()
            label.setPos(pixel - label.boundingRect().center())


class LineTool(QgsMapTool):
    """Left clicks add points; a right click or Enter ends the line, and Escape drops it."""

    ended = pyqtSignal(list)
    """The points in the map's CRS; none if the line was dropped."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.points: list[QgsPointXY] = []
        self.band: QgsRubberBand | None = None

    def activate(self) -> None:
        super().activate()
        self.points, self.band = [], QgsRubberBand(self.canvas(), Qgis.GeometryType.Line)
        self.band.setColor(_FIELD)
        self.band.setWidth(2)

    def deactivate(self) -> None:
        if self.band is not None:
            self.canvas().scene().removeItem(self.band)
        self.band = None
        super().deactivate()

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if self.points and self.band is not None:
            self.band.setToGeometry(QgsGeometry.fromPolylineXY([*self.points, event.mapPoint()]))

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.points.append(event.mapPoint())
        elif event.button() == Qt.MouseButton.RightButton:
            self.ended.emit(self.points)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.ended.emit([] if event.key() == Qt.Key.Key_Escape else self.points)
