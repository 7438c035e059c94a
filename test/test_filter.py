import numpy as np
import pytest
import shapely
from rasterio.features import rasterize, shapes
from shapely import affinity

from field_delineation.core.api import FilterSettings, InputError, reasons_to_reject
from field_delineation.core.polygons import compactness, ring_points, width

from .helpers import at, box, polygons


def traced(polygon):
    mask = rasterize([polygon], (100, 100), transform=at(), dtype="uint8")
    return shapely.geometry.shape(next(shapes(mask, mask > 0, transform=at()))[0])


@pytest.mark.parametrize("crs", ["EPSG:32631", "EPSG:4326", "EPSG:3857"])
def test_defaults_keep_strips_and_say_why_they_reject(crs):
    sprawl = shapely.union_all(
        [box(0, 0, 900, 20), *(box(x, 0, x + 20, 400) for x in range(0, 900, 60))]
    )
    shapes = [
        box(0, 0, 200, 200),
        box(0, 0, 600, 12),
        box(0, 0, 20, 20),
        box(0, 0, 250, 5),
        sprawl,
        None,
    ]
    reasons = reasons_to_reject(polygons(*shapes).to_crs(crs))
    assert reasons[:2] == ["", ""]
    assert reasons[2] == "area 0.04 ha is under 0.1"
    assert reasons[3] == "width 5 m is under 8"
    assert reasons[4].startswith("compactness 0.0")
    assert reasons[5] == "no area"


@pytest.mark.parametrize("angle", [10, 30, 45])
def test_a_staircase_measures_as_the_shape_it_traces(angle):
    true = affinity.rotate(box(200, 400, 800, 600), angle)
    both = polygons(true, traced(true)).geometries
    assert both[1].length > 1.1 * true.length
    assert compactness(both) == pytest.approx(3 * np.pi / 16, rel=0.06)
    assert width(both) == pytest.approx(200, rel=0.08)


def test_limits_on_size_and_confidence():
    squares = polygons(
        box(0, 0, 100, 100), box(0, 0, 100, 100), box(0, 0, 100, 100), box(0, 0, 300, 300)
    )
    settings = FilterSettings(max_area=5, min_confidence=0.5)
    assert reasons_to_reject(squares, settings, np.array([0.5, 0.3, np.nan, 0.2])) == [
        "",
        "confidence 0.3 is under 0.5",
        "",
        "area 9 ha is over 5; confidence 0.2 is under 0.5",
    ]
    with pytest.raises(InputError, match="MAX_AREA is under MIN_AREA"):
        FilterSettings(min_area=2, max_area=1)


@pytest.mark.parametrize(
    "rings",
    [
        "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0))",
        "MULTIPOLYGON (((0 0, 9 0, 9 9, 0 0)))",
        "POLYGON ((0 0, 0 0, 9 0, 9 9, 0 0))",
        "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (0 0, 5 2, 2 5, 0 0))",
        "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (2 2, 5 2, 2 5, 2 2))",
        "MULTIPOLYGON (((0 0, 9 0, 9 9, 0 0)), ((0 0, -9 0, -9 -9, 0 0)))",
        "POLYGON EMPTY",
    ],
)
def test_rings_are_told_apart_also_where_they_start_in_one_point(rings):
    shapes = np.array([box(0, 0, 5, 5), shapely.from_wkt(rings), box(9, 0, 12, 5)])
    points, ring, owner = ring_points(shapes)
    found = shapely.linearrings(points, indices=ring)
    for number, shape in enumerate(shapes):
        assert list(found[owner == number]) == list(shapely.get_rings(shapely.get_parts(shape)))
