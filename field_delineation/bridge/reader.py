"""The one reader of vector layers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
import shapely
from qgis.core import (
    NULL,
    Qgis,
    QgsFeature,
    QgsFeatureRequest,
    QgsFields,
    QgsGeometry,
    QgsProcessingFeatureSource,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDate

from ..core.errors import InputError
from ..core.polygons import Polygons
from ..core.progress import Progress
from ..core.text import tr
from ..core.work import Work
from .columns import REJECTED, REVIEW, attributes_only, position
from .crs import crs_text

_AT_ONCE = 1000
_FLAT = (Qgis.WkbType.Polygon, Qgis.WkbType.MultiPolygon)
_UNCHECKED = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks


@dataclass(frozen=True)
class Layer:
    """A layer's polygons. Its attributes stay in the source until they are needed."""

    source: QgsProcessingFeatureSource
    polygons: Polygons
    ids: np.ndarray
    confidence: np.ndarray
    """NaN where a feature has none."""
    review: np.ndarray
    """What was decided in review, or an empty text."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def name(self) -> str:
        return str(self.source.sourceName())

    @property
    def columns(self) -> QgsFields:
        return self.source.fields()

    def rows(self, which: np.ndarray, columns: list[int]) -> Iterator[tuple[int, list]]:
        """Yield the place in `which` and the values of some features, in the source's order."""
        places = dict(zip(self.ids[which].tolist(), range(len(which)), strict=True))
        if not columns:
            yield from ((place, []) for place in places.values())
            return
        for feature in self.source.getFeatures(attributes_only(columns), _UNCHECKED):
            if (place := places.pop(feature.id(), None)) is not None:
                row = feature.attributes()
                yield place, [row[column] for column in columns]
        if places:
            raise InputError(
                tr("The layer '{0}' changed while it was read. Run this again.").format(self.name)
            )

    def values(self, column: str) -> list:
        at = self.columns.lookupField(column)
        if at < 0:
            raise InputError(
                tr("The layer '{0}' has no column '{1}'. It has: {2}.").format(
                    self.name, column, ", ".join(self.columns.names())
                )
            )
        return self._values([at])[0]

    def ours(self, columns: Iterable[str]) -> dict[str, list]:
        """Return those of some of the plugin's own columns that the layer has."""
        found = {name: at for name in columns if (at := position(self.columns, name)) >= 0}
        return dict(zip(found, self._values([*found.values()]), strict=True))

    def _values(self, columns: list[int]) -> list[list]:
        table = [[None] * len(self) for _ in columns]
        for place, row in self.rows(np.arange(len(self)), columns):
            for values, value in zip(table, row, strict=True):
                values[place] = plain(value)
        return table


def read_polygons(
    source: QgsProcessingFeatureSource,
    progress: Progress,
    or_points: bool = False,
    with_rejected: bool = False,
) -> Layer:
    """Read all features, repairing their geometry where QGIS would stop at it."""
    name, crs = source.sourceName(), _checked_crs(source, or_points)
    points = QgsWkbTypes.geometryType(source.wkbType()) == Qgis.GeometryType.Point
    sure, review = (position(source.fields(), column) for column in ("confidence", REVIEW))
    request = QgsFeatureRequest().setSubsetOfAttributes([at for at in (sure, review) if at >= 0])
    features, total = source.getFeatures(request, _UNCHECKED), source.featureCount()
    parts: list[tuple] = []
    work, parsed = Work.on(None, progress), []
    while batch := list(islice(features, _AT_ONCE)):
        progress.advance(min(len(parts) * _AT_ONCE / max(total, 1), 1))
        stored = [flat_wkb(feature.geometry()) for feature in batch]
        parsed.append(work.executor.submit(from_wkb, stored, None if points else crs))
        numbers = [v if isinstance(v, int | float) else np.nan for v in _column(batch, sure)]
        said = np.array([v if isinstance(v, str) else "" for v in _column(batch, review)], object)
        parts.append(([f.id() for f in batch], numbers, said))
    if not parts:
        raise InputError(
            tr("The layer '{0}' is empty, or none of its features is selected.").format(name)
        )
    ids, confidence, decided = map(np.concatenate, zip(*parts, strict=True))
    shapes = np.concatenate([part.result() for part in parsed])
    rejected = decided == REJECTED
    if rejected.any() and not with_rejected:
        progress.info(
            tr("Left out of '{0}', as rejected in review: {1:,}").format(name, rejected.sum())
        )
        if rejected.all():
            raise InputError(tr("All of '{0}' was rejected in review.").format(name))
        columns = shapes, ids, confidence, decided
        shapes, ids, confidence, decided = [column[~rejected] for column in columns]
    if (empty := shapely.is_empty(shapes)).all():
        raise InputError(tr("The layer '{0}' has no polygon with an area.").format(name))
    if empty.any():
        progress.warn(tr("{0} features of '{1}' have no area.").format(empty.sum(), name))
    return Layer(source, Polygons(shapes, crs), ids, confidence, decided)


def from_wkb(stored: list[bytes | None], repair_in: str | None) -> np.ndarray:
    shapes = shapely.from_wkb(np.array(stored, object), on_invalid="ignore")
    return Polygons.repaired(shapes, repair_in).geometries if repair_in else shapes


def _checked_crs(source: QgsProcessingFeatureSource, or_points: bool) -> str:
    name, crs = source.sourceName(), crs_text(source.sourceCrs())
    faults = {
        Qgis.GeometryType.Point: tr("The layer '{0}' holds points, but polygons are needed."),
        Qgis.GeometryType.Line: tr("The layer '{0}' holds lines, but polygons are needed."),
        Qgis.GeometryType.Null: tr("The layer '{0}' holds no geometry, but polygons are needed."),
    }
    kind = QgsWkbTypes.geometryType(source.wkbType())
    if (
        kind in faults
        and source.featureCount()
        and not (or_points and kind == Qgis.GeometryType.Point)
    ):
        raise InputError(faults[kind].format(name))
    if crs is None and source.featureCount():
        raise InputError(
            tr("The layer '{0}' has no CRS. Give it its true one with Assign Projection.").format(
                name
            )
        )
    return crs or ""


def flat_wkb(geometry: QgsGeometry) -> bytes | None:
    if geometry.wkbType() not in _FLAT and not geometry.isNull():
        geometry.convertToStraightSegment()
        geometry.get().dropZValue()
        geometry.get().dropMValue()
    return geometry.asWkb().data() or None


def _column(features: list[QgsFeature], at: int) -> list:
    return [feature.attribute(at) for feature in features] if at >= 0 else [None] * len(features)


def read_codes(source: QgsProcessingFeatureSource) -> dict[object, object]:
    """Return a table's second column by its first, passing over a GeoPackage's key."""
    columns = [i for i, name in enumerate(source.fields().names()) if name.lower() != "fid"]
    if len(columns) < 2:
        raise InputError(
            tr("The table '{0}' needs two columns: codes, then classes.").format(
                source.sourceName()
            )
        )
    rows = (feature.attributes() for feature in source.getFeatures(QgsFeatureRequest(), _UNCHECKED))
    return {plain(row[columns[0]]): plain(row[columns[1]]) for row in rows}


def plain(value: Any) -> Any:
    """Return a value of an attribute table as Python's own."""
    if isinstance(value, QDate):
        return value.toPyDate() if value.isValid() else None
    return None if value == NULL else value
