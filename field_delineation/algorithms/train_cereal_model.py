"""Train Cereal Model."""

from typing import Any

from qgis.core import (
    QgsProcessingOutputNumber,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterRasterLayer,
)

from .. import dependencies
from ..bridge.run import Run
from ..core.text import tr
from .base import report_out
from .crops import CropAlgorithm, headline


class TrainCerealModel(CropAlgorithm):
    packages = (*CropAlgorithm.packages, *dependencies.TRAINING)

    def displayName(self) -> str:
        return tr("Train Cereal Model")

    def shortHelpString(self) -> str:
        return tr(
            "Learns crops from a stack and a survey, and saves a model that Classify Cereals can "
            "apply there, elsewhere or in another year. Build the stack with the layers 'fields "
            "and cereals'.\n"
            "Accuracy is cross-validated on whole fields, never on pixels split at random. With "
            "Auto, the report also tries all the other methods, which takes a few minutes."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        self.add(QgsProcessingParameterRasterLayer("INPUT", tr("Stack")))
        self.add_training(optional=False)
        self.add(QgsProcessingParameterFileDestination("MODEL", tr("Model"), "ONNX (*.onnx)"))
        self.add(report_out())
        self.addOutput(QgsProcessingOutputNumber("ACCURACY", tr("Accuracy")))
        self.addOutput(QgsProcessingOutputNumber("MACRO_F1", tr("Macro F1")))
        self.addOutput(QgsProcessingOutputNumber("KAPPA", tr("Kappa")))

    def execute(self, run: Run) -> dict[str, Any]:
        from ..core.classify.report import in_words, provenance, write_report

        model = self.train(run, run.raster("INPUT"), run.progress)
        accuracy = model.facts["accuracy"]
        run.progress.info(model.facts["method"])
        run.progress.info(f"{provenance(model, elsewhere=False)}: {in_words(accuracy)}")
        results: dict[str, Any] = {"MODEL": run.get("FileOutput", "MODEL"), **headline(accuracy)}
        model.save(results["MODEL"])
        if run.wants("REPORT"):
            results["REPORT"] = run.get("FileOutput", "REPORT")
            write_report(results["REPORT"], model)
        return results
