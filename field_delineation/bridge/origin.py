"""Notes what each result was made from, also through the steps of a model."""

from collections import deque
from typing import Any

from qgis.core import QgsProcessingParameterDefinition, QgsProcessingUtils

from ..core.net.messages import public
from ..core.text import tr
from .arrival import Arrival, Origin
from .looks import Look
from .run import Run

# Only temporary results are remembered: a file may be replaced by something else.
_RECENT: deque[tuple[str, Origin]] = deque(maxlen=200)


def present(run: Run, results: dict[str, Any], looks: dict[str, Look]) -> None:
    """Prepare the arrival of the results that QGIS will load."""
    origin, context = _origin(run), run.context
    for name, address in results.items():
        if not isinstance(address, str):
            continue
        in_memory = context.temporaryLayerStore().mapLayer(address) is not None
        if in_memory or address.startswith(QgsProcessingUtils.tempFolder(context)):
            _RECENT.append((address, origin))
        if context.willLoadLayerOnCompletion(address):
            styler = looks[name](address) if name in looks else None
            Arrival(origin, styler).attach(context.layerToLoadOnCompletionDetails(address))


def layer_names(run: Run) -> str:
    given = map(run.algorithm.parameterDefinition, [*run.inputs.rasters, *run.inputs.vectors])
    return "; ".join(f"{layer.description()}: '{_in_words(run, layer)}'" for layer in given)


def _origin(run: Run) -> Origin:
    earlier = [origin for address, origin in list(_RECENT) if address in run.inputs.addresses]
    settings = [
        f"{parameter.description()}: {text}"
        for parameter in run.algorithm.parameterDefinitions()
        if not parameter.isDestination() and (text := _in_words(run, parameter))
    ]
    own = "\n".join([run.algorithm.displayName(), *settings])
    steps = tuple(dict.fromkeys([*(step for origin in earlier for step in origin.steps), own]))
    stack = run.stack or next((origin.stack for origin in earlier if origin.stack), None)
    return Origin(steps, stack)


def _in_words(run: Run, parameter: QgsProcessingParameterDefinition) -> str:
    """Layers go by their names, and addresses without the parts that can hold a password."""
    name, kind = parameter.name(), parameter.type()
    if kind == "source":
        return run.inputs.vectors[name].sourceName() if run.has(name) else ""
    if name in run.inputs.rasters:
        return ", ".join(source.name for source in run.inputs.rasters[name])
    if kind == "enum":
        return str(parameter.options()[run.get("Enum", name)])
    if kind == "boolean":
        return tr("yes") if run.get("Boolean", name) else tr("no")
    if kind == "datetime":
        return str(run.day(name) or "")
    text = "" if kind == "authcfg" else run.get("String", name)
    return public(text) if name.endswith("URL") and text else str(text)
