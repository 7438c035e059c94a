"""Which pixels a polygon covers."""

import numpy as np
import pytest
import shapely

from field_delineation.core.burn import covered
from field_delineation.core.grid import Grid

from .helpers import NORTH, UTM, WEST, at

GRID = Grid(UTM, at(), 20, 20)


@pytest.mark.parametrize("seed", range(10))
def test_a_centre_on_a_shared_side_has_one_owner_whatever_the_rounding(seed):
    rng = np.random.default_rng(seed)
    left, top = rng.integers(5, size=2) * 10 + 5
    side = rng.integers(3, 14) * 10
    corners = np.array([(0, 0), (1, 0), (1, -1), (0, -1)]) * side + (WEST + left, NORTH - top)

    def halves(points):
        shapes = shapely.polygons([points[[0, 1, 2]], points[[2, 3, 0]]])
        return np.array([covered(shapes[[i]], GRID) for i in range(2)])

    exact = halves(corners)
    assert exact.sum() == exact.any(0).sum() == (side // 10) ** 2
    # There and back through another CRS, a corner can move by a third of a millimetre.
    assert np.array_equal(halves(corners + rng.uniform(-5e-4, 5e-4, (4, 2))), exact)
