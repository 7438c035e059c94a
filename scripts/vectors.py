"""Reads and writes polygon files for the demo, the benchmarks and the tests."""

from pathlib import Path
from typing import Any

import shapely
from osgeo import gdal, ogr, osr

from field_delineation.core.polygons import Polygons

gdal.UseExceptions()
_TYPES = {int: ogr.OFTInteger64, float: ogr.OFTReal, str: ogr.OFTString}


def read_layer(address: str | Path) -> tuple[Polygons, list[dict[str, Any]]]:
    path, _, name = str(address).partition("|layername=")
    with ogr.Open(path) as file:
        layer = file.GetLayer(name or 0)
        features, crs = list(layer), layer.GetSpatialRef().ExportToWkt(["FORMAT=WKT2"])
        shapes = [
            shapely.from_wkb(bytes(g.ExportToWkb())) if (g := f.geometry()) else None
            for f in features
        ]
        return Polygons.repaired(shapes, crs), [feature.items() for feature in features]


def reference(crs: str) -> osr.SpatialReference:
    made = osr.SpatialReference()
    made.SetFromUserInput(crs)
    made.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return made


def write_layer(path: Path, geometries: Any, crs: str, **columns: list) -> Path:
    driver = {".gpkg": "GPKG", ".geojson": "GeoJSON", ".shp": "ESRI Shapefile"}[path.suffix]
    path.unlink(missing_ok=True)
    with ogr.GetDriverByName(driver).CreateDataSource(str(path)) as file:
        kinds = {geometry.geom_type for geometry in geometries if geometry is not None}
        kind = ogr.wkbPolygon if kinds == {"Polygon"} else ogr.wkbUnknown
        layer = file.CreateLayer(path.stem, reference(crs), kind)
        for name, values in columns.items():
            layer.CreateField(ogr.FieldDefn(name, _TYPES[type(values[0])]))
        layer.StartTransaction()
        for geometry, *row in zip(geometries, *columns.values(), strict=True):
            feature = ogr.Feature(layer.GetLayerDefn())
            if geometry is not None:
                feature.SetGeometry(ogr.CreateGeometryFromWkb(geometry.wkb))
            for position, value in enumerate(row):
                feature.SetField(position, value)
            layer.CreateFeature(feature)
        layer.CommitTransaction()
    return path
