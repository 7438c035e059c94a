"""The one writer of vector layers."""

from collections.abc import Iterator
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
from ..core.work import batches
from .destination import FileLayer
from .table import Table


def geometry_type(table: Table) -> Qgis.WkbType:
    if not table.crs.isValid():
        return Qgis.WkbType.NoGeometry
    several = (shapely.get_type_id(table.geometries) == shapely.GeometryType.MULTIPOLYGON).any()
    return Qgis.WkbType.MultiPolygon if several else Qgis.WkbType.Polygon


def fill(sink: QgsFeatureSink, table: Table, progress: Progress) -> None:
    for features in _features(table, progress):
        if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
            raise InputError(f"The output could not be written: {sink.lastError()}")


def _features(table: Table, progress: Progress) -> Iterator[list[QgsFeature]]:
    several = geometry_type(table) == Qgis.WkbType.MultiPolygon
    for batch in batches(len(table.rows), 1000):
        progress.advance(batch.start / len(table.rows))
        features = []
        for wkb, row in zip(
            shapely.to_wkb(table.geometries[batch]), table.rows[batch], strict=True
        ):
            feature, geometry = QgsFeature(table.columns), QgsGeometry()
            geometry.fromWkb(wkb or b"")
            if not geometry.isEmpty():
                if several:
                    geometry.convertToMultiType()
                feature.setGeometry(geometry)
            feature.setAttributes(row)
            features.append(feature)
        yield features
    progress.advance(1)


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
        raise InputError(f"QGIS cannot write layers as {draft.suffix}. Name the output .gpkg.")
    if options.driverName == "CSV":
        table = replace(table, rows=[list(map(_no_formula, row)) for row in table.rows])
    options.layerName, options.fileEncoding = target.layer, "UTF-8"
    options.datasourceOptions = QgsVectorFileWriter.defaultDatasetOptions(options.driverName)
    layer_options = QgsVectorFileWriter.defaultLayerOptions(options.driverName)
    if target.is_geopackage and not _fid_is_a_key(table):
        layer_options = [o for o in layer_options if not o.startswith("FID=")] + ["FID=feature_id"]
    options.layerOptions = layer_options
    writer = QgsVectorFileWriter.create(
        str(draft),
        table.columns,
        geometry_type(table),
        table.crs,
        QgsCoordinateTransformContext(),
        options,
    )
    try:
        if writer.hasError():
            raise OSError(writer.errorMessage())
        fill(writer, table, progress)
    finally:
        # Only deleting the writer closes its file.
        sip.delete(writer)
    _check_whole(draft, len(table.rows))


def _no_formula(value: object) -> object:
    """A spreadsheet would run a CSV's text if it began like a formula."""
    return (
        f"'{value}"
        if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t"))
        else value
    )


def _check_whole(draft: Path, features: int) -> None:
    """Raise if features are missing: a disk that fills while the file closes goes unreported."""
    written = QgsVectorLayer(str(draft), "", "ogr", QgsVectorLayer.LayerOptions(False))
    whole = not features or (written.isValid() and written.featureCount() == features)
    sip.delete(written)
    if not whole:
        raise OSError("the file was cut short")


def _fid_is_a_key(table: Table) -> bool:
    """A GeoPackage takes a `fid` column as its key, which then has to be whole and unique."""
    at = table.columns.lookupField("fid")
    if at < 0:
        return True
    keys = {row[at] for row in table.rows if isinstance(row[at], int) and row[at] >= 0}
    return len(keys) == len(table.rows) and table.columns.at(at).isNumeric()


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
