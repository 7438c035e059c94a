"""What training and classifying share: the survey's parameters, and training from them."""

from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterNumber,
)

from .. import dependencies
from ..bridge.run import Run
from ..core.errors import InputError
from ..core.progress import Progress
from ..core.settings import CROP_METHOD_NAMES, CropMethod, TrainSettings, crop_method_label
from ..core.text import tr
from .base import Algorithm

if TYPE_CHECKING:
    from ..core.classify.model import Model
    from ..core.classify.survey import Survey
    from ..core.raster import Raster


class CropAlgorithm(Algorithm):
    packages: tuple[str, ...] = (*dependencies.IMAGERY, "onnxruntime")

    def add_training(self, optional: bool) -> None:
        self.add(survey_in("TRAINING", tr("Surveyed fields or points"), optional))
        self.add(
            QgsProcessingParameterField(
                "CLASS_FIELD", tr("Class column"), None, "TRAINING", optional=optional
            )
        )
        self.add(
            QgsProcessingParameterEnum(
                "METHOD", tr("Method"), list(map(crop_method_label, CROP_METHOD_NAMES)), False, 0
            )
        )
        table = [Qgis.ProcessingSourceType.Vector]
        self.add(
            QgsProcessingParameterFeatureSource(
                "CLASS_TABLE", tr("Table of codes and classes"), table, optional=True
            ),
            tr(
                "Its first column has the codes, its second their classes. The code * takes the "
                "rest."
            ),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterBoolean("SGD", tr("Train networks by SGD, not Adam"), False),
            advanced=True,
        )
        layers = QgsProcessingParameterNumber(
            "LSTM_LAYERS",
            tr("LSTM layers in CerealNet"),
            defaultValue=1,
            minValue=1,
            maxValue=2,
        )
        self.add(layers, advanced=True)

    def survey(self, run: Run, name: str, column: str, progress: Progress) -> "Survey":
        from ..bridge.reader import read_codes
        from ..core.classify.survey import Survey

        layer = run.polygons(name, progress, or_points=True)
        if not column:
            raise InputError(
                tr("Choose the column of '{}' that holds the classes.").format(layer.name)
            )
        codes = read_codes(run.inputs.vectors["CLASS_TABLE"]) if run.has("CLASS_TABLE") else None
        return Survey(
            layer.polygons.geometries, layer.polygons.crs, layer.values(column), codes, column
        )

    def train(self, run: Run, raster: "Raster", progress: Progress) -> "Model":
        method = CropMethod(run.get("Enum", "METHOD"))
        compare = method == CropMethod.AUTO and run.wants("REPORT")
        dependencies.require(
            *dependencies.TRAINING,
            *["sklearn"] * (compare or method in (CropMethod.FOREST, CropMethod.SVM)),
        )
        from ..core.classify.train import train_model

        settings = TrainSettings(
            method, run.get("Boolean", "SGD"), run.get("Int", "LSTM_LAYERS"), compare
        )
        survey = self.survey(
            run, "TRAINING", run.get("String", "CLASS_FIELD"), progress.part(0, 0.02)
        )
        return train_model(raster, survey, settings, progress=progress.part(0.02, 1))


def survey_in(name: str, label: str, optional: bool) -> QgsProcessingParameterFeatureSource:
    kinds = [Qgis.ProcessingSourceType.VectorPolygon, Qgis.ProcessingSourceType.VectorPoint]
    return QgsProcessingParameterFeatureSource(name, label, kinds, optional=optional)


def headline(accuracy: dict) -> dict[str, float]:
    return {name.upper(): accuracy["pixels"][name][0] for name in ("accuracy", "macro_f1", "kappa")}
