"""One run of an algorithm: its parameters as the core takes them, and its outputs."""

from datetime import date
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
)

from ..core.errors import InputError
from ..core.net.messages import public
from ..core.progress import Progress
from ..core.staging import refuse_overwriting
from ..core.text import tr
from .arrival import Arrival, Origin
from .crs import crs_text
from .destination import FileLayer, destination_file, refuse_clashes, source_file
from .feedback import Feedback
from .looks import Look
from .rasters import RasterSource

if TYPE_CHECKING:
    from ..core.raster import Raster
    from ..core.stack.area import Extent
    from .reader import Layer
    from .table import Table


class Inputs:
    """The layers of a run. They belong to the main thread, so this is made there."""

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, values: dict, context: QgsProcessingContext
    ):
        self.rasters: dict[str, list[RasterSource]] = {}
        self.vectors: dict[str, Any] = {}
        self.files: list[FileLayer] = []
        for parameter in algorithm.parameterDefinitions():
            name, value = parameter.name(), values.get(parameter.name())
            if not value:
                continue
            if parameter.type() == "source":
                self.vectors[name] = algorithm.parameterAsSource(values, name, context)
                if self.vectors[name] is None:
                    raise InputError(algorithm.invalidSourceError(values, name))
                whole = (
                    value.source
                    if isinstance(value, QgsProcessingFeatureSourceDefinition)
                    else value
                )
                layers = [algorithm.parameterAsVectorLayer({name: whole}, name, context)]
            elif parameter.type() in ("raster", "multilayer"):
                layers = algorithm.parameterAsLayerList(values, name, context)
                if len(layers) < (len(value) if isinstance(value, list) else 1):
                    raise InputError(algorithm.invalidRasterError(values, name))
                self.rasters[name] = [RasterSource.of(layer) for layer in layers]
            else:
                continue
            on_disk = [x for x in layers if x is not None and x.providerType() in ("ogr", "gdal")]
            self.files += [_file_of(layer) for layer in on_disk]


def _file_of(layer: Any) -> FileLayer:
    found = source_file(layer.source())
    if found.is_geopackage and not found.layer and layer.providerType() == "ogr":
        # Opened without a name, a GeoPackage gives its first layer.
        first = QgsProviderRegistry.instance().querySublayers(str(found.path))[0]
        return FileLayer(found.path, first.name())
    return found


