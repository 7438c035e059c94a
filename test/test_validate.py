import numpy as np
import pytest
import shapely

from field_delineation.core.api import InputError, Polygons, ValidationSettings, validate
from field_delineation.core.polygons import polygon_parts
from field_delineation.core.validate.intersect import shared_areas
from field_delineation.core.validate.report import write_report

from .helpers import box, polygons

# Five parcels of 4 ha in a row: one found, one in thirds, two joined, one missed.
PARCELS = polygons(*(box(200 * i, 0, 200 * i + 200, 200) for i in range(5)))
THIRDS = [box(200, 0, 280, 200), box(280, 0, 340, 200), box(340, 0, 400, 200)]
FIELDS = polygons(box(0, 0, 180, 200), *THIRDS, box(400, 0, 800, 200), box(0, 300, 1000, 400))
AREA = polygons(box(0, 0, 1000, 400))


@pytest.mark.parametrize("crs", ["EPSG:32631", "EPSG:4326", "EPSG:3857"])
def test_figures_worked_by_hand(crs):
    fields = polygons(*FIELDS.geometries[:4], box(400, 0, 800, 210), FIELDS.geometries[5])
    result = validate(fields.to_crs(crs), PARCELS.to_crs("EPSG:28992"), AREA.to_crs("EPSG:4326"))
    assert result.figures == pytest.approx(
        {
            "matched": 3 / 5,
            "split": 2 / 5,
            "spanning": 1 / 5,
            "f1": 2 / 10,
            "f1_all": 2 / 11,
            "pq": 0.2 * 0.9,
            "mean_iou": (0.9 + 0.4 + 2 * 4 / 8.4) / 5,
            "covered": 15.6 / 20,
        },
        abs=1e-3,
    )
    assert result.parcels.verdict.tolist() == ["matched", "split", "merged", "merged", "missed"]
    assert result.fields.verdict.tolist() == ["matched", *["fragment"] * 3, "spanning", "no parcel"]


def test_fields_beside_a_sample_do_not_count():
    result = validate(FIELDS, polygons(PARCELS.geometries[0]))
    assert result.figures["f1"] == 1
    assert result.figures["f1_all"] is None
    assert set(result.fields.verdict[1:]) == {"no reference"}


def test_thresholds_are_settings_and_are_reported(tmp_path):
    result = validate(FIELDS, PARCELS, settings=ValidationSettings(match=0.35, span=0.6))
    assert (result.figures["matched"], result.figures["spanning"]) == (0.8, 0)
    write_report(tmp_path / "r.html", result, "<b>x</b>", "parcels")
    page = (tmp_path / "r.html").read_text()
    assert "covers to 35%" in page
    assert "&lt;b&gt;x&lt;/b&gt;" in page
    assert "<b>x</b>" not in page


def test_figures_with_nothing_to_count_are_empty():
    small = polygons(box(0, 0, 100, 100))
    figures = validate(small, small).figures
    assert (figures["pq"], figures["matched"], figures["spanning"]) == (1, None, None)


def test_duplicates_and_parcels_outside_the_area_are_not_scored():
    again, far = shapely.reverse(PARCELS.geometries[0]), box(5000, 0, 5200, 200)
    result = validate(FIELDS, polygons(*PARCELS.geometries, again, far, None), AREA)
    assert result.figures == validate(FIELDS, PARCELS, AREA).figures
    assert result.parcels.verdict[5:].tolist() == ["duplicate", "outside area", "no area"]


def test_each_part_of_a_dissolved_layer_is_a_field():
    apart = polygons(box(0, 0, 200, 200), box(400, 0, 600, 200))
    assert validate(polygons(shapely.union_all(apart.geometries)), apart).figures["pq"] == 1


@pytest.mark.parametrize("seed", range(8))
def test_an_untidy_layer_scores_perfectly_against_itself(seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 1500, (20, 2))
    shapes = [box(x, y, x + rng.uniform(50, 400), y + rng.uniform(50, 400)) for x, y in corners]
    bow_tie = shapely.Polygon(shapely.get_coordinates(box(0, 2000, 400, 2400))[[0, 2, 1, 3]])
    several = shapely.MultiPolygon([box(0, 3000, 200, 3200), box(300, 3000, 500, 3200)])
    layer = polygons(*shapes, bow_tie, several)
    figures = validate(layer, layer).figures
    wanted = {"matched": 1, "split": 0, "spanning": 0, "f1": 1, "pq": 1, "mean_iou": 1}
    assert {name: figures[name] for name in wanted} == pytest.approx(wanted)


def test_layers_that_do_not_overlap_are_an_error():
    with pytest.raises(InputError, match="do not overlap"):
        validate(FIELDS, polygons(box(9000, 0, 9200, 200)))


@pytest.mark.parametrize("seed", range(6))
def test_shared_areas_are_those_of_geos(seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 60, (60, 7, 2)).round(seed % 2 * 6) + np.array([600_000, 5_800_000])
    tangles = polygons(*shapely.polygons(corners)).geometries
    shapes = np.concatenate(
        [tangles, polygon_parts(tangles)[0], shapely.reverse(shapely.convex_hull(tangles))]
    )
    shapes = np.append(shapes, shapes[-1].difference(shapes[-1].centroid.buffer(3)))
    one, other = rng.integers(len(shapes), size=(2, 3000))
    true = shapely.area(shapely.intersection(shapes[one], shapes[other]))
    assert shared_areas(shapes, shapes, one, other) == pytest.approx(true, abs=2e-4)


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize("crs", ["EPSG:32631", "EPSG:4326"])
def test_a_polygon_with_an_endless_corner_has_no_area(crs):
    endless = shapely.Polygon([(np.inf, 52), (5.1, 52), (5.1, 52.1), (5, 52.1)])
    assert Polygons.repaired([endless], crs).geometries[0].is_empty
