"""Gives a result its name, look and metadata as QGIS loads it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from qgis.core import (
    QgsDateTimeRange,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QDate, QDateTime, QTime

from ..core.text import tr
from .columns import described, position
from .looks import Styler

STACK_PROPERTY = "field_delineation/stack"


@dataclass(frozen=True)
class Origin:
    """What a run was made from."""

    algorithm: str
    settings: Sequence[str]
    days: Sequence[date]
    stack: str | None


class Arrival(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, origin: Origin, styler: Styler | None) -> None:
        super().__init__()
        self.origin, self.styler = origin, styler

    def attach(self, details: QgsProcessingContext.LayerDetails) -> None:
        if days := self.origin.days:
            years = "–".join(dict.fromkeys(f"{day.year}" for day in (days[0], days[-1])))
            details.name = details.name if years in details.name else f"{details.name} {years}"
        details.setPostProcessor(self)
        # Without an owner, Python would drop its half of this object before QGIS calls it.
        sip.transferto(self, None)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        if self.styler:
            self.styler(layer)
        if self.origin.stack:
            layer.setCustomProperty(STACK_PROPERTY, self.origin.stack)
        season: Sequence = self.origin.days
        if isinstance(layer, QgsVectorLayer):
            for name, (_, alias) in described().items():
                at = position(layer.fields(), name)
                if at >= 0 and not layer.attributeAlias(at):
                    layer.setFieldAlias(at, alias)
            season = season or _own_season(layer)
        self._describe(layer, season)
        layer.triggerRepaint()

    def _describe(self, layer: QgsMapLayer, season: Sequence[date]) -> None:
        metadata, origin = layer.metadata(), self.origin
        made = tr("Made by Field Delineation with {0} on {1}.").format(
            origin.algorithm, date.today()
        )
        lines = [made]
        if season:
            lines.append(tr("Imagery from {0} to {1}.").format(season[0], season[-1]))
            ends = (QDateTime(QDate(day), QTime(0, 0)) for day in (season[0], season[-1]))
            extent = metadata.extent()
            extent.setTemporalExtents([QgsDateTimeRange(*ends)])
            metadata.setExtent(extent)
        if origin.days:
            lines.append(tr("Dates: {0}").format(", ".join(map(str, origin.days))))
        metadata.setTitle(layer.name())
        metadata.setAbstract("\n".join([*lines, *origin.settings]))
        metadata.setHistory([made])
        metadata.setCrs(layer.crs())
        layer.setMetadata(metadata)


def _own_season(layer: QgsVectorLayer) -> list[date]:
    first, last = (position(layer.fields(), name) for name in ("first_date", "last_date"))
    ends = layer.minimumValue(first), layer.maximumValue(last)
    known = all(isinstance(end, QDate) and end.isValid() for end in ends)
    return [end.toPyDate() for end in ends] if known else []
