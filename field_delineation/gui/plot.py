"""Draws a field's season beside its neighbours' and the crops'."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import isnan

from qgis.PyQt.QtCore import QDate, QLocale, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QSizePolicy, QWidget


@dataclass(frozen=True)
class Line:
    label: str
    values: Sequence[float]
    colour: QColor
    width: float
    dashed: bool = False


class SeasonPlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.say("")

    def say(self, message: str) -> None:
        self.draw(message, [], [])

    def draw(self, title: str, days: Sequence[date | None], lines: Sequence[Line]) -> None:
        self.title, self.days, self.lines = title, days, lines
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            values = [value for line in self.lines for value in line.values if not isnan(value)]
            if values:
                self._paint_lines(painter, min(values), max(max(values), min(values) + 0.01))
            else:
                middle = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(8, 8, -8, -8), middle, self.title)

    def _paint_lines(self, painter: QPainter, low: float, high: float) -> None:
        text, row = self.fontMetrics(), self.fontMetrics().height()
        levels = [low + (high - low) * step / 3 for step in range(4)]
        marks = [f"{level:.2f}" if high - low < 20 else f"{level:.0f}" for level in levels]
        left = max(map(text.horizontalAdvance, marks)) + 10
        right = min(max(text.horizontalAdvance(line.label) for line in self.lines), 90) + 12
        area = QRectF(self.rect()).adjusted(left, 1.6 * row, -right, -1.5 * row)
        times = [day.toordinal() if day else i for i, day in enumerate(self.days)]
        across = [
            area.left() + area.width() * (t - times[0]) / max(times[-1] - times[0], 1)
            for t in times
        ]

        def height(value: float) -> float:
            return float(area.bottom() - area.height() * (value - low) / (high - low))

        painter.drawText(QPointF(4, row), self.title)
        for level, mark in zip(levels, marks, strict=True):
            painter.setPen(self.palette().midlight().color())
            painter.drawLine(
                QPointF(area.left(), height(level)), QPointF(area.right(), height(level))
            )
            painter.setPen(self.palette().text().color())
            painter.drawText(QPointF(4, height(level) + row / 4), mark)
        free_from = 0.0
        for number, (day, x) in enumerate(zip(self.days, across, strict=True), 1):
            name = QLocale().toString(QDate(day), "d MMM") if day else str(number)
            if (start := x - text.horizontalAdvance(name) / 2) >= free_from:
                painter.drawText(QPointF(start, area.bottom() + 1.2 * row), name)
                free_from = start + text.horizontalAdvance(name) + 10
        ends = []
        for line in self.lines:
            seen = zip(across, line.values, strict=True)
            points = QPolygonF([QPointF(x, height(value)) for x, value in seen if not isnan(value)])
            style = Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine
            painter.setPen(QPen(line.colour, line.width, style))
            painter.drawPolyline(points)
            if not line.dashed:
                painter.setPen(QPen(line.colour, line.width + 3, cap=Qt.PenCapStyle.RoundCap))
                painter.drawPoints(points)
            if line.label and not points.isEmpty():
                ends.append((points.last().y(), line))
        free_from = 0.0
        for place, (y, line) in enumerate(sorted(ends, key=lambda end: end[0])):
            free_from = min(
                max(y + row / 4, free_from + 0.8 * row),
                area.bottom() - 0.8 * row * (len(ends) - place - 2),
            )
            painter.setPen(line.colour.darker(135))
            label = text.elidedText(line.label, Qt.TextElideMode.ElideRight, right - 8)
            painter.drawText(QPointF(area.right() + 7, free_from), label)
