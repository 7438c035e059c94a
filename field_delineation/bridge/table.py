"""Puts the user's columns and ours together."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsField, QgsFields
from qgis.PyQt.QtCore import QDate, QMetaType

from .reader import Layer

_FIELD_COLUMNS = {
    "field_id": QMetaType.Type.Int,
    "area_ha": QMetaType.Type.Double,
    "compactness": QMetaType.Type.Double,
    "confidence": QMetaType.Type.Double,
    "first_date": QMetaType.Type.QDate,
    "last_date": QMetaType.Type.QDate,
    "n_dates": QMetaType.Type.Int,
}
_TYPES = {
    **_FIELD_COLUMNS,
    **dict.fromkeys(("zone", "crop"), QMetaType.Type.QString),
    **dict.fromkeys(
        ("crop_prob", "mapped_ha", "share", "adjusted_ha", "low_ha", "high_ha"),
        QMetaType.Type.Double,
    ),
    "reason": QMetaType.Type.QString,
    "verdict": QMetaType.Type.QString,
    "iou": QMetaType.Type.Double,
    "cover": QMetaType.Type.Double,
}
_JSON_TYPES: list[tuple[set[type], QMetaType.Type]] = [
    ({bool}, QMetaType.Type.Bool),
    ({int}, QMetaType.Type.LongLong),
    ({int, float}, QMetaType.Type.Double),
]


@dataclass(frozen=True)
class Table:
    geometries: np.ndarray
    crs: QgsCoordinateReferenceSystem
    columns: QgsFields
    rows: Sequence[list]


def new_table(
    geometries: np.ndarray, crs: QgsCoordinateReferenceSystem, ours: Mapping[str, Sequence]
) -> Table:
    return _table(geometries, crs, [], [[]] * len(geometries), ours)


def plain_table(ours: Mapping[str, Sequence]) -> Table:
    """Return a table without geometry."""
    count = len(next(iter(ours.values())))
    return new_table(np.full(count, None), QgsCoordinateReferenceSystem(), ours)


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
    return _table(
        geometries, crs, columns, [[c[i] for c in cells] for i in range(len(geometries))], {}
    )


def extended(
    layer: Layer,
    which: Iterable[int],
    ours: Mapping[str, Sequence],
    geometries: np.ndarray | None = None,
) -> Table:
    """Return some of a layer's features, with further columns.

    On a layer of our own fields the measures are renewed. Any other column that has one of our
    names is kept, with `_input` added to its name.
    """
    which = list(which)
    # A Shapefile cuts names to ten letters.
    short = [column.name().lower()[:10] for column in layer.columns]
    measures = {name[:10] for name in _FIELD_COLUMNS}
    renewed = measures if measures <= set(short) and "field_id" in ours else set()
    kept = [i for i, name in enumerate(short) if name not in renewed]
    taken = {*ours, *(name.lower() for name in layer.columns.names())}
    columns = [QgsField(layer.columns.at(i)) for i in kept]
    for column in columns:
        if column.name().lower() in ours:
            names = (f"{column.name()}_input{n or ''}" for n in count())
            column.setName(next(name for name in names if name.lower() not in taken))
    rows = [[layer.rows[row][i] for i in kept] for row in which]
    shapes = layer.polygons.geometries[which] if geometries is None else geometries
    return _table(shapes, layer.crs, columns, rows, ours)


def _table(
    geometries: np.ndarray,
    crs: QgsCoordinateReferenceSystem,
    theirs: list[QgsField],
    rows: list[list],
    ours: Mapping[str, Sequence],
) -> Table:
    columns = QgsFields()
    for column in [*theirs, *(QgsField(name, _TYPES[name]) for name in ours)]:
        columns.append(column)
    added = (
        [QDate(v.year, v.month, v.day) if isinstance(v, date) else v for v in c]
        for c in ours.values()
    )
    return Table(
        geometries, crs, columns, [[*row, *more] for row, *more in zip(rows, *added, strict=True)]
    )
