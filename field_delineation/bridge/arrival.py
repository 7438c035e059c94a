"""Gives a result its name, look and metadata as QGIS loads it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from qgis.core import (
    QgsDateTimeRange,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QTime

from ..core.errors import InputError
from ..core.text import tr
from .columns import described, position
from .looks import Styler

if TYPE_CHECKING:
    from ..core.raster import Raster

STACK_PROPERTY = "field_delineation/stack"
# Unless they are kept, Python drops its half of these objects before QGIS calls them.
_AWAITED: set["Arrival"] = set()


@dataclass(frozen=True)
class Origin:
    """What a run was made from."""

    steps: tuple[str, ...]
    """Each algorithm's name, over its settings."""
    stack: "Raster | str | None"


class Arrival(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, origin: Origin, styler: Styler | None) -> None:
        super().__init__()
        self.steps, self.styler = origin.steps, styler
        self.days: Sequence[date] = ()
        self.stack = ""
        if origin.stack:
            from ..core.stack.file import open_stack

            # An earlier step's stack may have been removed since.
            with suppress(InputError):
                stack = open_stack(origin.stack)
                self.days, self.stack = stack.days, stack.raster.path

    def attach(self, details: QgsProcessingContext.LayerDetails) -> None:
        if self.days:
            years = "–".join(dict.fromkeys(f"{day.year}" for day in (self.days[0], self.days[-1])))
            details.name = details.name if years in details.name else f"{details.name} {years}"
        details.setPostProcessor(self)
        _AWAITED.add(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        _AWAITED.discard(self)
        if self.styler:
            self.styler(layer)
        if self.stack:
            layer.setCustomProperty(STACK_PROPERTY, self.stack)
        season: Sequence = self.days
        if isinstance(layer, QgsVectorLayer):
            for name, (_, alias) in described().items():
                at = position(layer.fields(), name)
                if at >= 0 and not layer.attributeAlias(at):
                    layer.setFieldAlias(at, alias)
            season = season or _own_season(layer)
        self._describe(layer, season)
        layer.triggerRepaint()

    def _describe(self, layer: QgsMapLayer, season: Sequence[date]) -> None:
        metadata = layer.metadata()
        made = tr("Made with Field Delineation on {0}.").format(date.today())
        lines = [made]
        if season:
            lines.append(tr("Imagery from {0} to {1}.").format(season[0], season[-1]))
            ends = (QDateTime(QDate(day), QTime(0, 0)) for day in (season[0], season[-1]))
            extent = metadata.extent()
            extent.setTemporalExtents([QgsDateTimeRange(*ends)])
            metadata.setExtent(extent)
        if self.days:
            lines.append(tr("Dates: {0}").format(", ".join(map(str, self.days))))
        metadata.setTitle(layer.name())
        metadata.setAbstract("\n\n".join(["\n".join(lines), *self.steps]))
        metadata.setHistory([made])
        metadata.setCrs(layer.crs())
        layer.setMetadata(metadata)


def _own_season(layer: QgsVectorLayer) -> list[date]:
    first, last = (position(layer.fields(), name) for name in ("first_date", "last_date"))
    ends = layer.minimumValue(first), layer.maximumValue(last)
    known = all(isinstance(end, QDate) and end.isValid() for end in ends)
    return [end.toPyDate() for end in ends] if known else []
