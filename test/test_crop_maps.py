"""From a survey to a model, and from a model to a map."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import pytest
import rasterio
import shapely

from field_delineation.core.api import InputError, StackSettings, build_stack, open_stack
from field_delineation.core.classify.samples import collect
from field_delineation.core.crops import Extras, Survey, classify, open_model, train_model
from field_delineation.core.crs import reproject
from field_delineation.core.work import Work

from .crop_fixtures import LAYERS, farmland
from .helpers import UTM, Heard, at, box, layers_of, polygons, write_raster


@pytest.fixture(scope="module")
def land(tmp_path_factory):
    return farmland(tmp_path_factory.mktemp("land") / "s.tif")


@pytest.fixture(scope="module")
def model(land):
    return train_model(land.path, land.survey())


def mapped(land, model, folder, **options):
    classify(land.path, model, folder / "crops.tif", **options)
    with rasterio.open(folder / "crops.tif") as file:
        return [[None, *model.classes, "unknown"][value] for value in land.per_field(file.read(1))]


def sampled(land, survey):
    heard = Heard()
    return collect(open_stack(land.path), survey, Work(ThreadPoolExecutor(1), heard)), "\n".join(
        heard.warnings
    )


def test_edge_pixels_are_left_out_but_small_fields_and_points_are_kept(land):
    shapes = [box(0, 0, 80, 80), box(101, 101, 104, 104), box(203, 203, 205, 205).centroid]
    samples, _ = sampled(
        land, Survey(reproject(np.array(shapes), UTM, "EPSG:4326"), "EPSG:4326", [0, 1.0, "1"])
    )
    assert np.bincount(samples.field).tolist() == [36, 1, 1]
    assert samples.classes == ("0", "1")


def test_spellings_are_one_class_and_empty_and_rare_ones_are_named(land):
    labels = ["Blé dur", " blé  DUR", "Ble\u0301 dur", None, " ", *["orge"] * 30, "avoine"]
    samples, warnings = sampled(land, land.survey(labels=labels))
    assert samples.classes == ("avoine", "Blé dur", "orge")
    assert "2 features have no class and are left out: rows 4, 5." in warnings
    assert "avoine (1), Blé dur (3)" in warnings


def test_a_table_turns_codes_into_classes(land):
    codes = [233, 234.0, 235, 999] * 9
    table = {"233": "wheat", 234: "wheat", 235: "barley"}
    samples, warnings = sampled(land, Survey(land.shapes, UTM, codes, table))
    assert samples.fields_per_class().tolist() == [9, 18]
    assert "no class for 999" in warnings
    assert sampled(land, Survey(land.shapes, UTM, codes, {**table, "*": "other"}))[0].classes == (
        "barley",
        "other",
        "wheat",
    )


def test_touching_plots_of_one_class_stay_in_one_fold(land):
    plots = [box(40 * i, 0, 40 * i + 40, 80) for i in range(12)]
    samples, _ = sampled(land, Survey(np.array(plots), UTM, list("aaaabbaaaabb")))
    assert samples.fields_per_class().tolist() == [2, 2]
    assert all(
        len(set(samples.folds(5)[samples.group == group])) == 1 for group in set(samples.group)
    )
    assert len(set(samples.folds(5))) == 4


def test_a_saved_model_maps_another_year_by_time_of_season(model, tmp_path):
    model.save(tmp_path / "m.onnx")
    other = farmland(
        tmp_path / "o.tif", year=2023, days=range(20, 290, 16), seed=5, layers=LAYERS[::-1]
    )
    found = mapped(other, open_model(tmp_path / "m.onnx"), tmp_path)
    assert np.mean(np.array(found) == other.crops) > 0.9
    result = classify(
        other.path, model, tmp_path / "c.tif", extras=Extras(reference=other.survey())
    )
    assert result.elsewhere
    assert result.accuracy["fields"]["accuracy"][0] > 0.9


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"layers": LAYERS[:4]}, "needs B11, which o.tif lacks"),
        ({"days": range(30, 140, 25)}, "no date within 20 days of 5 Apr, 30 Apr"),
    ],
)
def test_a_stack_that_lacks_bands_or_season_is_refused(change, message, model, tmp_path):
    with pytest.raises(InputError, match=message):
        classify(farmland(tmp_path / "o.tif", **change).path, model, tmp_path / "c.tif")


def test_towns_and_beet_are_unknown_to_a_survey_of_cereals(model, tmp_path):
    other = farmland(tmp_path / "o.tif", ("wheat", "beet", "town"), seed=6)
    assert mapped(other, model, tmp_path) == [c if c == "wheat" else "unknown" for c in other.crops]
    assert "unknown" not in mapped(other, model, tmp_path, unknown=False)


def test_gaps_and_leftover_cloud_do_not_change_the_crop(model, tmp_path):
    def weather(values):
        values[5, :, :24] = 0.5
        values[8, :, :, :24] = values[:, :, :8, :8] = np.nan

    other = farmland(tmp_path / "o.tif", seed=7, edit=weather)
    assert mapped(other, model, tmp_path) == [None, *other.crops[1:]]


def test_fields_get_a_crop_and_each_zone_adds_up(land, model, tmp_path):
    zones = polygons(box(0, 0, 240, 240), box(240, 0, 580, 480), box(0, 240, 240, 480))
    extras = Extras(
        polygons(*land.shapes, None),
        polygons(box(0, 80, 480, 480)),
        zones,
        ["west", "east", "west"],
    )
    result = classify(land.path, model, tmp_path / "c.tif", tmp_path / "p.tif", extras)
    assert result.fields["crop"] == [None] * 6 + land.crops[6:] + [None]
    assert min(result.fields["crop_prob"][6:-1]) > 0.6
    assert not result.elsewhere
    rows = {(zone, crop): ha for zone, crop, ha, _ in zip(*result.areas.values(), strict=True)}
    for zone, hectares in (("west", 11.52), ("east", 16.32)):
        assert sum(ha for key, ha in rows.items() if key[0] == zone) == pytest.approx(hectares)
    assert (rows["west", "masked"], rows["east", "unseen"], rows["west", "unknown"]) == (
        1.92,
        4.8,
        0,
    )
    assert rows["west", "oats"] + rows["east", "oats"] == pytest.approx(
        0.64 * land.crops[6:].count("oats")
    )
    confidence = layers_of(tmp_path / "p.tif")["confidence"]
    assert np.isnan(confidence[:8]).all()
    assert confidence[8:].min() > 0.4


def test_windows_do_not_change_the_result(model, tmp_path, monkeypatch):
    large = farmland(tmp_path / "o.tif", across=20, seed=8)
    extras = Extras(
        polygons(*large.shapes, box(1000, 1000, 1500, 1500)),
        zones=polygons(box(55, 55, 1555, 1405)),
    )
    whole = classify(large.path, model, tmp_path / "a.tif", extras=extras)
    monkeypatch.setattr("field_delineation.core.classify.samples._VALUES_PER_WINDOW", 1)
    windowed = classify(large.path, model, tmp_path / "b.tif", extras=extras)
    assert (windowed.areas, windowed.fields["crop"]) == (whole.areas, whole.fields["crop"])
    assert np.array_equal(*(layers_of(tmp_path / n)["crop"] for n in ("a.tif", "b.tif")))


def test_a_random_sample_corrects_the_hectares(land, model, tmp_path):
    truth = ["rye" if crop == "oats" else crop for crop in land.crops]
    reference = Survey(shapely.centroid(land.shapes), UTM, truth)
    areas = classify(
        land.path, model, tmp_path / "c.tif", extras=Extras(reference=reference, random_sample=True)
    ).areas
    mapped_ha, corrected = (
        dict(zip(areas["crop"], areas[n], strict=True)) for n in ("mapped_ha", "adjusted_ha")
    )
    assert (mapped_ha["rye"], corrected["rye"], corrected["oats"]) == (0, mapped_ha["oats"], 0)
    assert (
        "adjusted_ha"
        not in classify(
            land.path, model, tmp_path / "c.tif", extras=Extras(reference=reference)
        ).areas
    )


def test_files_that_are_not_our_models_are_refused(model, tmp_path):
    foreign, newer = onnx.load_from_string(model.content), onnx.load_from_string(model.content)
    del foreign.metadata_props[:]
    newer.metadata_props[0].value = '{"format": 2}'
    for content, message in [
        (b"text", "not a crop model"),
        (foreign.SerializeToString(), "not a crop model"),
        (newer.SerializeToString(), "newer"),
    ]:
        (tmp_path / "m.onnx").write_bytes(content)
        with pytest.raises(InputError, match=message):
            open_model(tmp_path / "m.onnx")


@pytest.mark.parametrize(
    ("which", "message"),
    [([0], "at least two classes"), ([0, 1], "No class has two separate fields")],
)
def test_too_small_a_survey_is_refused(which, message, land):
    with pytest.raises(InputError, match=message):
        train_model(land.path, Survey(land.shapes[which], UTM, which))


def test_an_index_alone_will_do(land, tmp_path):
    layers = layers_of(land.path)
    ndvi = {
        n.replace("B08", "NDVI"): v - layers[n.replace("B08", "B04")]
        for n, v in layers.items()
        if "B08" in n
    }
    model = train_model(
        write_raster(tmp_path / "n.tif", list(ndvi.values()), names=list(ndvi)), land.survey()
    )
    assert model.facts["accuracy"]["fields"]["accuracy"][0] > 0.9


def test_coarse_pixels_can_be_repeated_as_in_the_paper(tmp_path):
    values = np.array([[1000, 3000], [2000, 4000]])
    write_raster(tmp_path / "in/20250601_B05.tif", values, "uint16", transform=at(20))
    build_stack(
        tmp_path / "in", tmp_path / "s.tif", StackSettings(resolution=10, repeat_pixels=True)
    )
    assert layers_of(tmp_path / "s.tif")["2025-06-01_B05"] == pytest.approx(
        values.repeat(2, 0).repeat(2, 1) / 1e4
    )


def test_a_field_that_only_grazes_a_window(tmp_path, monkeypatch):
    large = farmland(tmp_path / "o.tif", across=20)
    monkeypatch.setattr("field_delineation.core.classify.samples._VALUES_PER_WINDOW", 1)
    shapes = np.array([box(720, 0, 801, 80), box(0, 0, 80, 80)])
    assert np.bincount(sampled(large, Survey(shapes, UTM, ["a", "b"]))[0].field).tolist() == [
        36,
        36,
    ]
