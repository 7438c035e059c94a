"""Classify Cereals."""

from functools import partial
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
)

from ..bridge import looks
from ..bridge.columns import CORRECTED_CROP
from ..bridge.run import Run
from ..core.errors import InputError
from ..core.text import tr
from .base import polygons_in, polygons_out, report_out
from .crops import CropAlgorithm, headline, survey_in

if TYPE_CHECKING:
    from ..bridge.reader import Layer
    from ..core.classify.apply import Extras


class ClassifyCereals(CropAlgorithm):
    def displayName(self) -> str:
        return tr("Classify Cereals")

    def shortHelpString(self) -> str:
        return tr(
            "Maps crops with a saved model, or with one trained here from a survey. Land unlike "
            "anything in the survey is called unknown. A model from another year is matched by "
            "time of season.\n"
            "Hectares are mapped area. If you give a reference that was drawn at random and say "
            "so, error-adjusted hectares with 95% intervals stand beside them."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        self.add(QgsProcessingParameterRasterLayer("INPUT", tr("Stack")))
        self.add(
            QgsProcessingParameterFile(
                "MODEL", tr("Model"), optional=True, fileFilter="ONNX (*.onnx)"
            )
        )
        self.add_training(optional=True)
        self.add(polygons_in("FIELDS", tr("Fields to give a crop"), optional=True))
        self.add(
            polygons_in("MASK", tr("Mask"), optional=True),
            tr("Only land inside it is classified."),
        )
        self.add(polygons_in("ZONES", tr("Zones for the hectares"), optional=True))
        self.add(
            QgsProcessingParameterField(
                "ZONE_FIELD", tr("Zone name column"), None, "ZONES", optional=True
            )
        )
        self.add(survey_in("REFERENCE", tr("Reference to score the map on"), optional=True))
        self.add(
            QgsProcessingParameterField(
                "REFERENCE_FIELD", tr("Its class column"), None, "REFERENCE", optional=True
            ),
            tr("Left empty: named like the survey's."),
        )
        self.add(
            QgsProcessingParameterBoolean(
                "RANDOM_SAMPLE", tr("The reference is a random sample"), False
            )
        )
        self.add(
            QgsProcessingParameterBoolean("UNKNOWN", tr("Call unfamiliar land unknown"), True),
            advanced=True,
        )
        self.add(QgsProcessingParameterRasterDestination("OUTPUT", tr("Crops")))
        self.add(
            QgsProcessingParameterRasterDestination(
                "CONFIDENCE", tr("Confidence"), None, True, False
            ),
            look=looks.confidence,
        )
        self.add(polygons_out("OUTPUT_FIELDS", tr("Fields with crops"), optional=True))
        self.add(
            QgsProcessingParameterFeatureSink(
                "AREAS", tr("Hectares"), Qgis.ProcessingSourceType.Vector, None, True
            )
        )
        self.add(report_out())
        self.addOutput(QgsProcessingOutputNumber("ACCURACY", tr("Accuracy on the reference")))
        self.addOutput(QgsProcessingOutputNumber("MACRO_F1", tr("Macro F1 on the reference")))
        self.addOutput(QgsProcessingOutputNumber("KAPPA", tr("Kappa on the reference")))

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.table import extended, plain_table
        from ..core.classify.apply import classify
        from ..core.classify.model import open_model
        from ..core.classify.report import in_words, provenance, write_report

        progress, raster, saved = run.progress, run.raster("INPUT"), run.get("File", "MODEL")
        if bool(saved) == run.has("TRAINING"):
            raise InputError(tr("Give either a model, or a survey to train one on."))
        fields = run.polygons("FIELDS", progress.part(0, 0.02)) if run.has("FIELDS") else None
        model = open_model(saved) if saved else None
        extras = self._extras(run, fields, model.facts["column"] if model else "")
        model = model or self.train(run, raster, progress.part(0.02, 0.7))
        self.looks["OUTPUT"] = partial(looks.crop_map, model.classes)
        self.looks["OUTPUT_FIELDS"] = partial(looks.crops, model.classes)
        results = {
            name: run.get("OutputLayer", name)
            for name in ("OUTPUT", "CONFIDENCE")
            if run.wants(name)
        }
        mapping = progress.part(0.02 if saved else 0.7, 0.95)
        found = classify(
            raster,
            model,
            results["OUTPUT"],
            results.get("CONFIDENCE"),
            extras,
            run.get("Boolean", "UNKNOWN"),
            progress=mapping,
        )
        progress.info(f"{provenance(model, found.elsewhere)}: {in_words(model.facts['accuracy'])}")
        if found.accuracy:
            progress.info(tr("Against the reference: {}").format(in_words(found.accuracy)))
            results |= headline(found.accuracy)
        if fields and run.wants("OUTPUT_FIELDS"):
            table = extended(fields, found.fields)
            results["OUTPUT_FIELDS"] = run.write("OUTPUT_FIELDS", table, progress.part(0.95, 0.99))
        if run.wants("AREAS"):
            results["AREAS"] = run.write("AREAS", plain_table(found.areas), progress.part(0.99, 1))
        if run.wants("REPORT"):
            results["REPORT"] = run.get("FileOutput", "REPORT")
            write_report(results["REPORT"], found)
        return results

    def _extras(self, run: Run, fields: "Layer | None", models_column: str) -> "Extras":
        from ..core.classify.apply import Extras

        quiet = run.progress.part(0.02, 0.02)
        mask, zones = (
            run.polygons(name, quiet) if run.has(name) else None for name in ("MASK", "ZONES")
        )
        zone_column = run.get("String", "ZONE_FIELD")
        column = (
            run.get("String", "REFERENCE_FIELD")
            or run.get("String", "CLASS_FIELD")
            or models_column
        )
        return Extras(
            fields.polygons if fields else None,
            mask.polygons if mask else None,
            zones.polygons if zones else None,
            zones.values(zone_column) if zones and zone_column else (),
            self.survey(run, "REFERENCE", column, quiet) if run.has("REFERENCE") else None,
            run.get("Boolean", "RANDOM_SAMPLE"),
            fields.ours([CORRECTED_CROP]).get(CORRECTED_CROP, ()) if fields else (),
        )
