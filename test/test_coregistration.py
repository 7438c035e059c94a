from datetime import date, timedelta

import numpy as np
import pytest

from field_delineation.core.api import StackSettings, build_stack, open_stack
from field_delineation.core.stack.coregister import REACH, shifted
from training.simulator import Style, simulate
from training.simulator.export import save_images

from .helpers import layers_of, write_raster

DAYS = [date(2025, 3, 1) + timedelta(30 * i) for i in range(7)]


def save_season(folder, seed, misplacement):
    days = 60 + 30 * np.arange(7)
    scene = simulate(np.random.default_rng(seed), Style(), days, 128, misplacement, cloudiness=0)
    save_images(scene, DAYS, folder)
    return scene


def shifts_of(path):
    """In rows and columns, as the simulator gives them."""
    return (
        np.array([(-north, east) for east, north in open_stack(path).records["shifts"].values()])
        / 10
    )


@pytest.mark.parametrize("seed", range(3))
def test_shifts_are_found_recorded_and_removed(seed, tmp_path):
    scene = save_season(tmp_path / "in", seed, 0.7)
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(layers="NDVI"))
    wanted = np.median(scene.shifts, 0) - scene.shifts
    assert np.abs(wanted).max() > 0.7
    assert shifts_of(tmp_path / "s.tif") == pytest.approx(wanted, abs=0.15)
    assert np.isfinite(list(layers_of(tmp_path / "s.tif").values())).all()
    build_stack([tmp_path / "s.tif"], tmp_path / "again.tif")
    assert not shifts_of(tmp_path / "again.tif").any()


def test_aligned_dates_keep_their_very_pixels(tmp_path):
    scene = save_season(tmp_path / "in", 3, 0)
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(layers="B08"))
    stacked = np.array(list(layers_of(tmp_path / "s.tif").values()))
    assert np.abs(stacked - scene.reflectance[:, 6]).max() < 0.6e-4


def test_a_date_with_nothing_to_match_stays(tmp_path):
    save_season(tmp_path / "in", 4, 0.7)
    noise = np.random.default_rng(0).normal(3000, 100, (128, 128))
    write_raster(tmp_path / "in/20251201_B08.tif", noise, "uint16")
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(layers="B08"))
    assert shifts_of(tmp_path / "s.tif")[:-1].any()
    assert not shifts_of(tmp_path / "s.tif")[-1].any()


def test_it_can_be_switched_off(tmp_path):
    save_season(tmp_path / "in", 4, 0.7)
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(layers="B08", coregister=False))
    assert not shifts_of(tmp_path / "s.tif").any()


def test_a_shift_moves_a_gap_without_growing_it():
    rows, columns = np.indices((40, 40), float)
    image = rows + 2 * columns
    inner = np.s_[REACH:-REACH, REACH:-REACH]
    assert shifted(image, (1.3, -2.6)) == pytest.approx(image[inner] - 1.3 + 5.2)
    image[15:20, 15:20] = np.nan
    gap = np.isnan(shifted(image, (1.3, -2.6)))
    assert (gap == np.isnan(np.roll(image, (1, -3), (0, 1)))[inner]).all()
