"""Reads the curves for the review's plot, off the main thread."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from math import isnan, nan
from statistics import median

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsGeometry,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..bridge.columns import attributes_only, position
from ..bridge.pool import QtExecutor
from ..bridge.rasters import RasterSource
from ..core.errors import InputError
from .measures import as_polygons, profiles_in

_FIELDS_PER_CROP, _MOST_CROPS = 12, 8


@dataclass(frozen=True)
class Curves:
    name: str
    days: Sequence[date | None]
    values: Sequence[Sequence[float]]
    """For each outline; NaN where it was not clear."""


class Seasons(QObject):
    """Only the latest request is answered, so that a held key leaves no backlog."""

    fieldsRead = pyqtSignal(int, object)  # noqa: N815
    """The request's number, and `Curves` or a message."""
    cropsRead = pyqtSignal(object, dict)  # noqa: N815
    """The stack, and each crop's usual curve."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.latest, self._pool = 0, QtExecutor(1)

    def read_fields(
        self,
        outlines: Sequence[QgsGeometry],
        crs: QgsCoordinateReferenceSystem,
        stack: RasterSource,
    ) -> None:
        self.latest += 1
        self._pool.submit(partial(self._read_fields, self.latest, outlines, crs, stack))

    def read_crops(self, layer: QgsVectorLayer, stack: RasterSource) -> None:
        columns = [position(layer.fields(), name) for name in ("crop", "crop_prob")]
        if min(columns) >= 0:
            source = QgsVectorLayerFeatureSource(layer)
            self._pool.submit(partial(self._read_crops, source, columns, layer.crs(), stack))

    def close(self) -> None:
        self.latest = -1
        self._pool.shutdown()

    def _read_fields(
        self,
        number: int,
        outlines: Sequence[QgsGeometry],
        crs: QgsCoordinateReferenceSystem,
        stack: RasterSource,
    ) -> None:
        if number == self.latest:
            try:
                self.fieldsRead.emit(number, _curves(outlines, crs, stack))
            except InputError as error:
                self.fieldsRead.emit(number, str(error))

    def _read_crops(
        self,
        source: QgsVectorLayerFeatureSource,
        columns: list[int],
        crs: QgsCoordinateReferenceSystem,
        stack: RasterSource,
    ) -> None:
        """A crop's curve is the median of the fields that are most surely that crop."""
        found: dict[str, list[tuple[float, int]]] = {}
        for feature in source.getFeatures(attributes_only(columns)):
            crop, chance = map(feature.attribute, columns)
            if isinstance(crop, str) and isinstance(chance, float):
                found.setdefault(crop, []).append((chance, feature.id()))
        medians = {}
        for crop, _ in Counter({c: len(own) for c, own in found.items()}).most_common(_MOST_CROPS):
            if self.latest < 0:
                return
            ids = [fid for _, fid in sorted(found[crop])[-_FIELDS_PER_CROP:]]
            outlines = [f.geometry() for f in source.getFeatures(QgsFeatureRequest(ids))]
            by_date = zip(*_curves(outlines, crs, stack).values, strict=True)
            medians[crop] = [
                median([v for v in values if not isnan(v)] or [nan]) for values in by_date
            ]
        self.cropsRead.emit(stack, medians)


def _curves(
    outlines: Sequence[QgsGeometry], crs: QgsCoordinateReferenceSystem, stack: RasterSource
) -> Curves:
    series, profiles = profiles_in(as_polygons(outlines, crs), stack)
    # Of several layers, one is enough to tell seasons apart. Undated bands are one series.
    entries = series.by_layer()[0] if series.stack.days else list(range(len(series.entries)))
    name = series.entries[entries[0]].layer if series.stack.days else ""
    return Curves(
        name, [series.entries[i].day for i in entries], profiles.means()[:, entries].tolist()
    )
