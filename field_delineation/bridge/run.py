"""One run of an algorithm: its parameters as the core takes them, and its outputs."""

import re
from datetime import date
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProperty,
)

from ..core.errors import InputError
from ..core.progress import Progress
from ..core.staging import refuse_overwriting
from ..core.text import tr
from .crs import crs_text
from .destination import FileLayer, destination_file, refuse_clashes
from .feedback import Feedback
from .inputs import Inputs

if TYPE_CHECKING:
    from ..core.raster import Raster
    from ..core.stack.area import Extent
    from .reader import Layer
    from .table import Table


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
        west, east = box.xMinimum(), box.xMaximum()
        # QGIS sorts the two, which turns an area across 180 degrees into the rest of the world.
        if re.match(r"\s*1\d\d[.\d]*\s*,\s*-1\d\d\b", str(self.values[name])) and east <= 180:
            west, east = east, west
        return Extent(west, box.yMinimum(), east, box.yMaximum(), crs)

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
