"""Puts the user's columns and ours together."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import count, islice

import numpy as np
import shapely
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsField, QgsFields
from qgis.PyQt.QtCore import QDate, QMetaType

from ..core.fields import Fields
from ..core.work import batches
from .columns import MEASURES, our_column, position
from .crs import qgis_crs
from .reader import Layer

Part = tuple[np.ndarray, Sequence[list]]
"""Some features: their geometries and their rows."""
_AT_ONCE = 1000
_JSON_TYPES: list[tuple[set[type], QMetaType.Type]] = [
    ({bool}, QMetaType.Type.Bool),
    ({int}, QMetaType.Type.LongLong),
    ({int, float}, QMetaType.Type.Double),
]


@dataclass(frozen=True)
class Table:
    """Features that are made as they are written, and so can be gone through only once."""

    crs: QgsCoordinateReferenceSystem
    kind: Qgis.WkbType
    columns: QgsFields
    parts: Iterable[Part]
    count: int | None = None
    fids: Iterable = ()
    """The values of its `fid` column, if it has one."""


def field_table(found: Iterable[Fields], crs: str) -> Table:
    parts = ((fields.geometries, _rows(fields.attributes().values())) for fields in found)
    return Table(qgis_crs(crs), Qgis.WkbType.Polygon, _listed(map(our_column, MEASURES)), parts)


def plain_table(ours: Mapping[str, Sequence]) -> Table:
    """Return a table without geometry."""
    rows, columns = _rows(ours.values()), _listed(map(our_column, ours))
    parts = [(np.full(len(rows), None), rows)]
    return Table(QgsCoordinateReferenceSystem(), Qgis.WkbType.NoGeometry, columns, parts)


def foreign_table(
    geometries: np.ndarray, crs: QgsCoordinateReferenceSystem, values: Mapping[str, Sequence]
) -> Table:
    """Return a table of values from JSON, each column in the narrowest type that holds it all."""
    columns, cells, taken = [], [], set()
    for name, column in values.items():
        kinds = {type(value) for value in column if value is not None}
        kind = next((qt for allowed, qt in _JSON_TYPES if kinds and kinds <= allowed), None)
        if kind is None:
            column = [
                v if v is None or isinstance(v, str) else json.dumps(v, ensure_ascii=False)
                for v in column
            ]
        # Files do not tell names apart by their case.
        while name.lower() in taken:
            name += "_"
        taken.add(name.lower())
        columns.append(QgsField(name, kind or QMetaType.Type.QString))
        cells.append(column)
    rows = [[column[i] for column in cells] for i in range(len(geometries))]
    parts = ((geometries[batch], rows[batch]) for batch in batches(len(rows), _AT_ONCE))
    fid = position(listed := _listed(columns), "fid")
    return Table(crs, _kind(geometries), listed, parts, len(rows), cells[fid] if fid >= 0 else ())


def extended(
    layer: Layer,
    ours: Mapping[str, Sequence],
    which: Iterable[int] | None = None,
    geometries: np.ndarray | None = None,
) -> Table:
    """Return a layer's features, or some of them, with further columns.

    On a layer of our own fields the measures are renewed. Any other column that has one of our
    names is kept, with `_input` added to its name.
    """
    chosen = np.arange(len(layer)) if which is None else np.fromiter(which, int)
    measures = {position(layer.columns, name) for name in MEASURES}
    renewed = measures if -1 not in measures and "field_id" in ours else set()
    kept = [i for i in range(len(layer.columns)) if i not in renewed]
    taken = {*ours, *(name.lower() for name in layer.columns.names())}
    columns = [QgsField(layer.columns.at(i)) for i in kept]
    for column in columns:
        if column.name().lower() in ours:
            names = (f"{column.name()}_input{n or ''}" for n in count())
            column.setName(next(name for name in names if name.lower() not in taken))
            column.setAlias("")
    shapes = layer.polygons.geometries[chosen] if geometries is None else geometries

    def parts() -> Iterator[Part]:
        theirs = layer.rows(chosen, kept)
        while batch := dict(islice(theirs, _AT_ONCE)):
            added = _rows([column[i] for i in batch] for column in ours.values())
            rows = [*batch.values()]
            yield shapes[list(batch)], [*map(list.__add__, rows, added)] if ours else rows

    fid = position(layer.columns, "fid")
    fids = (row[0] for _, row in layer.rows(chosen, [fid])) if fid >= 0 else ()
    listed = _listed([*columns, *map(our_column, ours)])
    return Table(layer.source.sourceCrs(), _kind(shapes), listed, parts(), len(chosen), fids)


def _kind(geometries: np.ndarray) -> Qgis.WkbType:
    several = (shapely.get_type_id(geometries) == shapely.GeometryType.MULTIPOLYGON).any()
    return Qgis.WkbType.MultiPolygon if several else Qgis.WkbType.Polygon


def _listed(columns: Iterable[QgsField]) -> QgsFields:
    listed = QgsFields()
    for column in columns:
        listed.append(column)
    return listed


def _rows(columns: Iterable[Sequence]) -> list[list]:
    stored = ([_day(v) if type(v) is date else v for v in column] for column in columns)
    return list(map(list, zip(*stored, strict=True)))


@cache
def _day(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)
