"""Segment Fields."""

from typing import Any

from qgis.core import (
    QgsProcessingParameterEnum,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
)

from ..bridge.crs import qgis_crs
from ..bridge.run import Run
from ..core.settings import Method, SegmentSettings
from .base import Algorithm, number, polygons_in, polygons_out, require


class SegmentFields(Algorithm):
    def displayName(self) -> str:
        return self.tr("Segment Fields")

    def shortHelpString(self) -> str:
        return self.tr(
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
        methods = [self.tr("Boundary network"), "Felzenszwalb", "SLIC", self.tr("Watershed")]
        self.add(QgsProcessingParameterRasterLayer("INPUT", self.tr("Stack")))
        self.add(
            QgsProcessingParameterEnum(
                "METHOD", self.tr("Method"), methods, False, int(defaults.method)
            )
        )
        self.add(
            number("DETAIL", self.tr("Detail (0 coarse, 1 fine)"), defaults.detail, high=1),
            self.tr("Raise it if neighbouring fields are joined; lower it if fields are split."),
        )
        self.add(
            number("MIN_AREA", self.tr("Minimum area (ha)"), defaults.min_area),
            self.tr("A smaller piece joins a neighbour, or is left out."),
        )
        self.add(
            polygons_in("MASK", self.tr("Mask"), optional=True),
            self.tr("Only land inside these polygons can be a field."),
        )
        components = QgsProcessingParameterNumber(
            "COMPONENTS",
            self.tr("Principal components"),
            defaultValue=defaults.components,
            minValue=1,
            maxValue=20,
        )
        classical = self.tr("For Felzenszwalb, SLIC and watershed.")
        self.add(components, classical, advanced=True)
        smoothing = number(
            "SMOOTHING", self.tr("Blur before segmenting (m)"), defaults.smoothing, high=100
        )
        self.add(smoothing, classical, advanced=True)
        self.add(
            number("SCALE", self.tr("Felzenszwalb scale"), None),
            self.tr("Takes the place of the detail. Larger gives larger segments."),
            advanced=True,
        )
        self.add(polygons_out("OUTPUT", self.tr("Fields")))
        self.add(
            QgsProcessingParameterRasterDestination(
                "BOUNDARY", self.tr("Boundary strength"), None, True, False
            )
        )

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.table import new_table
        from ..core.segment.delineate import segment_fields

        settings = SegmentSettings(
            method=Method(run.get("Enum", "METHOD")),
            detail=run.number("DETAIL"),
            min_area=run.number("MIN_AREA"),
            components=run.get("Int", "COMPONENTS"),
            smoothing=run.number("SMOOTHING"),
            scale=run.optional_number("SCALE") or None,
        )
        require("onnxruntime" if settings.method == Method.NETWORK else "skimage")
        progress, (raster,) = run.progress, run.rasters("INPUT")
        mask = run.polygons("MASK", progress.part(0, 0.02)).polygons if run.has("MASK") else None
        boundary = run.get("OutputLayer", "BOUNDARY") or None
        fields = segment_fields(
            raster, settings, mask, boundary, progress=progress.part(0.02, 0.95)
        )
        progress.info(self.tr("Found {:,} fields").format(len(fields)))
        table = new_table(fields.geometries, qgis_crs(fields.crs), fields.attributes())
        results = {"OUTPUT": run.write("OUTPUT", table, progress.part(0.95, 1))}
        return {**results, "BOUNDARY": boundary} if boundary else results
