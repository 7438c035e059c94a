from datetime import date

import numpy as np
import pytest
import shapely

from field_delineation.core.api import (
    InputError,
    Method,
    SegmentSettings,
    merge_segments,
    segment_fields,
)

from .helpers import assert_coverage, box, polygons, write_raster


def strips(tmp_path, *profiles, layer="NDVI"):
    """Squares of a hectare side by side, each with its values through the season."""
    values = np.array(profiles).T[:, None].repeat(10, 1).repeat(10, 2)
    names = [f"2025-0{4 + i}-01_{layer}" for i in range(len(values))]
    squares = polygons(*(box(100 * i, 0, 100 * i + 100, 100) for i in range(len(profiles))))
    return squares, write_raster(tmp_path / "s.tif", values, names=names)


def test_merges_do_not_chain_and_the_closest_go_first(tmp_path):
    assert merge_segments(*strips(tmp_path, [0.50], [0.54], [0.57])).of_input.tolist() == [0, 1, 1]
    assert merge_segments(*strips(tmp_path, [0.50], [0.53], [0.57])).of_input.tolist() == [0, 0, 1]


def test_a_join_can_bring_a_neighbour_within_reach(tmp_path):
    assert len(merge_segments(*strips(tmp_path, [0.52], [0.56], [0.50]))) == 1


def test_only_dates_clear_on_both_count(tmp_path):
    merged = merge_segments(
        *strips(tmp_path, [0.2, 0.9, np.nan], [0.2, np.nan, np.nan], [np.nan, np.nan, 0.2])
    )
    assert merged.of_input.tolist() == [0, 0, 1]
    columns = merged.attributes()
    assert columns["n_dates"] == [2, 1]
    assert columns["first_date"] == [date(2025, 4, 1), date(2025, 6, 1)]
    assert columns["area_ha"] == [2, 1]


def test_stored_numbers_are_scaled_to_their_range(tmp_path):
    assert merge_segments(*strips(tmp_path, [20], [200], [206], [230])).of_input.tolist() == [
        0,
        1,
        1,
        2,
    ]


def test_a_corner_or_a_road_is_no_shared_side_but_a_hairline_is(tmp_path):
    stack = write_raster(tmp_path / "s.tif", np.full((40, 40), 0.5), names=["2025-06-01_NDVI"])
    first = box(0, 0, 100, 100)
    for other, fields in [
        (box(100, 100, 200, 200), 2),
        (box(103, 0, 200, 100), 2),
        (box(100.001, 20, 200, 70), 1),
    ]:
        assert len(merge_segments(polygons(first, other), stack)) == fields


def test_slivers_empty_and_far_polygons_are_kept(tmp_path):
    squares, stack = strips(tmp_path, [0.2], [0.8])
    odd = polygons(
        box(0, 0, 98, 100), box(98, 0, 100, 100), None, box(900, 0, 950, 50), squares.geometries[1]
    )
    merged = merge_segments(odd, stack)
    assert merged.of_input.tolist() == [0, 0, 1, 2, 3]
    assert merged.attributes()["n_dates"] == [1, 0, 0, 1]


def test_polygons_elsewhere_are_an_error(tmp_path):
    with pytest.raises(InputError, match="None of the polygons lies on the data of s.tif"):
        merge_segments(polygons(box(5000, 0, 5100, 100)), strips(tmp_path, [0.2])[1])


@pytest.mark.parametrize("threshold", [0, 0.02, 0.05, 0.2])
def test_merging_keeps_the_area_and_the_coverage_in_any_crs(threshold, season):
    segments = segment_fields(season.stack, SegmentSettings(Method.SLIC))
    merged = merge_segments(segments, season.stack, threshold)
    assert (len(merged) < len(segments)) == (threshold > 0)
    assert shapely.area(merged.geometries).sum() == pytest.approx(1600**2)
    assert_coverage(merged.geometries)
    in_degrees = merge_segments(segments.to_crs("EPSG:4326"), season.stack, threshold)
    assert len(in_degrees) == pytest.approx(len(merged), abs=2)
    assert sum(in_degrees.attributes()["area_ha"]) == pytest.approx(256, rel=0.002)
