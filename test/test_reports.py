"""The reports' figures, and the pages as a browser reads them."""

from html.parser import HTMLParser

import numpy as np
import pytest
import shapely

from field_delineation.core import crops
from field_delineation.core.api import segment_fields, tune, validate, write_report
from field_delineation.core.tune import report as tuning_report
from field_delineation.core.validate import details, maps
from field_delineation.core.validate.tally import figures
from field_delineation.core.validate.words import which_way

from .crop_fixtures import farmland
from .helpers import box, polygons
from .test_validate import AREA, FIELDS, PARCELS

NAME = "<b>x</b>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def squares(count, size=100, shift=0):
    return [
        box(x * size + shift, y * size, (x + 1) * size + shift, (y + 1) * size)
        for x, y in np.ndindex(count, count)
    ]


def test_pages_fetch_nothing_and_keep_names_as_text(season, tmp_path):
    write_report(tmp_path / "0.html", validate(segment_fields(season.stack), season.truth), NAME)
    tuning_report.write_report(tmp_path / "1.html", tune(season.stack, season.truth), NAME)
    land = farmland(tmp_path / "s.tif", across=4)
    named = land.survey(labels=[NAME if crop == "oats" else crop for crop in land.crops])
    crops.write_report(tmp_path / "2.html", crops.train_model(land.path, named))
    for page in map(Page, tmp_path.glob("*.html")):
        assert NAME in page.text
        assert "svg" in page.tags
        assert not page.tags & {"b", "script", "link", "img", "iframe"}
        assert not page.attributes & {"src", "href"}
        assert "url(" not in page.text


def test_over_and_under_segmentation_worked_by_hand():
    fit = details.fit(validate(FIELDS, PARCELS, AREA).workings)
    assert fit.over == pytest.approx([0, 0.6, 0, 0, 0])
    assert fit.under == pytest.approx([0, 0, 0.5, 0.5, 0])
    assert fit.missed == pytest.approx([0.1, 0, 0, 0, 1])


def test_boundary_distance_is_in_metres_in_any_crs():
    parcel = polygons(box(0, 0, 400, 400)).to_crs("EPSG:4326")
    result = validate(polygons(box(7, 7, 393, 393)).to_crs("EPSG:3857"), parcel)
    assert [np.median(m) for m in details.boundary_distances(result.workings)] == pytest.approx(
        [7, 7], 0.002
    )


def test_sizes_are_scored_apart():
    parcels = polygons(box(0, 0, 80, 80), box(100, 0, 400, 400))
    sums = details.by_size(validate(polygons(parcels.geometries[1]), parcels).workings)
    assert figures(sums)["pq"] == pytest.approx([0, np.nan, np.nan, np.nan, 1, np.nan], nan_ok=True)


def test_intervals_hold_the_true_share_about_as_often_as_they_say():
    parcels, held = polygons(*squares(9)), []
    for seed in range(60):
        found = polygons(*parcels.geometries[np.random.default_rng(seed).random(81) < 0.7])
        low, high = details.intervals(validate(found, parcels).workings)["covered"]
        held.append(low <= 0.7 <= high)
        assert high - low < 0.25
    assert np.mean(held) > 0.87


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        (squares(8), "lower Detail"),
        (squares(2, 400), "raise Detail"),
        (squares(4, 200), "leave the settings"),
        (squares(4, 200, 60), "leave Detail"),
        (squares(2, 200), "lies in no field"),
    ],
)
def test_it_says_which_way_to_adjust(fields, advice):
    assert advice in which_way(validate(polygons(*fields), polygons(*squares(4, 200))))


def test_the_page_says_what_was_left_out_and_shows_the_worst(tmp_path, monkeypatch):
    parcels = polygons(*PARCELS.geometries, box(0, 210, 50, 260), PARCELS.geometries[0])
    monkeypatch.setattr(maps, "MOST_SHAPES", 3)
    write_report(tmp_path / "r.html", validate(FIELDS, parcels, AREA))
    text = Page(tmp_path / "r.html").text
    assert "Parcels: too small10.2" in text
    assert "Parcels: duplicate1" in text
    assert text.index("missed: 4.0 ha, IoU 0.00, at latitude 52.3") < text.index("split: 4.0 ha")
    assert "matched: 80% or more" in text


def test_a_page_with_nothing_to_score_or_nothing_found(tmp_path):
    tiny, apart = (
        polygons(box(0, 0, 20, 20)),
        polygons(shapely.box(*box(0, 0, 9, 9).bounds), box(300, 300, 309, 309)),
    )
    write_report(tmp_path / "r.html", validate(tiny, tiny))
    assert "No parcel is large enough" in Page(tmp_path / "r.html").text
    write_report(tmp_path / "r.html", validate(apart, polygons(box(100, 100, 200, 200))))
    assert "lies in no field" in Page(tmp_path / "r.html").text
