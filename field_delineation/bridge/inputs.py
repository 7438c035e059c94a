"""The layers that a run reads."""

from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProviderRegistry,
)

from ..core.errors import InputError
from .crs import qgis_crs
from .destination import FileLayer, source_file
from .rasters import RasterSource


class Inputs:
    """The layers of a run. They belong to the main thread, so this is made there."""

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, values: dict, context: QgsProcessingContext
    ):
        self.rasters: dict[str, list[RasterSource]] = {}
        self.vectors: dict[str, Any] = {}
        self.files: list[FileLayer] = []
        self.crss = [qgis_crs("EPSG:4326")]
        """All that the run may name. One that a worker made first is emptied when that ends."""
        self.addresses: list[str] = []
        """Both ways in which an earlier step may have named each layer."""
        for parameter in algorithm.parameterDefinitions():
            name, value = parameter.name(), values.get(parameter.name())
            if not value:
                continue
            if parameter.type() == "extent":
                self.crss.append(algorithm.parameterAsExtentCrs(values, name, context))
            elif parameter.type() == "crs":
                self.crss.append(algorithm.parameterAsCrs(values, name, context))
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
                self.crss += [qgis_crs(found.crs) for found in self.rasters[name] if found.crs]
            else:
                continue
            layers = [layer for layer in layers if layer is not None]
            self.addresses += [name for x in layers for name in (x.id(), x.source())]
            on_disk = [x for x in layers if x.providerType() in ("ogr", "gdal")]
            self.files += [_file_of(layer) for layer in on_disk]


def _file_of(layer: Any) -> FileLayer:
    found = source_file(layer.source())
    if found.is_geopackage and not found.layer and layer.providerType() == "ogr":
        # Opened without a name, a GeoPackage gives its first layer.
        first = QgsProviderRegistry.instance().querySublayers(str(found.path))[0]
        return FileLayer(found.path, first.name())
    return found
