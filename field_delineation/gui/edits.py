"""What a review does to a layer. Each decision is one step in QGIS's edit buffer."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date

from qgis.core import (
    NULL,
    Qgis,
    QgsFeature,
    QgsGeometry,
    QgsPoint,
    QgsPointXY,
    QgsVectorLayer,
    QgsVectorLayerUtils,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDate

from ..bridge.columns import (
    ACCEPTED,
    CORRECTED_CROP,
    EDITED,
    REVIEW,
    our_column,
    position,
)
from ..bridge.looks import show_review
from ..bridge.rasters import RasterSource
from ..core.errors import InputError
from ..core.text import tr
from .measures import measured
from .neighbours import joined

# These were true of the old outline only.
_OUTDATED = ("confidence", "verdict", "iou", "cover", "crop_prob")


class Edits:
    def __init__(self, layer: QgsVectorLayer, stack: RasterSource | None) -> None:
        self.layer, self.stack = layer, stack

    def decide(self, fid: int, decision: str) -> None:
        with self._step(tr("Accept field") if decision == ACCEPTED else tr("Reject field")):
            self._set(fid, {REVIEW: decision})

    def correct_crop(self, fid: int, crop: str) -> None:
        with self._step(tr("Correct crop"), "crop", CORRECTED_CROP):
            self._set(
                fid, {REVIEW: ACCEPTED, "crop": crop, CORRECTED_CROP: crop, "crop_prob": None}
            )

    def merge(self, fid: int, other: int) -> None:
        """The joined field takes the place of the first, with the attributes of the larger."""
        own, neighbour = self.layer.getFeature(fid), self.layer.getFeature(other)
        outline = joined(self.layer, own, neighbour)
        if len(outline.asGeometryCollection()) > 1 and not self._takes_several:
            raise InputError(tr("These two fields do not meet, so they cannot be one polygon."))
        (values,) = self._renewed([outline])
        with self._step(tr("Merge fields")):
            if neighbour.geometry().area() > own.geometry().area():
                self._require(self.layer.changeAttributeValues(fid, self._inherited(neighbour)))
            self._require(self.layer.deleteFeature(other))
            self._reshape(fid, outline, values)

    def split(self, fid: int, line: Sequence[QgsPointXY]) -> list[int]:
        """Return the ids of the further parts. The largest part takes the place of the field."""
        feature = self.layer.getFeature(fid)
        rest = feature.geometry().makeValid()
        result, others, crossings = rest.splitGeometry(list(line), True)
        if result != Qgis.GeometryOperationResult.Success or not others:
            raise InputError(tr("The line has to cross the field from side to side."))
        parts = sorted([rest, *others], key=QgsGeometry.area, reverse=True)
        renewed, added = self._renewed(parts), []
        with self._step(tr("Split field")):
            self._reshape(fid, parts[0], renewed[0])
            for part, values in zip(parts[1:], renewed[1:], strict=True):
                row = self._inherited(feature) | self._placed(values)
                new = QgsVectorLayerUtils.createFeature(self.layer, self._typed(part), row)
                self._require(self.layer.addFeature(new))
                # The buffer counts its new features down from -1.
                added.append(min(self.layer.editBuffer().addedFeatures()))
            # The neighbours get the new corners too, so that shared sides stay exact.
            for point in crossings:
                self.layer.addTopologicalPoints(QgsPoint(point))
        return added

    @contextmanager
    def _step(self, name: str, *columns: str) -> Iterator[None]:
        layer = self.layer
        self._require(layer.isEditable() or layer.startEditing())
        layer.beginEditCommand(name)
        try:
            for column in (REVIEW, *columns):
                if position(layer.fields(), column) < 0:
                    self._require(layer.addAttribute(our_column(column)))
            yield
        except BaseException:
            layer.destroyEditCommand()
            raise
        layer.endEditCommand()
        show_review(layer)
        layer.triggerRepaint()

    def _require(self, done: bool) -> None:
        if not done:
            raise InputError(
                tr("The layer '{0}' cannot be edited. Save a copy as a GeoPackage.").format(
                    self.layer.name()
                )
            )

    def _renewed(self, outlines: list[QgsGeometry]) -> list[dict[str, object]]:
        """Return the values for new outlines, with new numbers, as these are other fields."""
        highest = self.layer.maximumValue(position(self.layer.fields(), "field_id"))
        first = int(highest) + 1 if isinstance(highest, int | float) else 1
        values = measured(outlines, self.layer.crs(), self.stack)
        blank = dict.fromkeys(_OUTDATED)
        return [{**blank, **v, "field_id": n, REVIEW: EDITED} for n, v in enumerate(values, first)]

    def _inherited(self, feature: QgsFeature) -> dict[int, object]:
        keys = self.layer.primaryKeyAttributes()
        return {at: value for at, value in enumerate(feature.attributes()) if at not in keys}

    def _reshape(self, fid: int, outline: QgsGeometry, values: Mapping[str, object]) -> None:
        self._require(self.layer.changeGeometry(fid, self._typed(outline)))
        self._set(fid, values)

    @property
    def _takes_several(self) -> bool:
        return bool(QgsWkbTypes.isMultiType(self.layer.wkbType()))

    def _typed(self, outline: QgsGeometry) -> QgsGeometry:
        return outline.coerceToType(self.layer.wkbType())[0]

    def _set(self, fid: int, values: Mapping[str, object]) -> None:
        self._require(self.layer.changeAttributeValues(fid, self._placed(values)))

    def _placed(self, values: Mapping[str, object]) -> dict[int, object]:
        """Return the values by column number, leaving out the columns that the layer lacks."""
        at = {position(self.layer.fields(), name): value for name, value in values.items()}
        return {
            column: NULL if value is None else QDate(value) if isinstance(value, date) else value
            for column, value in at.items()
            if column >= 0
        }
