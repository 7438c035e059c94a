"""The review panel's widgets, and the keys that press them."""

from qgis.core import Qgis
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import QEvent, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ..core.text import tr
from .neighbours import MOST_NEIGHBOURS
from .plot import SeasonPlot

_ARROWS = {Qt.Key.Key_Left: Qt.Key.Key_P, Qt.Key.Key_Right: Qt.Key.Key_N}


class ReviewForm(QWidget):
    neighbourChosen = pyqtSignal(int)  # noqa: N815

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.fields, self.stack = QgsMapLayerComboBox(), QgsMapLayerComboBox()
        self.fields.setFilters(Qgis.LayerFilter.PolygonLayer)
        self.stack.setFilters(Qgis.LayerFilter.RasterLayer)
        self.stack.setExcludedProviders(["wms", "wcs", "arcgismapserver"])
        self.stack.setAllowEmptyLayer(True)
        self.order, self.limit = QComboBox(), QDoubleSpinBox()
        self.limit.setRange(0, 1.01)
        self.limit.setSingleStep(0.1)
        self.limit.setPrefix(tr("under") + " ")
        self.limit.setKeyboardTracking(False)
        self.place, self.facts, self.message = _label(), _label(), _label()
        self.place.setStyleSheet("font-weight: bold")
        self.plot = SeasonPlot()
        keys = {
            "accept": (Qt.Key.Key_A, tr("Accept")),
            "reject": (Qt.Key.Key_R, tr("Reject")),
            "crop": (Qt.Key.Key_C, tr("Crop…")),
            "merge": (Qt.Key.Key_M, tr("Merge")),
            "split": (Qt.Key.Key_S, tr("Split…")),
            "undo": (Qt.Key.Key_U, tr("Undo")),
            "previous": (Qt.Key.Key_P, tr("Previous")),
            "next": (Qt.Key.Key_N, tr("Next")),
            "save": (Qt.Key.Key_W, tr("Save")),
        }
        self.buttons = {
            name: QPushButton(f"{text} ({chr(key)})") for name, (key, text) in keys.items()
        }
        self._by_key = {key: self.buttons[name] for name, (key, _) in keys.items()}
        self.buttons["merge"].setToolTip(
            tr("With neighbour 1. Press another's number to take that one.")
        )
        self._lay_out()

    def _lay_out(self) -> None:
        choices, ordering, grid, whole = (
            QFormLayout(),
            QHBoxLayout(),
            QGridLayout(),
            QVBoxLayout(self),
        )
        ordering.addWidget(self.order, 1)
        ordering.addWidget(self.limit)
        choices.addRow(tr("Fields"), self.fields)
        choices.addRow(tr("Stack"), self.stack)
        choices.addRow(tr("Order"), ordering)
        for number, button in enumerate(self.buttons.values()):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.pressed.connect(self.setFocus)
            grid.addWidget(button, *divmod(number, 3))
        for box in (self.fields, self.stack, self.order):
            # Left with the focus, a list would take the next key for itself.
            box.activated.connect(lambda _: self.setFocus())
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
        whole.addLayout(choices)
        for widget in (self.place, self.facts, self.plot, self.message):
            whole.addWidget(widget)
        whole.addLayout(grid)

    def event(self, event: QEvent) -> bool:
        asked = event.type() == QEvent.Type.ShortcutOverride
        if not (asked or event.type() == QEvent.Type.KeyPress) or event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        ):
            return bool(super().event(event))
        button = self._by_key.get(_ARROWS.get(event.key(), event.key()))
        neighbour = event.key() - Qt.Key.Key_1
        if button is None and not 0 <= neighbour < MOST_NEIGHBOURS:
            return bool(super().event(event))
        # Accepting the override keeps QGIS's own shortcuts, such as S for snapping, off our keys.
        event.accept()
        if not asked and button is not None:
            button.click()
        elif not asked:
            self.neighbourChosen.emit(neighbour)
        return True


def _label() -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label
