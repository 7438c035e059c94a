"""Merge Segments."""

from typing import Any

from qgis.core import QgsProcessingParameterRasterLayer

from ..bridge import looks
from ..bridge.run import Run
from ..core.settings import MERGE_THRESHOLD
from ..core.text import tr
from .base import Algorithm, number, polygons_in, polygons_out


class MergeSegments(Algorithm):
    def displayName(self) -> str:
        return tr("Merge Segments")

    def shortHelpString(self) -> str:
        return tr(
            "Joins neighbouring polygons whose mean profiles through the season are alike, the "
            "closest pair first. A joined polygon is measured again before it joins another, so "
            "unlike fields do not chain together. Only dates on which both are clear count.\n"
            "It takes any polygon layer. A joined polygon keeps the attributes of its largest part."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        self.add(polygons_in("INPUT", tr("Segments")))
        self.add(QgsProcessingParameterRasterLayer("STACK", tr("Stack")))
        self.add(
            number("THRESHOLD", tr("Threshold"), MERGE_THRESHOLD),
            tr(
                "Neighbours join while their mean absolute difference is under this: in NDRE, "
                "else NDVI, else the bands as shares of their usual range."
            ),
        )
        self.add(polygons_out("OUTPUT", tr("Merged fields")), look=looks.fields)

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.table import extended
        from ..core.segment.merge import merge_segments

        progress, raster = run.progress, run.raster("STACK")
        layer = run.polygons("INPUT", progress.part(0, 0.1))
        merged = merge_segments(
            layer.polygons,
            raster,
            run.number("THRESHOLD"),
            layer.confidence,
            progress=progress.part(0.1, 0.9),
        )
        progress.info(tr("{:,} polygons became {:,}").format(len(layer), len(merged)))
        table = extended(layer, merged.attributes(), merged.largest, merged.geometries)
        return {"OUTPUT": run.write("OUTPUT", table, progress.part(0.9, 1))}
