"""Describes a raster layer to the core, with what its properties in QGIS add to the file."""

from dataclasses import dataclass, replace
from math import inf, isnan
from typing import TYPE_CHECKING

from qgis.core import QgsMapLayer, QgsRasterLayer

from ..core.errors import InputError
from ..core.text import tr
from .crs import crs_text

if TYPE_CHECKING:
    from ..core.raster import Raster


@dataclass(frozen=True)
class RasterSource:
    """Taken from a layer on the main thread; opened on any."""

    name: str
    path: str
    crs: str | None
    nodata: tuple[tuple[int, float, float], ...]

    @classmethod
    def of(cls, layer: QgsMapLayer) -> "RasterSource":
        if not isinstance(layer, QgsRasterLayer) or layer.providerType() != "gdal":
            raise InputError(
                tr(
                    "The layer '{0}' is not a raster file. Save it as a GeoTIFF first: a web map "
                    "holds pictures, not measurements."
                ).format(layer.name())
            )
        nodata = tuple(
            (
                band,
                -inf if isnan(span.min()) else span.min(),
                inf if isnan(span.max()) else span.max(),
            )
            for band in range(layer.bandCount())
            for span in layer.dataProvider().userNoDataValues(band + 1)
        )
        return cls(layer.name(), layer.source(), crs_text(layer.crs()), nodata)

    def open(self) -> "Raster":
        from ..core.raster import open_raster

        return replace(open_raster(self.path, self.crs), also_nodata=self.nodata)
