"""Figures that can be defended."""

import numpy as np
import pytest

from benchmarks.crops import macro_f1, read_table
from field_delineation.core.classify.accuracy import Assessment, confusion, figures
from field_delineation.core.classify.areas import adjusted
from field_delineation.core.crops import CropMethod, TrainSettings, train_model

from .crop_fixtures import farmland


def test_the_papers_table_4():
    matrix = np.array(
        [
            [788, 134, 10, 0, 24],
            [155, 5355, 4, 0, 90],
            [0, 99, 916, 0, 0],
            [0, 0, 0, 508, 10],
            [0, 3, 0, 0, 3765],
        ]
    )
    found = figures(matrix)
    assert found["users"].round(2).tolist() == [0.84, 0.96, 0.98, 1.00, 0.97]
    # The paper prints 0.97 for oats, but its own row gives 508 of 518.
    assert found["producers"].round(2).tolist() == [0.82, 0.96, 0.90, 0.98, 1.00]
    assert found["accuracy"] == pytest.approx(11_332 / 11_861)
    assert round(found["macro_f1"], 2) == 0.94


def test_unknown_counts_against_a_class_and_an_absent_class_does_not_count():
    found = figures(confusion(np.array([0, 0, 1, 1]), np.array([0, 3, 1, 1]), 3))
    assert (found["accuracy"], found["macro_f1"]) == pytest.approx((0.75, (2 / 3 + 1) / 2))


@pytest.mark.parametrize("method", [CropMethod.AUTO, CropMethod.FOREST])
def test_labels_shuffled_between_fields_score_at_chance(method, tmp_path):
    # Each field has a season of its own, which a split by pixel would reward for learning by heart.
    land = farmland(tmp_path / "s.tif", across=9, noise=15, days=range(60, 240, 40))
    shuffled = np.random.default_rng(0).permutation(land.crops).tolist()
    accuracy = train_model(land.path, land.survey(labels=shuffled), TrainSettings(method)).facts[
        "accuracy"
    ]
    kappa, low, high = accuracy["pixels"]["kappa"]
    assert abs(kappa) < 0.17
    assert low < 0 < high


def test_intervals_come_from_fields_and_not_from_pixels():
    votes = np.array([[1000, 0, 0]] * 8 + [[0, 1000, 0]] * 12)
    summary = Assessment(("a", "b"), np.repeat([0, 1], 10), votes, np.arange(20)).summary()
    value, low, high = summary["pixels"]["accuracy"]
    assert (value, summary["fields"]["matrix"]) == (0.9, [[8, 2, 0], [0, 10, 0]])
    assert high - low > 0.15


@pytest.mark.parametrize("points", [100, 600])
def test_intervals_cover_the_true_areas_95_times_in_100(points):
    rng, mapped = np.random.default_rng(3), np.array([5000.0, 2500, 1500, 700, 300])
    true_by_mapped = np.array(
        [
            [0.9, 0.15, 0.05, 0.1, 0.2],
            [0.05, 0.75, 0.1, 0.05, 0.1],
            [0.03, 0.07, 0.8, 0.15, 0.1],
            [0.02, 0.03, 0.05, 0.7, 0.6],
        ]
    )
    truth, chances = true_by_mapped @ mapped, (true_by_mapped * mapped / mapped.sum()).ravel()
    results = np.array(
        [adjusted(mapped, rng.multinomial(points, chances).reshape(4, 5)) for _ in range(250)]
    )
    estimate, low, high = results.swapaxes(0, 1)
    assert 0.92 < ((low <= truth) & (truth <= high)).mean() < 0.98
    assert estimate.mean(0) == pytest.approx(truth, rel=0.05)


def test_auto_on_real_tables(data):
    scores = [
        macro_f1(*read_table(path), CropMethod.AUTO)
        for path in sorted((data / "crops").glob("*.csv"))
    ]
    # The best blend known before, over the same folds.
    assert np.mean(scores) > 0.70
