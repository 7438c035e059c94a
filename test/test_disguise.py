"""What is done to real training tiles keeps their images and their targets together."""

from dataclasses import replace

import numpy as np
import pytest

from training.disguise import disguised
from training.tiles import PIXELS, Tile


def even_tile(value, boundary, dates=5):
    targets = np.full((4, 2 * PIXELS, 2 * PIXELS), 255, np.uint8)
    targets[0] = boundary
    return Tile(np.full((dates, 1, PIXELS, PIXELS), value, np.float16), ("NDVI",), targets, 10)


@pytest.mark.parametrize("seed", range(6))
def test_a_strip_brings_its_own_targets_and_its_cuts_teach_nothing(seed):
    tile, other = even_tile(0.5, 0), even_tile(np.nan, 200)
    made = disguised(np.random.default_rng(seed), tile, other)
    strip = np.isnan(made.images[0, 0]).repeat(2, 0).repeat(2, 1)
    assert 0.1 < strip.mean() < 0.9
    assert np.array_equal(made.targets[0], strip * 200)
    known = made.targets[2] > 0
    assert known.mean() > 0.8
    assert not known[1:][strip[1:] != strip[:-1]].any()
    assert not known[:, 1:][strip[:, 1:] != strip[:, :-1]].any()
    assert tile.targets[2].all() and other.targets[2].all()


@pytest.mark.parametrize("unlike", [even_tile(0, 9, dates=4), replace(even_tile(0, 9), pixel_m=20)])
def test_remixed_dates_keep_their_gaps_and_get_no_new_edge(unlike):
    tile, changed = even_tile(0.4, 0), 0
    tile.images[..., 50:] = 0.6
    tile.images[1], tile.images[2, :, :30] = np.nan, np.nan
    for seed in range(10):
        made = disguised(np.random.default_rng(seed), tile, unlike)
        assert np.array_equal(made.targets, tile.targets)
        assert np.array_equal(np.isnan(made.images), np.isnan(tile.images))
        assert set(np.nonzero(np.abs(np.diff(made.images)) > 1e-4)[3]) == {49}
        changed += not np.array_equal(made.images, tile.images, equal_nan=True)
    assert changed > 5
