"""What the review says of a field and its layer."""

import json

from qgis.core import QgsFeature, QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer

from ..bridge.arrival import STACK_PROPERTY
from ..bridge.columns import ACCEPTED, EDITED, REJECTED, REVIEW, described, position
from ..bridge.looks import CLASSES_PROPERTY
from ..core.colours import UNKNOWN, verdicts
from ..core.text import tr

_SHOWN = ("field_id", "area_ha", "confidence", "verdict", "iou", "crop", "crop_prob", REVIEW)


def facts_of(feature: QgsFeature) -> str:
    words = {ACCEPTED: tr("accepted"), REJECTED: tr("rejected"), EDITED: tr("edited")}
    names = {REVIEW: words, "verdict": {v: name for v, (name, _) in verdicts().items()}}
    facts = []
    for column in _SHOWN:
        at = position(feature.fields(), column)
        if at >= 0 and isinstance(value := feature.attribute(at), int | float | str):
            text = (
                f"{value:.2f}"
                if isinstance(value, float)
                else names.get(column, {}).get(str(value), value)
            )
            facts.append(f"{described()[column][1]}: {text}".replace(" ", "\N{NO-BREAK SPACE}"))
    return " · ".join(facts)


def crop_of(feature: QgsFeature) -> str:
    at = position(feature.fields(), "crop")
    return value if at >= 0 and isinstance(value := feature.attribute(at), str) else ""


def classes_of(layer: QgsVectorLayer) -> list[str]:
    """Return the model's classes, in the order of their colours, then any others in the layer."""
    at = position(layer.fields(), "crop")
    present = (
        sorted(v for v in layer.uniqueValues(at, 200) if isinstance(v, str)) if at >= 0 else []
    )
    known = json.loads(layer.customProperty(CLASSES_PROPERTY, "[]"))
    return [name for name in dict.fromkeys([*known, *present]) if name != UNKNOWN]


def stack_of(layer: QgsVectorLayer) -> QgsMapLayer | None:
    """Return the project's raster that the fields came from, or else its deepest."""
    rasters = [
        other
        for other in QgsProject.instance().mapLayers().values()
        if isinstance(other, QgsRasterLayer) and other.providerType() == "gdal"
    ]
    source = layer.customProperty(STACK_PROPERTY)
    return max(rasters, key=lambda r: (r.source() == source, r.bandCount()), default=None)
