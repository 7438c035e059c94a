"""What all the algorithms share: their packages, errors, cancelling and common parameters."""

from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
)
from qgis.PyQt.QtGui import QIcon

from .. import dependencies
from ..bridge.inputs import Inputs
from ..bridge.looks import Look
from ..bridge.origin import layer_names, present
from ..bridge.run import Run
from ..core.errors import ApartError, CancelledError, InputError
from ..core.text import tr


class Algorithm(QgsProcessingAlgorithm):
    """The core is imported inside `execute`, so that the plugin loads without its packages."""

    packages: tuple[str, ...] = dependencies.IMAGERY

    def __init__(self) -> None:
        super().__init__()
        self.looks: dict[str, Look] = {}

    def execute(self, run: Run) -> dict[str, Any]:
        raise NotImplementedError

    def name(self) -> str:
        return type(self).__name__.lower()

    def createInstance(self) -> "Algorithm":
        return type(self)()

    def icon(self) -> QIcon:
        return self.provider().icon() if self.provider() else super().icon()

    def canExecute(self) -> tuple[bool, str]:
        complaint = dependencies.complaint(self.packages)
        return not complaint, complaint

    def prepareAlgorithm(
        self, parameters: dict, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        # QGIS shows a traceback for whatever is raised here, so a fault waits for the run.
        self._inputs: Inputs | InputError
        try:
            self._inputs = Inputs(self, parameters, context)
        except InputError as error:
            self._inputs = error
        return True

    def processAlgorithm(
        self, parameters: dict, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        try:
            dependencies.require(*self.packages)
            if isinstance(self._inputs, InputError):
                raise self._inputs
            run = Run(self, parameters, context, self._inputs, feedback or QgsProcessingFeedback())
            results = self.execute(run)
            present(run, results, self.looks)
            return results
        except CancelledError:
            return {}
        except ApartError as error:
            raise QgsProcessingException(f"{error} ({layer_names(run)})") from None
        except InputError as error:
            raise QgsProcessingException(str(error)) from None
        finally:
            # Open sources would keep their files locked for as long as this object lives.
            del self._inputs

    def add(
        self,
        parameter: QgsProcessingParameterDefinition,
        hint: str = "",
        advanced: bool = False,
        look: Look | None = None,
    ) -> None:
        if look:
            self.looks[parameter.name()] = look
        parameter.setHelp(hint)
        if advanced:
            parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
        self.addParameter(parameter)


def number(
    name: str, label: str, default: float | None, low: float | None = 0, high: float | None = None
) -> QgsProcessingParameterNumber:
    """Return a number parameter, which is optional if it has no default."""
    double = Qgis.ProcessingNumberParameterType.Double
    parameter = QgsProcessingParameterNumber(name, label, double, default, default is None)
    parameter.setMetadata({"widget_wrapper": {"decimals": 3}})
    if low is not None:
        parameter.setMinimum(low)
    if high is not None:
        parameter.setMaximum(high)
    return parameter


def polygons_in(
    name: str, label: str, optional: bool = False
) -> QgsProcessingParameterFeatureSource:
    kinds = [Qgis.ProcessingSourceType.VectorPolygon]
    return QgsProcessingParameterFeatureSource(name, label, kinds, optional=optional)


def polygons_out(
    name: str, label: str, optional: bool = False, by_default: bool = True
) -> QgsProcessingParameterFeatureSink:
    kind = Qgis.ProcessingSourceType.VectorPolygon
    return QgsProcessingParameterFeatureSink(name, label, kind, None, optional, by_default)


def report_out() -> QgsProcessingParameterFileDestination:
    return QgsProcessingParameterFileDestination(
        "REPORT", tr("Report"), "HTML (*.html)", None, True
    )
