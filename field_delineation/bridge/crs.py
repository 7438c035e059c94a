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
    """Without a code, a UTM zone in feet is saved in a GeoPackage as the one in metres."""
    has_code = crs.authid() and not crs.authid().startswith("USER")
    if (
        has_code
        or not crs.isValid()
        or crs.isGeographic()
        or crs.mapUnits() == Qgis.DistanceUnit.Meters
    ):
        return crs
    return QgsCoordinateReferenceSystem(f'{crs_text(crs)[:-1]},ID["NONE",100000]]')  # type: ignore[index]
