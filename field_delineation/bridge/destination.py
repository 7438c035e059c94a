"""Works out which file and layer an output parameter means."""

from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsDataSourceUri, QgsProviderRegistry

from ..core.errors import InputError
from ..core.text import tr


@dataclass(frozen=True)
class FileLayer:
    path: Path
    layer: str | None

    @property
    def is_geopackage(self) -> bool:
        return self.path.suffix.lower() == ".gpkg"

    def is_same(self, other: "FileLayer") -> bool:
        """Whether writing one would replace the other."""
        if self.path.resolve() != other.path.resolve():
            return False
        if self.is_geopackage and self.layer and other.layer:
            return self.layer.lower() == other.layer.lower()
        return True


def source_file(uri: str) -> FileLayer:
    parts = QgsProviderRegistry.instance().decodeUri("ogr", uri)
    return FileLayer(Path(parts["path"]), parts.get("layerName") or None)


def destination_file(text: str) -> FileLayer | None:
    """Return the file that an output goes to, or None if it goes to memory or a database."""
    provider, _, rest = text.partition(":")
    if provider == "ogr":
        uri = QgsDataSourceUri(rest)
        found = FileLayer(Path(uri.database()), uri.table())
        return found if found.is_geopackage else None
    if text == "TEMPORARY_OUTPUT" or (
        rest and QgsProviderRegistry.instance().providerMetadata(provider)
    ):
        return None
    if provider in ("memory", "postgis"):
        return None
    found = source_file(text)
    path = found.path if found.path.suffix else found.path.with_suffix(".gpkg")
    return FileLayer(path, found.layer or path.stem)


def refuse_clashes(outputs: dict[str, FileLayer], inputs: list[FileLayer]) -> None:
    taken = dict.fromkeys(inputs, tr("an input"))
    for name, output in outputs.items():
        for other, role in taken.items():
            if output.is_same(other):
                raise InputError(
                    tr(
                        "{0} would overwrite {1}, which is also {2}. Choose another file, or "
                        "another layer of a GeoPackage."
                    ).format(name, output.path, role)
                )
        taken[output] = tr("the output {0}").format(name)