class Run:
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        values: dict,
        context: QgsProcessingContext,
        inputs: Inputs,
        feedback: QgsProcessingFeedback,
    ) -> None:
        self.algorithm, self.values, self.context = algorithm, values, context
        self.inputs, self.feedback, self.progress = inputs, feedback, Feedback(feedback)
        self.stack: Raster | str | None = None
        for parameter in algorithm.destinationParameterDefinitions():
            if parameter.type() != "sink" and self.wants(parameter.name()):
                read = [str(file.path) for file in inputs.files] + [
                    self.get("String", p.name())
                    for p in algorithm.parameterDefinitions()
                    if p.type() == "file"
                ]
                refuse_overwriting(self._destination(parameter.name()), filter(None, read))
        sinks = [
            p.name() for p in algorithm.destinationParameterDefinitions() if p.type() == "sink"
        ]
        files = {name: self._sink_file(name) for name in sinks if self.wants(name)}
        self.files = {name: file for name, file in files.items() if file}
        refuse_clashes(self.files, inputs.files)

    def get(self, kind: str, name: str) -> Any:
        """Return a parameter as QGIS's `parameterAs<kind>` does."""
        return getattr(self.algorithm, f"parameterAs{kind}")(self.values, name, self.context)

    def number(self, name: str) -> float:
        return float(self.get("Double", name))

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self.get("String", name) else None

    def day(self, name: str) -> date | None:
        day = self.get("DateTime", name).date()
        return day.toPyDate() if day.isValid() else None

    def extent(self, name: str) -> "Extent | None":
        from ..core.stack.area import Extent

        box, crs = self.get("Extent", name), crs_text(self.get("ExtentCrs", name))
        if box.isNull():
            return None
        return Extent(box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum(), crs)

    def rasters(self, name: str) -> "list[Raster]":
        return [source.open() for source in self.inputs.rasters.get(name, [])]

    def raster(self, name: str) -> "Raster":
        """Return the stack that the run works on."""
        (self.stack,) = self.rasters(name)
        return self.stack

    def has(self, name: str) -> bool:
        return name in self.inputs.vectors

    def polygons(self, name: str, progress: Progress, **options: bool) -> "Layer":
        from .reader import read_polygons

        return read_polygons(self.inputs.vectors[name], progress, **options)

    def wants(self, output: str) -> bool:
        return bool(self._destination(output))

    def write(self, output: str, table: "Table", progress: Progress) -> str:
        from .writer import fill, write_file

        if output not in self.files:
            sink, address = self.algorithm.parameterAsSink(
                self.values, output, self.context, table.columns, table.kind, table.crs
            )
            if sink is None:
                raise InputError(self.algorithm.invalidSinkError(self.values, output))
            try:
                fill(sink, table, progress)
            except OSError as error:
                raise InputError(
                    tr("The output could not be written: {0}").format(error)
                ) from error
            return str(address)
        address = write_file(self.files[output], table, progress)
        value = self.values[output]
        if isinstance(value, QgsProcessingOutputLayerDefinition) and value.destinationProject:
            title = (
                value.destinationName or self.algorithm.parameterDefinition(output).description()
            )
            details = QgsProcessingContext.LayerDetails(
                title, value.destinationProject, output, QgsProcessingUtils.LayerHint.Vector
            )
            self.context.addLayerToLoadOnCompletion(address, details)
        return address

    def present(self, results: dict[str, Any], looks: dict[str, Look]) -> None:
        """Prepare the arrival of the results that QGIS will load."""
        loaded = {
            name: address
            for name, address in results.items()
            if isinstance(address, str) and self.context.willLoadLayerOnCompletion(address)
        }
        if not loaded:
            return
        origin = self._origin()
        for name, address in loaded.items():
            styler = looks[name](address) if name in looks else None
            Arrival(origin, styler).attach(self.context.layerToLoadOnCompletionDetails(address))

    def _origin(self) -> Origin:
        settings = [
            f"{parameter.description()}: {text}"
            for parameter in self.algorithm.parameterDefinitions()
            if not parameter.isDestination() and (text := self._in_words(parameter))
        ]
        if self.stack is None:
            return Origin(self.algorithm.displayName(), settings, (), None)
        from ..core.stack.file import open_stack

        stack = open_stack(self.stack)
        return Origin(self.algorithm.displayName(), settings, stack.days, stack.raster.path)

    def _in_words(self, parameter: QgsProcessingParameterDefinition) -> str:
        """Layers go by their names, and addresses without the parts that can hold a password."""
        name, kind = parameter.name(), parameter.type()
        if kind == "source":
            return self.inputs.vectors[name].sourceName() if self.has(name) else ""
        if name in self.inputs.rasters:
            return ", ".join(source.name for source in self.inputs.rasters[name])
        if kind == "enum":
            return str(parameter.options()[self.get("Enum", name)])
        if kind == "boolean":
            return tr("yes") if self.get("Boolean", name) else tr("no")
        if kind == "datetime":
            return str(self.day(name) or "")
        text = "" if kind == "authcfg" else self.get("String", name)
        return public(text) if name.endswith("URL") and text else str(text)

    def _destination(self, output: str) -> str:
        value = self.values.get(output)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self.context.expressionContext())[0]
        return str(value or "")

    def _sink_file(self, output: str) -> FileLayer | None:
        value = self.values[output]
        appends = isinstance(value, QgsProcessingOutputLayerDefinition) and value.useRemapping()
        return None if appends else destination_file(self._destination(output))
