"""Writes the algorithm reference from the provider itself."""

from collections.abc import Iterator
from typing import Any

from qgis.core import Qgis, QgsApplication

from .package import NAME, ROOT
from .running import running_qgis

REFERENCE = ROOT / "docs" / "algorithms.md"
_KINDS = {
    "source": "layer",
    "sink": "layer to write",
    "multilayer": "rasters",
    "rasterDestination": "GeoTIFF to write",
    "fileDestination": "file to write",
    "datetime": "date",
    "string": "text",
    "field": "column",
    "authcfg": "sign-in",
    "enum": "choice",
    "crs": "CRS",
}


def reference() -> str:
    provider = QgsApplication.processingRegistry().providerById(NAME)
    algorithms = sorted(provider.algorithms(), key=lambda found: (found.group(), found.name()))
    head = (
        "# Algorithm reference\n\n`make docs` writes this page from the plugin. `?` marks what is "
        "optional.\n"
    )
    return "\n".join([head, *(line for found in algorithms for line in _section(found))])


def _section(algorithm: Any) -> Iterator[str]:
    yield f"## {algorithm.displayName()}\n\n`{algorithm.id()}`\n"
    yield algorithm.shortHelpString().replace("\n", "\n\n") + "\n"
    yield "| Parameter | Kind | Default | Meaning |\n|---|---|---|---|"
    for parameter in algorithm.parameterDefinitions():
        optional = "?" * bool(parameter.flags() & Qgis.ProcessingParameterFlag.Optional)
        default = "" if parameter.isDestination() else parameter.defaultValue()
        default = "" if default is None or str(default) == "NULL" else default
        meaning = f"{parameter.description()}. {parameter.help()}"
        if parameter.type() == "enum":
            meaning += " " + ", ".join(f"{i} {name}" for i, name in enumerate(parameter.options()))
        kind = _KINDS.get(parameter.type(), parameter.type())
        yield (
            f"| `{parameter.name()}`{optional} | {kind} | {default} | {' '.join(meaning.split())} |"
        )
    further = [
        f"`{output.name()}` ({output.description()})"
        for output in algorithm.outputDefinitions()
        if algorithm.parameterDefinition(output.name()) is None
    ]
    yield f"\nAlso returns {', '.join(further)}.\n" if further else ""


if __name__ == "__main__":
    with running_qgis():
        REFERENCE.write_text(reference(), "utf-8")
