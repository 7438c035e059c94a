"""Tune Segmentation."""

from math import isnan
from typing import Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterRasterLayer

from ..bridge import looks
from ..bridge.run import Run
from ..core.settings import Method, TuneSettings
from ..core.text import tr
from .base import Algorithm, number, polygons_in, polygons_out, report_out
from .segment_fields import method_parameter, require_for


class TuneSegmentation(Algorithm):
    def displayName(self) -> str:
        return tr("Tune Segmentation")

    def shortHelpString(self) -> str:
        return tr(
            "Tries some dozens of settings for Segment Fields and Merge Segments against reference "
            "parcels: a register, or thirty fields that you digitised.\n"
            "The gain is measured on parcels that were not tuned on, and the defaults are kept "
            "unless it is beyond noise. The results are the Detail and the merge threshold to use; "
            "a threshold of 0 means no merging."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        defaults = TuneSettings()
        self.add(QgsProcessingParameterRasterLayer("INPUT", tr("Stack")))
        self.add(polygons_in("PARCELS", tr("Reference parcels")))
        self.add(method_parameter())
        self.add(
            number("SPAN_PENALTY", tr("Penalty for spanning"), defaults.span_penalty),
            tr("With 1, each per cent of spanning fields costs as much as a per cent of quality."),
        )
        self.add(number("MIN_AREA", tr("Minimum area (ha)"), defaults.min_area), advanced=True)
        self.add(polygons_out("OUTPUT", tr("Tuned fields"), optional=True), look=looks.fields)
        self.add(report_out())
        results = {
            "DETAIL": tr("Best detail"),
            "THRESHOLD": tr("Best merge threshold"),
            "PQ": tr("Panoptic quality"),
            "DEFAULT_PQ": tr("Panoptic quality of the defaults"),
            "SPLIT": tr("Split"),
            "SPANNING": tr("Spanning"),
        }
        for name, label in results.items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.table import field_table
        from ..core.tune.choose import tune
        from ..core.tune.report import conclusion, write_report

        method = Method(run.get("Enum", "METHOD"))
        require_for(method)
        settings = TuneSettings(method, run.number("MIN_AREA"), run.number("SPAN_PENALTY"))
        progress, raster = run.progress, run.raster("INPUT")
        parcels = run.polygons("PARCELS", progress.part(0, 0.02))
        tuning = tune(
            raster,
            parcels.polygons,
            settings,
            run.wants("OUTPUT"),
            progress=progress.part(0.02, 0.97),
        )
        progress.info(conclusion(tuning))
        expected = {name: tuning.expected[name] for name in ("pq", "split", "spanning")}
        results: dict[str, Any] = {
            "DETAIL": tuning.best.detail,
            "THRESHOLD": tuning.best.threshold,
            "DEFAULT_PQ": tuning.trials[tuning.default]["pq"],
            **{name.upper(): None if isnan(value) else value for name, value in expected.items()},
        }
        if (fields := tuning.fields) is not None:
            table = field_table(fields.in_batches(), fields.crs)
            results["OUTPUT"] = run.write("OUTPUT", table, progress.part(0.97, 1))
        if run.wants("REPORT"):
            results["REPORT"] = run.get("FileOutput", "REPORT")
            write_report(results["REPORT"], tuning, parcels.name)
        return results
