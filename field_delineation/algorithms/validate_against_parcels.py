"""Validate Against Parcels."""

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from .. import dependencies
from ..bridge import looks
from ..bridge.run import Run
from ..core.settings import ValidationSettings
from ..core.text import tr
from .base import Algorithm, number, polygons_in, polygons_out, report_out


class ValidateAgainstParcels(Algorithm):
    packages = dependencies.GEOMETRY

    def displayName(self) -> str:
        return tr("Validate Against Parcels")

    def shortHelpString(self) -> str:
        return tr(
            "Scores fields against reference parcels: a register, or a sample that you digitised. "
            "Fields where there is no parcel do not count against the result, unless you give the "
            "area in which the parcels are complete.\n"
            "Matched, split and spanning say which way the fields go wrong. F1, panoptic quality "
            "and mean IoU say how good they are, from 0 to 1. The two optional layers give a "
            "verdict on each parcel and each field."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        defaults = ValidationSettings()
        self.add(polygons_in("INPUT", tr("Fields")))
        self.add(polygons_in("PARCELS", tr("Reference parcels")))
        self.add(
            polygons_in("AREA", tr("Area in which the parcels are complete"), optional=True),
            tr("Parcels outside it are not scored."),
        )
        self.add(
            number(
                "MIN_AREA",
                tr("Smallest parcel for F1, quality and IoU (ha)"),
                defaults.min_area,
            )
        )
        shares = [
            number(
                "SHARE_MIN_AREA",
                tr("Smallest parcel for the three shares (ha)"),
                defaults.share_min_area,
            ),
            number("MATCH", tr("Matched: share of a parcel in one field"), defaults.match, high=1),
            number(
                "SPAN",
                tr("Spanning: share of a field in a second parcel"),
                defaults.span,
                high=1,
            ),
        ]
        for parameter in shares:
            self.add(parameter, advanced=True)
        self.add(
            polygons_out("OUTPUT_PARCELS", tr("Parcels with verdicts"), optional=True),
            look=looks.verdicts,
        )
        self.add(
            polygons_out("OUTPUT_FIELDS", tr("Fields with verdicts"), optional=True),
            look=looks.verdicts,
        )
        self.add(report_out())
        figures = {
            "MATCHED": tr("Matched"),
            "SPLIT": tr("Split"),
            "SPANNING": tr("Spanning"),
            "F1": tr("Object F1"),
            "F1_ALL": tr("Object F1, all fields in the area"),
            "PQ": tr("Panoptic quality"),
            "MEAN_IOU": tr("Mean IoU"),
            "COVERED": tr("Covered"),
        }
        for name, label in figures.items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.table import extended
        from ..core.pages import decimal
        from ..core.validate.report import write_report
        from ..core.validate.score import validate
        from ..core.validate.words import meanings, which_way

        settings = ValidationSettings(
            **{name: run.number(name.upper()) for name in vars(ValidationSettings())}
        )
        progress = run.progress
        fields = run.polygons("INPUT", progress.part(0, 0.1))
        parcels = run.polygons("PARCELS", progress.part(0.1, 0.2))
        area = run.polygons("AREA", progress.part(0.2, 0.2)).polygons if run.has("AREA") else None
        result = validate(
            fields.polygons, parcels.polygons, area, settings, progress=progress.part(0.2, 0.8)
        )
        for figure, (name, meaning) in meanings(result).items():
            progress.info(f"{name}: {decimal(result.figures[figure])} ({meaning})")
        progress.info(which_way(result))
        results: dict[str, Any] = {name.upper(): value for name, value in result.figures.items()}
        outputs = [
            ("OUTPUT_PARCELS", parcels, result.parcels, 0.8),
            ("OUTPUT_FIELDS", fields, result.fields, 0.9),
        ]
        for output, layer, verdicts, start in outputs:
            if run.wants(output):
                table = extended(layer, verdicts.attributes())
                results[output] = run.write(output, table, progress.part(start, start + 0.1))
        if run.wants("REPORT"):
            results["REPORT"] = run.get("FileOutput", "REPORT")
            write_report(results["REPORT"], result, fields.name, parcels.name)
        return results
