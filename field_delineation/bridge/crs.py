"""A CRS as the core takes it, and back."""

from qgis.core import Qgis, QgsCoordinateReferenceSystem


def crs_text(crs: QgsCoordinateReferenceSystem) -> str | None:
    if not crs.isValid():
        return None
    code = str(crs.authid())
    return code if code.startswith("EPSG:") else str(crs.toWkt(Qgis.CrsWktVariant.Preferred))


def qgis_crs(text: str) -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem(text)


def unmistakable(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateReferenceSystem:
    """GDAL saves a UTM zone in feet, if it has no code, in a GeoPackage as the one in metres.

    A change of scale that moves nothing by a tenth of a millimetre keeps it from doing so.
    """
    text, scale = crs_text(crs) or "", 'natural origin",0.9996,'
    if scale not in text or crs.mapUnits() == Qgis.DistanceUnit.Meters:
        return crs
    return QgsCoordinateReferenceSystem(text.replace(scale, 'natural origin",0.99960000001,'))
