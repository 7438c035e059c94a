"""Segment Fields."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingParameterEnum,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
)

from .. import dependencies
from ..bridge import looks
from ..bridge.run import Run
from ..core.progress import Progress
from ..core.settings import Method, SegmentSettings
from ..core.text import tr
from .base import Algorithm, number, polygons_in, polygons_out

if TYPE_CHECKING:
    from ..core.fields import Fields


class SegmentFields(Algorithm):
    def displayName(self) -> str:
        return tr("Segment Fields")

    def shortHelpString(self) -> str:
        return tr(
            "Draws the fields in a stack, or in any raster with pixels of 20 m or finer. "
            "Neighbours share their edges exactly, and nodata is never a field.\n"
            "The boundary network needs no tuning. It leaves out woods, villages, water and roads, "
            "and gives each field a confidence: the chance that it matches a real one. More dates "
            "give better fields.\n"
            "Felzenszwalb, SLIC and watershed cut all the land into segments, from NDRE, else "
            "NDVI, else the bands. Follow them with Merge Segments."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        defaults = SegmentSettings()
        self.add(QgsProcessingParameterRasterLayer("INPUT", tr("Stack")))
        self.add(method_parameter())
        self.add(
            number("DETAIL", tr("Detail (0 coarse, 1 fine)"), defaults.detail, high=1),
            tr("Raise it if neighbouring fields are joined; lower it if fields are split."),
        )
        self.add(
            number("MIN_AREA", tr("Minimum area (ha)"), defaults.min_area),
            tr("A smaller piece joins a neighbour, or is left out."),
        )
        self.add(
            polygons_in("MASK", tr("Mask"), optional=True),
            tr("Only land inside these polygons can be a field."),
        )
        components = QgsProcessingParameterNumber(
            "COMPONENTS",
            tr("Principal components"),
            defaultValue=defaults.components,
            minValue=1,
            maxValue=20,
        )
        classical = tr("For Felzenszwalb, SLIC and watershed.")
        self.add(components, classical, advanced=True)
        smoothing = number(
            "SMOOTHING", tr("Blur before segmenting (m)"), defaults.smoothing, high=100
        )
        self.add(smoothing, classical, advanced=True)
        self.add(
            number("SCALE", tr("Felzenszwalb scale"), None),
            tr("Takes the place of the detail. Larger gives larger segments."),
            advanced=True,
        )
        self.add(polygons_out("OUTPUT", tr("Fields")), look=looks.fields)
        self.add(
            QgsProcessingParameterRasterDestination(
                "BOUNDARY", tr("Boundary strength"), None, True, False
            ),
            look=looks.boundary,
        )

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.table import field_table
        from ..core.segment.delineate import stream_fields

        settings = SegmentSettings(
            method=Method(run.get("Enum", "METHOD")),
            detail=run.number("DETAIL"),
            min_area=run.number("MIN_AREA"),
            components=run.get("Int", "COMPONENTS"),
            smoothing=run.number("SMOOTHING"),
            scale=run.optional_number("SCALE") or None,
        )
        require_for(settings.method)
        progress, raster = run.progress, run.raster("INPUT")
        mask = run.polygons("MASK", progress.part(0, 0.02)).polygons if run.has("MASK") else None
        boundary = run.get("OutputLayer", "BOUNDARY") or None
        found = stream_fields(raster, settings, mask, boundary, progress=progress.part(0.02, 1))
        with closing(found):
            table = field_table(_counted(found, progress), raster.grid.crs)
            results = {"OUTPUT": run.write("OUTPUT", table, progress.part(0, 0))}
        return {**results, "BOUNDARY": boundary} if boundary else results


def method_parameter() -> QgsProcessingParameterEnum:
    methods = [tr("Boundary network"), "Felzenszwalb", "SLIC", tr("Watershed")]
    return QgsProcessingParameterEnum("METHOD", tr("Method"), methods, False, int(Method.NETWORK))


def require_for(method: Method) -> None:
    dependencies.require("onnxruntime" if method == Method.NETWORK else "skimage")


def _counted(found: "Iterable[Fields]", progress: Progress) -> "Iterator[Fields]":
    count = 0
    for fields in found:
        count += len(fields)
        yield fields
    progress.info(tr("Found {:,} fields").format(count))
