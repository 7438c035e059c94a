"""The simulated land."""

import numpy as np
import pytest

from field_delineation.core.segment.graph import touching
from training.simulator import Style
from training.simulator.land import Part
from training.simulator.layout import lay_out
from training.simulator.style import with_real_odds


def hectares_of_fields_sown_apart(seed, sown_apart):
    land = lay_out(np.random.default_rng(seed), Style(field_ha=9, sown_apart=sown_apart), 160)
    hectares = np.bincount(land.parcels().ravel()) * land.cell_m**2 / 1e4
    return [
        hectares[patch.parcel]
        for patch in land.patches
        if patch.part == Part.TWIN and land.patches[patch.parent].parcel == patch.parcel
    ]


@pytest.mark.parametrize("seed", range(3))
def test_only_large_fields_have_parts_sown_apart_and_these_stay_in_their_parcel(seed):
    assert not hectares_of_fields_sown_apart(seed, 0)
    # A pond or copse may since have taken a little of the 8 ha.
    assert min(hectares_of_fields_sown_apart(seed, 0.5)) > 7.5


def share_of_neighbours_with_one_crop(style):
    same = []
    for seed in range(6):
        land = lay_out(np.random.default_rng(seed), style, 160)
        crops, parcels = land.crops(), land.parcels()
        contacts = touching(parcels, np.zeros(parcels.shape))
        pairs = zip(contacts.first, contacts.second, strict=True)
        same += [crops[first] == crops[second] for first, second in pairs if first]
    return np.mean(same)


def test_with_real_odds_one_arable_neighbour_in_six_has_the_same_crop():
    arable = Style(grass=0.1)
    assert share_of_neighbours_with_one_crop(arable) > 0.28
    real = share_of_neighbours_with_one_crop(with_real_odds(arable))
    assert real == pytest.approx(1 / 6, abs=0.04)
