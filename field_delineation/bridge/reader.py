"""The one reader of vector layers."""

from dataclasses import dataclass

import numpy as np
import shapely
from qgis.core import (
    NULL,
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsFields,
    QgsProcessingFeatureSource,
    QgsWkbTypes,
)

from ..core.errors import InputError
from ..core.polygons import Polygons
from ..core.progress import Progress
from .crs import crs_text


@dataclass(frozen=True)
class Layer:
    name: str
    polygons: Polygons
    crs: QgsCoordinateReferenceSystem
    columns: QgsFields
    rows: list[list]

    def values(self, column: str) -> list:
        at = self.columns.lookupField(column)
        if at < 0:
            raise InputError(
                f"The layer '{self.name}' has no column '{column}'. It has: "
                f"{', '.join(self.columns.names())}."
            )
        return [_plain(row[at]) for row in self.rows]

    def numbers(self, column: str) -> np.ndarray:
        """Return a column, with NaN for all that is not a number."""
        at = self.columns.lookupField(column)
        values = (row[at] if at >= 0 else None for row in self.rows)
        return np.array(
            [value if isinstance(value, int | float) else np.nan for value in values], float
        )


def read_polygons(
    source: QgsProcessingFeatureSource, progress: Progress, or_points: bool = False
) -> Layer:
    """Read all features, repairing their geometry where QGIS would stop at it."""
    name, crs = source.sourceName(), crs_text(source.sourceCrs())
    kind = QgsWkbTypes.geometryType(source.wkbType())
    points = or_points and kind == Qgis.GeometryType.Point
    if not points and kind not in (Qgis.GeometryType.Polygon, Qgis.GeometryType.Unknown):
        holds = {Qgis.GeometryType.Point: "points", Qgis.GeometryType.Line: "lines"}.get(kind)
        raise InputError(
            f"The layer '{name}' holds {holds or 'no geometry'}, but polygons are needed."
        )
    if crs is None:
        raise InputError(
            f"The layer '{name}' has no CRS. Give it its true one with Assign Projection."
        )
    rows: list[list] = []
    shapes, total = [], max(source.featureCount(), 1)
    unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
    for feature in source.getFeatures(QgsFeatureRequest(), unchecked):
        if len(rows) % 500 == 0:
            progress.advance(min(len(rows) / total, 1))
        geometry = feature.geometry()
        geometry.convertToStraightSegment()
        if QgsWkbTypes.hasZ(geometry.wkbType()) or QgsWkbTypes.hasM(geometry.wkbType()):
            geometry.get().dropZValue()
            geometry.get().dropMValue()
        shapes.append(bytes(geometry.asWkb()) or None)
        rows.append(feature.attributes())
    if not rows:
        raise InputError(f"The layer '{name}' is empty, or none of its features is selected.")
    parsed = shapely.from_wkb(np.array(shapes, object), on_invalid="ignore")
    polygons = Polygons(parsed, crs) if points else Polygons.repaired(parsed, crs)
    empty = shapely.is_empty(polygons.geometries).sum()
    if empty == len(rows):
        raise InputError(f"The layer '{name}' has no polygon with an area.")
    if empty:
        progress.warn(f"{empty} features of '{name}' have no area.")
    return Layer(name, polygons, source.sourceCrs(), source.fields(), rows)


def read_codes(source: QgsProcessingFeatureSource) -> dict[object, object]:
    """Return a table's second column by its first, passing over a GeoPackage's key."""
    columns = [i for i, name in enumerate(source.fields().names()) if name.lower() != "fid"]
    if len(columns) < 2:
        raise InputError(
            f"The table '{source.sourceName()}' needs two columns: codes, then classes."
        )
    unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
    rows = (feature.attributes() for feature in source.getFeatures(QgsFeatureRequest(), unchecked))
    return {_plain(row[columns[0]]): _plain(row[columns[1]]) for row in rows}


def _plain(value: object) -> object:
    return None if value == NULL else value
