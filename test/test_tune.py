import numpy as np
import pytest
import shapely

from field_delineation.core.api import (
    InputError,
    Method,
    Polygons,
    SegmentSettings,
    TuneSettings,
    merge_segments,
    segment_fields,
    tune,
    validate,
)
from field_delineation.core.segment.classical import Classical
from field_delineation.core.segment.network import Network
from field_delineation.core.tune.sweep import Setting

from .helpers import box, polygons, process


def run(season, method, setting):
    fields = segment_fields(season.stack, SegmentSettings(method, setting.detail))
    return merge_segments(fields, season.stack, setting.threshold)


@pytest.mark.parametrize("method", Method)
def test_a_trial_scores_as_the_real_steps_do(method, season):
    trials = tune(season.stack, season.truth, TuneSettings(method)).trials
    assert len(trials) >= 30
    for setting in (Setting(0.3, 0), Setting(0.7, 0.035), Setting(0.9, 0.1)):
        figures = validate(run(season, method, setting), season.truth).figures
        assert trials[setting] == pytest.approx({name: figures[name] for name in trials[setting]})


@pytest.mark.parametrize(("method", "labeller", "times"), [(0, Network, 1), (1, Classical, 5)])
def test_the_costly_step_is_reused(method, labeller, times, season, monkeypatch):
    calls, label = [], labeller.label
    monkeypatch.setattr(labeller, "label", lambda *given: calls.append(1) or label(*given))
    tune(season.stack, season.truth, TuneSettings(Method(method)), with_fields=True)
    assert len(calls) == times


def test_parcels_made_with_a_setting_lead_back_to_it(season):
    parcels = run(season, Method.FELZENSZWALB, Setting(0.9, 0.01))
    tuning = tune(season.stack, parcels, TuneSettings(Method.FELZENSZWALB), with_fields=True)
    assert tuning.best == Setting(0.9, 0.01)
    assert tuning.expected["pq"] > 0.95
    assert validate(tuning.fields, parcels).figures["pq"] == pytest.approx(1)


def test_a_gain_on_one_parcel_keeps_the_defaults(season):
    usual = segment_fields(season.stack)
    coarse = run(season, Method.NETWORK, Setting(0.5, 0.02))
    odd = coarse.geometries[np.flatnonzero(np.bincount(coarse.of_input) == 2)[0]]
    others = usual.geometries[
        ~shapely.intersects(
            usual.geometries, coarse.geometries[np.bincount(coarse.of_input) > 1][:, None]
        ).any(0)
    ]
    tuning = tune(season.stack, Polygons(np.append(others[:25], odd), usual.crs))
    assert tuning.leading != tuning.default == tuning.best
    assert tuning.trials[tuning.leading]["pq"] > tuning.unseen["pq"]


def test_a_penalty_trades_quality_for_less_spanning(season):
    plain, strict = (
        tune(season.stack, season.truth, TuneSettings(Method.WATERSHED, span_penalty=penalty))
        for penalty in (0, 20)
    )
    assert strict.trials[strict.leading]["spanning"] < plain.trials[plain.leading]["spanning"]


def test_too_few_parcels_are_refused(season):
    with pytest.raises(InputError, match="needs 10 parcels .* there are 1"):
        tune(season.stack, polygons(box(0, 0, 200, 200), box(9000, 0, 9200, 200)))


def test_tuning_felzenszwalb_carries_over_to_other_parcels(qgis, data, tmp_path):
    site, stack, fields = data / "de_marke", tmp_path / "s.tif", tmp_path / "f.gpkg"
    process("buildtemporalstack", FOLDER=site / "ndvi_2017", OUTPUT=stack)
    process(
        "tunesegmentation",
        INPUT=stack,
        PARCELS=site / "parcels_train.gpkg",
        METHOD=1,
        OUTPUT=fields,
    )
    tuned = process("validateagainstparcels", INPUT=fields, PARCELS=site / "parcels_test.gpkg")
    assert tuned["PQ"] > 0.35
