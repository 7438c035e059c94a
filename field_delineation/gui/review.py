"""The review panel: steps through the doubtful fields, and carries out what is decided."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from qgis.core import Qgis, QgsPointXY, QgsVectorLayer
from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt import sip
from qgis.PyQt.QtGui import QColor, QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import QInputDialog

from ..bridge.columns import ACCEPTED, REJECTED
from ..bridge.rasters import RasterSource
from ..core.colours import DISTINCT, GREY, legend
from ..core.errors import InputError
from ..core.text import tr
from .edits import Edits
from .facts import classes_of, crop_of, facts_of, stack_of
from .form import ReviewForm
from .neighbours import neighbours
from .on_map import LineTool, Marks
from .plot import Line
from .queue import Queue, orders
from .seasons import Curves, Seasons


class ReviewPanel(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Review Fields"), iface.mainWindow())
        self.setObjectName("FieldDelineationReview")
        self.iface, self.canvas, self.form = iface, iface.mapCanvas(), ReviewForm()
        self.setWidget(self.form)
        self.marks, self.tool, self.seasons = (
            Marks(self.canvas),
            LineTool(self.canvas),
            Seasons(self),
        )
        self.queue: Queue | None = None
        self._links: list[tuple] = []
        self._beside: list[int] = []
        self._curves: Curves | None = None
        self._crops: dict[str, list[float]] = {}
        self._edited: dict[int, int] = {}
        """The field that each step of the layer's undo stack was about."""
        self._earlier_tool = None
        active = iface.activeLayer()
        if (
            isinstance(active, QgsVectorLayer)
            and active.geometryType() == Qgis.GeometryType.Polygon
        ):
            self.form.fields.setLayer(active)
        self._connect()

    def _connect(self) -> None:
        form = self.form
        actions: dict[str, Callable[[], None]] = {
            "accept": partial(self._decide, ACCEPTED),
            "reject": partial(self._decide, REJECTED),
            "crop": self._correct_crop,
            "merge": partial(self._merge, 0),
            "split": self._start_split,
            "undo": lambda: self._layer.undoStack().undo(),
            "previous": lambda: self._step(Queue.back),
            "next": lambda: self._step(Queue.forward),
            "save": self._save,
        }
        for name, action in actions.items():
            form.buttons[name].clicked.connect(lambda _, action=action: self._attempt(action))
        form.neighbourChosen.connect(lambda number: self._attempt(partial(self._merge, number)))
        form.fields.layerChanged.connect(self._open_layer)
        form.stack.layerChanged.connect(self._open_stack)
        form.order.activated.connect(self._open_order)
        form.limit.valueChanged.connect(self._fill_queue)
        self.tool.ended.connect(lambda line: self._attempt(partial(self._split, line)))
        self.seasons.fieldsRead.connect(self._take_curves)
        self.seasons.cropsRead.connect(self._take_crops)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.queue is None:
            self._open_layer()
        self.form.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._let_go()

    def dispose(self) -> None:
        self._let_go()
        self.seasons.close()
        self.marks.close()
        sip.delete(self.tool)

    @property
    def _layer(self) -> QgsVectorLayer:
        return self.form.fields.currentLayer()

    @property
    def _stack(self) -> RasterSource | None:
        layer = self.form.stack.currentLayer()
        return None if layer is None or layer.providerType() != "gdal" else RasterSource.of(layer)

    @property
    def _current(self) -> int | None:
        return self.queue.current if self.queue else None

    def _let_go(self) -> None:
        for signal, slot in self._links:
            # The layer may be gone already.
            with suppress(RuntimeError, TypeError):
                signal.disconnect(slot)
        self._links, self.queue = [], None
        self.canvas.unsetMapTool(self.tool)
        self.marks.clear()

    def _open_layer(self) -> None:
        self._let_go()
        layer, form = self._layer, self.form
        form.order.clear()
        if layer is None or not self.isVisible():
            return self._show()
        self._links = [
            (layer.afterCommitChanges, self._fill_queue),
            (layer.afterRollBack, self._fill_queue),
            (layer.undoStack().indexChanged, self._follow_undo),
            (layer.willBeDeleted, self._let_go),
        ]
        for signal, slot in self._links:
            signal.connect(slot)
        for column, (label, limit) in orders(layer).items():
            form.order.addItem(label, (column, limit))
        form.stack.blockSignals(True)
        form.stack.setLayer(stack_of(layer))
        form.stack.blockSignals(False)
        self._open_order()
        self._read_crops()

    def _open_stack(self) -> None:
        self._show()
        self._read_crops()

    def _read_crops(self) -> None:
        self._crops = {}
        if self.queue and (stack := self._stack):
            self.seasons.read_crops(self._layer, stack)

    def _open_order(self) -> None:
        self.form.limit.blockSignals(True)
        self.form.limit.setValue((self.form.order.currentData() or (None, 1))[1])
        self.form.limit.blockSignals(False)
        self._fill_queue()

    def _fill_queue(self) -> None:
        if self._links:
            column, before = (self.form.order.currentData() or (None,))[0], self._current
            self.queue, self._edited = Queue(self._layer, column, self.form.limit.value()), {}
            if before is not None and self.sender() is self._layer:
                self.queue.return_to(before)
        self._show()

    def _follow_undo(self, steps: int) -> None:
        if self.queue and steps in self._edited:
            self.queue.return_to(self._edited[steps])
        self._show()

    def _show(self) -> None:
        form, queue, self._curves = self.form, self.queue, None
        feature = (
            queue.layer.getFeature(queue.current) if queue and queue.current is not None else None
        )
        shown = feature is not None and feature.isValid()
        for name, button in form.buttons.items():
            button.setEnabled(
                shown or (queue is not None and name in ("undo", "previous", "next", "save"))
            )
        form.plot.say("" if self._stack or not shown else tr("Choose a stack to see the season."))
        self.seasons.latest += 1
        if not (queue and feature and shown):
            self.marks.clear()
            form.facts.clear()
            form.place.setText(
                tr("No doubtful field is left.") if queue else tr("Add a layer of fields.")
            )
            return
        beside = neighbours(queue.layer, feature)
        self._beside, outlines = [f.id() for f in beside], [f.geometry() for f in beside]
        form.place.setText(tr("Doubtful field {0:,} of {1:,}").format(queue.at + 1, len(queue.ids)))
        form.facts.setText(facts_of(feature))
        self.marks.show(queue.layer, feature.geometry(), outlines)
        if stack := self._stack:
            self.seasons.read_fields([feature.geometry(), *outlines], queue.layer.crs(), stack)

    def _take_curves(self, number: int, curves: Curves | str) -> None:
        if number == self.seasons.latest and isinstance(curves, str):
            self.form.plot.say(curves)
        elif number == self.seasons.latest and isinstance(curves, Curves):
            self._curves = curves
            self._plot()

    def _take_crops(self, stack: RasterSource, crops: dict[str, list[float]]) -> None:
        self._crops = crops if stack == self._stack else self._crops
        self._plot()

    def _plot(self) -> None:
        if not (self.queue and self._curves):
            return
        own, *beside = self._curves.values
        colours = dict(legend(classes_of(self._layer))) if self._crops else {}
        lines = [
            Line(n, v, QColor(colours.get(n, GREY)), 1.5, True) for n, v in self._crops.items()
        ]
        lines += [Line(str(i + 1), v, QColor(DISTINCT[i]), 1.5) for i, v in enumerate(beside)]
        lines.append(Line(tr("field"), own, self.palette().text().color(), 3))
        self.form.plot.draw(self._curves.name, self._curves.days, lines)

    def _attempt(self, action: Callable[[], None]) -> None:
        self.form.message.clear()
        try:
            action()
        except InputError as error:
            self.form.message.setText(str(error))

    def _step(self, move: Callable[[Queue], None]) -> None:
        if self.queue:
            move(self.queue)
            self._show()

    def _edit(self, change: Callable[[Edits, int], list[int] | None], moves_on: bool) -> None:
        if not self.queue or (fid := self._current) is None:
            return
        # QGIS's own undo acts on the active layer.
        self.iface.setActiveLayer(self._layer)
        steps = self._layer.undoStack().index()
        self._edited = {step: about for step, about in self._edited.items() if step < steps}
        self.queue.follow_with(change(Edits(self._layer, self._stack), fid) or [])
        self._edited[steps] = fid
        self._step(Queue.forward if moves_on else lambda _: None)

    def _decide(self, decision: str) -> None:
        self._edit(lambda edits, fid: edits.decide(fid, decision), moves_on=True)

    def _merge(self, number: int) -> None:
        if number >= len(self._beside):
            raise InputError(tr("This field has no neighbour {0}.").format(number + 1))
        self._edit(lambda edits, fid: edits.merge(fid, self._beside[number]), moves_on=False)

    def _correct_crop(self) -> None:
        classes, now = classes_of(self._layer), crop_of(self._layer.getFeature(self._current))
        start = classes.index(now) if now in classes else 0
        crop, chosen = QInputDialog.getItem(self, tr("Correct crop"), tr("Crop"), classes, start)
        if chosen and crop.strip():
            self._edit(lambda edits, fid: edits.correct_crop(fid, crop.strip()), moves_on=True)

    def _start_split(self) -> None:
        if self.canvas.mapTool() is not self.tool:
            self._earlier_tool = self.canvas.mapTool()
        self.canvas.setMapTool(self.tool)
        self.canvas.setFocus()
        self.form.message.setText(
            tr("Click a line across the field, and end it with a right click.")
        )

    def _split(self, line: list[QgsPointXY]) -> None:
        self.canvas.unsetMapTool(self.tool)
        if self._earlier_tool is not None and not sip.isdeleted(self._earlier_tool):
            self.canvas.setMapTool(self._earlier_tool)
        self.form.setFocus()
        points = [self.canvas.mapSettings().mapToLayerCoordinates(self._layer, p) for p in line]
        if points:
            self._edit(lambda edits, fid: edits.split(fid, points), moves_on=False)

    def _save(self) -> None:
        layer = self._layer
        if layer.isEditable() and not layer.commitChanges():
            raise InputError("\n".join(layer.commitErrors()))
        if layer.isTemporary() or layer.providerType() == "memory":
            raise InputError(tr("This layer is temporary. Make it permanent to go on another day."))
