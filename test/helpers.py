"""Small real files, and ways to look at results."""

import numpy as np
import rasterio
import shapely
from qgis.core import QgsFeature, QgsGeometry, QgsProcessingFeedback, QgsVectorLayer
from rasterio.transform import Affine

from field_delineation.core.api import Polygons, Progress

UTM = "EPSG:32631"
WEST, NORTH = 600_000, 5_800_000


def at(pixel=10, east=0, south=0):
    return Affine(pixel, 0, WEST + east, 0, -pixel, NORTH - south)


def write_raster(
    path, values, dtype="float32", names=None, transform=None, crs=UTM, nodata=None, **more
):
    values = np.asarray(values)
    values = values.reshape(-1, *values.shape[-2:]).astype(dtype)
    count, height, width = values.shape
    path.parent.mkdir(parents=True, exist_ok=True)
    with rasterio.open(
        path, "w", "GTiff", width, height, count, crs, transform or at(), dtype, nodata
    ) as file:
        if names:
            file.descriptions = names
        file.update_tags(**more.pop("tags", {}))
        for name, value in more.items():
            setattr(file, name, value)
        file.write(values)
    return path


def flat(value, side=8):
    return np.full((side, side), value)


def layers_of(path):
    """Read a stack as any GIS would: physical values by band description."""
    with rasterio.open(path) as file:
        values = file.read(masked=True).astype(float).filled(np.nan)
        units = zip(file.descriptions, values, file.scales, file.offsets, strict=True)
        return {name: band * scale + offset for name, band, scale, offset in units}


def box(left, top, right, bottom):
    """A rectangle in metres from the rasters' top left corner."""
    return shapely.box(WEST + left, NORTH - bottom, WEST + right, NORTH - top)


def polygons(*geometries):
    return Polygons.repaired(list(geometries), UTM)


def assert_coverage(geometries):
    """All are valid and none overlap; where two touch along a line, they have the same vertices."""
    assert shapely.is_valid(geometries).all()
    first, second = shapely.STRtree(geometries).query(geometries, "intersects")
    first, second = geometries[first[first < second]], geometries[second[first < second]]
    assert shapely.touches(first, second).all()
    for one, other in zip(first, second, strict=True):
        meeting = {*map(tuple, shapely.get_coordinates(one.intersection(other)))}
        for polygon in (one, other):
            assert meeting <= {*map(tuple, shapely.get_coordinates(polygon))}


class Heard(Progress):
    def __init__(self):
        self.lines, self.warnings = [], []

    def info(self, message):
        self.lines.append(message)

    def warn(self, message):
        self.warnings.append(message)


class Feedback(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.shown = []
        self.progressChanged.connect(self.shown.append)


def process(algorithm, feedback=None, context=None, **parameters):
    """Run one of our algorithms in this QGIS."""
    import processing

    values = {k: str(v) if hasattr(v, "suffix") else v for k, v in parameters.items()}
    return processing.run(
        f"field_delineation:{algorithm}", values, feedback=feedback, context=context
    )


def assert_same_stack(first, second, tolerance=0):
    first, second = (x if isinstance(x, dict) else layers_of(x) for x in (first, second))
    assert list(first) == list(second)
    for name, values in first.items():
        np.testing.assert_allclose(values, second[name], 0, tolerance, err_msg=name)


def memory_layer(*features, kind="Polygon", columns="field=name:string", crs=UTM):
    layer = QgsVectorLayer(f"{kind}?crs={crs}&{columns}", "mine", "memory")
    for wkt, *row in features:
        feature = QgsFeature(layer.fields())
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes(row)
        layer.dataProvider().addFeature(feature)
    return layer
