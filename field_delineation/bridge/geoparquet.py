"""Writes fiboa's GeoParquet, with QGIS's GDAL."""

import json
from datetime import date
from pathlib import Path

from osgeo import gdal, ogr, osr

from ..core.errors import InputError
from ..core.fiboa import Collection
from ..core.progress import Progress
from ..core.staging import staged
from ..core.text import tr

_TYPES = {str: ogr.OFTString, float: ogr.OFTReal, date: ogr.OFTDateTime}
_REQUIRED = ("id", "collection")


def write_geoparquet(collection: Collection, path: str | Path, progress: Progress) -> int:
    """Write the fields, and return how many there are."""
    if gdal.GetDriverByName("Parquet") is None:
        raise InputError(tr("This QGIS cannot write GeoParquet. Name the output .geojson."))
    with staged(path) as draft:
        try:
            with gdal.ExceptionMgr(useExceptions=True), ogr.ExceptionMgr(useExceptions=True):
                count = _write_features(collection, draft, progress)
        except RuntimeError as error:
            raise OSError(str(error)) from error
        _add_shared_values(draft, json.dumps(collection.shared).encode())
    return count


def _write_features(collection: Collection, path: Path, progress: Progress) -> int:
    degrees, count = osr.SpatialReference(), 0
    degrees.SetWellKnownGeogCS("CRS84")
    with gdal.GetDriverByName("Parquet").Create(str(path), 0, 0, 0, gdal.GDT_Unknown) as file:
        layer = file.CreateLayer("fields", degrees, ogr.wkbUnknown, ["COVERING_BBOX_NAME=bbox"])
        for name, kind in {"id": str, **collection.properties}.items():
            column = ogr.FieldDefn(name, _TYPES[kind])
            column.SetNullable(name not in _REQUIRED)
            if kind is date:
                column.SetTZFlag(ogr.TZFLAG_UTC)
            elif name.startswith("metrics:"):
                column.SetSubType(ogr.OFSTFloat32)
            layer.CreateField(column)
        for name, outline, properties in collection.features(progress):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(outline.wkb))
            for column, value in {"id": name, **properties}.items():
                feature.SetField(column, value)
            layer.CreateFeature(feature)
            count += 1
    return count


def _add_shared_values(path: Path, shared: bytes) -> None:
    """Put them under the key `collection`, which GDAL has no way to write.

    They take the place of Arrow's optional copy of the schema, which would hide the key from some
    readers. Nothing points into the footer, so only its length has to follow.
    """
    with path.open("r+b") as file:
        file.seek(-8, 2)
        length, magic = int.from_bytes(file.read(4), "little"), file.read(4)
        if magic != b"PAR1":
            raise OSError(tr("the file was cut short"))
        start = file.seek(-8 - length, 2)
        before, rest = file.read(length).split(_thrift_text(b"ARROW:schema"))
        digits = next(i for i, byte in enumerate(rest[1:], 1) if byte < 128)
        size = sum((byte & 127) << 7 * i for i, byte in enumerate(rest[1 : 1 + digits]))
        footer = (
            before + _thrift_text(b"collection") + _thrift_text(shared) + rest[1 + digits + size :]
        )
        file.seek(start)
        file.write(footer + len(footer).to_bytes(4, "little") + magic)
        file.truncate()


def _thrift_text(text: bytes) -> bytes:
    """Return the next field of a record: a marker, the length at seven bits a byte, the text."""
    digits = [len(text) >> shift & 127 for shift in range(0, len(text).bit_length(), 7)]
    return bytes([0x18, *(digit | 128 for digit in digits[:-1]), digits[-1]]) + text
