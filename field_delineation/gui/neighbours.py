"""The fields beside a field, which may lie across a ditch or a hedge."""

from qgis.core import (
    Qgis,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsUnitTypes,
    QgsVectorLayer,
)

from ..bridge.columns import REJECTED, REVIEW, position

MOST_NEIGHBOURS = 7
_WIDEST_GAP_M = 20


def neighbours(layer: QgsVectorLayer, feature: QgsFeature) -> list[QgsFeature]:
    """Return the neighbours that were not rejected, the one with the longest border first."""
    reach, review = _grown(feature.geometry(), _gap(layer)), position(layer.fields(), REVIEW)
    found = [
        (other.geometry().makeValid().intersection(reach).area(), other)
        for other in _near(layer, reach)
        if other.id() != feature.id() and (review < 0 or other.attribute(review) != REJECTED)
    ]
    found.sort(key=lambda pair: -pair[0])
    return [other for area, other in found[:MOST_NEIGHBOURS] if area > 0]


def joined(layer: QgsVectorLayer, first: QgsFeature, second: QgsFeature) -> QgsGeometry:
    """Return two fields as one, with the strip between them if that is nobody else's."""
    outlines = [feature.geometry().makeValid() for feature in (first, second)]
    union = QgsGeometry.unaryUnion(outlines)
    if len(union.asGeometryCollection()) < sum(len(o.asGeometryCollection()) for o in outlines):
        return union
    between = _grown(_grown(union, _gap(layer)), -_gap(layer))
    for outline in outlines:
        between = between.intersection(_grown(outline, 1.5 * _gap(layer)))
    whole = QgsGeometry.unaryUnion([union, between])
    for other in _near(layer, between):
        if other.id() not in (first.id(), second.id()):
            whole = whole.difference(other.geometry().makeValid())
    solid = [p for p in whole.asGeometryCollection() if p.intersection(union).area() > 0]
    return QgsGeometry.unaryUnion(solid)


def _gap(layer: QgsVectorLayer) -> float:
    per_metre = QgsUnitTypes.fromUnitToUnitFactor(Qgis.DistanceUnit.Meters, layer.crs().mapUnits())
    return float(_WIDEST_GAP_M * per_metre)


def _grown(outline: QgsGeometry, distance: float) -> QgsGeometry:
    return outline.buffer(distance, 1, Qgis.EndCapStyle.Flat, Qgis.JoinStyle.Miter, 3)


def _near(layer: QgsVectorLayer, outline: QgsGeometry) -> list[QgsFeature]:
    if outline.isEmpty():
        return []
    return list(layer.getFeatures(QgsFeatureRequest(outline.boundingBox())))
