"""The one writer of vector layers."""

from dataclasses import replace
from pathlib import Path

import shapely
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureSink,
    QgsGeometry,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt import sip

from ..core.errors import InputError
from ..core.progress import Progress
from ..core.staging import commit, scratch_beside
from ..core.text import tr
from .columns import position
from .crs import unmistakable
from .destination import FileLayer
from .table import Part, Table


def fill(sink: QgsFeatureSink, table: Table, progress: Progress) -> int:
    """Add the features, and return how many there were."""
    blank, written = QgsFeature(table.columns), 0
    several = table.kind == Qgis.WkbType.MultiPolygon
    for geometries, rows in table.parts:
        progress.advance(written / table.count if table.count else 0)
        stored = shapely.to_wkb(geometries)
        stored[shapely.is_empty(geometries)] = None
        features, geometry = [], QgsGeometry()
        for wkb, row in zip(stored.tolist(), rows, strict=True):
            feature = QgsFeature(blank)
            if wkb:
                geometry.fromWkb(wkb)
                if several:
                    geometry.convertToMultiType()
                feature.setGeometry(geometry)
            feature.setAttributes(row)
            features.append(feature)
        if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
            raise OSError(sink.lastError())
        written += len(features)
    progress.advance(1)
    return written


def write_file(target: FileLayer, table: Table, progress: Progress) -> str:
    """Write a layer that appears only once it is whole, and return its address.

    The other layers of a GeoPackage are left as they are.
    """
    with scratch_beside(target.path) as folder:
        draft = folder / target.path.name
        _write_draft(draft, target, table, progress)
        if target.is_geopackage and target.path.exists() and target.path.stat().st_size:
            if _replace_layer(draft, target, progress) > 1:
                return f"{target.path}|layername={target.layer}"
        else:
            commit(draft, target.path)
    return str(target.path)


def _write_draft(draft: Path, target: FileLayer, table: Table, progress: Progress) -> None:
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(draft.suffix)
    if not options.driverName:
        raise InputError(
            tr("QGIS cannot write layers as {0}. Name the output .gpkg.").format(draft.suffix)
        )
    if options.driverName == "CSV":
        table = replace(table, parts=map(_without_formulas, table.parts))
    options.layerName, options.fileEncoding = target.layer, "UTF-8"
    options.datasourceOptions = QgsVectorFileWriter.defaultDatasetOptions(options.driverName)
    layer_options = QgsVectorFileWriter.defaultLayerOptions(options.driverName)
    if target.is_geopackage and not _fid_is_a_key(table):
        layer_options = [o for o in layer_options if not o.startswith("FID=")] + ["FID=feature_id"]
    options.layerOptions = layer_options
    writer = QgsVectorFileWriter.create(
        str(draft),
        table.columns,
        table.kind,
        unmistakable(table.crs) if target.is_geopackage else table.crs,
        QgsCoordinateTransformContext(),
        options,
    )
    try:
        if writer.hasError():
            raise OSError(writer.errorMessage())
        written = fill(writer, table, progress)
    finally:
        # Only deleting the writer closes its file.
        sip.delete(writer)
    _check_whole(draft, written)


def _without_formulas(part: Part) -> Part:
    """A spreadsheet would run a CSV's text if it began like a formula."""
    starts = ("=", "+", "-", "@", "\t", "\r")
    return part[0], [
        [f"'{v}" if isinstance(v, str) and v.startswith(starts) else v for v in row]
        for row in part[1]
    ]


def _check_whole(draft: Path, features: int) -> None:
    """Raise if features are missing: a disk that fills while the file closes goes unreported."""
    written = QgsVectorLayer(str(draft), "", "ogr", QgsVectorLayer.LayerOptions(False))
    whole = not features or (written.isValid() and written.featureCount() == features)
    sip.delete(written)
    if not whole:
        raise OSError(tr("the file was cut short"))


def _fid_is_a_key(table: Table) -> bool:
    """A GeoPackage takes a `fid` column as its key, which then has to be whole and unique."""
    at = position(table.columns, "fid")
    fids = list(table.fids)
    keys = {fid for fid in fids if isinstance(fid, int) and fid >= 0}
    return at < 0 or (len(keys) == len(fids) and table.columns.at(at).isNumeric())


def _replace_layer(draft: Path, target: FileLayer, progress: Progress) -> int:
    """Copy the draft into a GeoPackage in one transaction, and return how many layers that has."""
    options = ["-overwrite", "-gt", "unlimited", "-ds_transaction"]
    try:
        with gdal.ExceptionMgr(useExceptions=True):
            package = gdal.OpenEx(str(target.path), gdal.OF_VECTOR | gdal.OF_UPDATE, ["GPKG"])
            with package:
                gdal.VectorTranslate(
                    package,
                    str(draft),
                    options=options,
                    callback=lambda *_: not progress.cancelled(),
                )
                return int(package.GetLayerCount())
    except RuntimeError as error:
        progress.check()
        raise OSError(str(error)) from error
