"""A CRS as the core takes it, and back."""

from qgis.core import Qgis, QgsCoordinateReferenceSystem


def crs_text(crs: QgsCoordinateReferenceSystem) -> str | None:
    if not crs.isValid():
        return None
    code = str(crs.authid())
    return code if code.startswith("EPSG:") else str(crs.toWkt(Qgis.CrsWktVariant.Preferred))


def qgis_crs(text: str) -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem(text)
