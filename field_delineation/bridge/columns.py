"""The columns that the algorithms and the review write."""

from qgis.core import Qgis, QgsFeatureRequest, QgsField, QgsFields
from qgis.PyQt.QtCore import QMetaType

from ..core.text import tr

MEASURES = (
    "field_id",
    "area_ha",
    "compactness",
    "confidence",
    "first_date",
    "last_date",
    "n_dates",
)
REVIEW, CORRECTED_CROP = "review", "crop_fixed"
ACCEPTED, REJECTED, EDITED = "accepted", "rejected", "edited"
_SHAPEFILE_LETTERS = 10


def described() -> dict[str, tuple[QMetaType.Type, str]]:
    """Return each column's type and alias."""
    whole, real = QMetaType.Type.Int, QMetaType.Type.Double
    text, day = QMetaType.Type.QString, QMetaType.Type.QDate
    return {
        "field_id": (whole, tr("Field number")),
        "area_ha": (real, tr("Area (ha)")),
        "compactness": (real, tr("Compactness")),
        "confidence": (real, tr("Confidence")),
        "first_date": (day, tr("First clear date")),
        "last_date": (day, tr("Last clear date")),
        "n_dates": (whole, tr("Clear dates")),
        "reason": (text, tr("Why rejected")),
        "verdict": (text, tr("Verdict")),
        "iou": (real, tr("Best IoU")),
        "cover": (real, tr("Share covered")),
        "zone": (text, tr("Zone")),
        "crop": (text, tr("Crop")),
        "crop_prob": (real, tr("Crop probability")),
        "mapped_ha": (real, tr("Mapped area (ha)")),
        "share": (real, tr("Share")),
        "adjusted_ha": (real, tr("Error-adjusted (ha)")),
        "low_ha": (real, tr("95% from (ha)")),
        "high_ha": (real, tr("95% to (ha)")),
        REVIEW: (text, tr("Review")),
        CORRECTED_CROP: (text, tr("Corrected crop")),
    }


def our_column(name: str) -> QgsField:
    kind, alias = described()[name]
    column = QgsField(name, kind)
    column.setAlias(alias)
    return column


def position(columns: QgsFields, name: str) -> int:
    """Return where a column is, also under the short name that a Shapefile gives it, or -1."""
    names = [column.lower() for column in columns.names()]
    return next((names.index(n) for n in (name, name[:_SHAPEFILE_LETTERS]) if n in names), -1)


def attributes_only(positions: list[int]) -> QgsFeatureRequest:
    request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
    return request.setSubsetOfAttributes([at for at in positions if at >= 0])
