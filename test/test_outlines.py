from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapely
from rasterio.features import rasterize
from rasterio.transform import Affine
from scipy import ndimage
from shapely import affinity

from field_delineation.core.grid import Window
from field_delineation.core.outline.draw import draw
from field_delineation.core.outline.faces import faces
from field_delineation.core.progress import LOGGED
from field_delineation.core.segment.borders import trace_borders
from field_delineation.core.segment.pieces import Labelling, label_window
from field_delineation.core.segment.stitch import stitch
from field_delineation.core.work import Work

from .helpers import assert_coverage

WORK = Work(ThreadPoolExecutor(2), LOGGED)


class Given:
    """A method whose labels are known."""

    cells_per_pixel = dates = 1

    def __init__(self, labels):
        self.labels = labels

    def label(self, window):
        return Labelling(Window(0, 0, *self.labels.shape), self.labels, self.labels * 0.0, {})


def outlines(labels, side=1000):
    """Label 0 is no data, and 1 is no field."""
    whole = Window(0, 0, *labels.shape)
    corners = [(r, c) for r in range(0, whole.height, side) for c in range(0, whole.width, side)]
    windows = [Window(*corner, side, side).clipped(whole) for corner in corners]
    pieces = [label_window(Given(labels), False, window) for window in windows]
    cut = [labels[window.within(whole)] for window in windows]
    of_piece = np.concatenate([[0], *(np.unique(part[part > 0]) for part in cut)])
    regions, packed = stitch(pieces)
    assert len(of_piece) == len(regions.of_piece)
    arcs = trace_borders(packed, np.where(of_piece > 1, of_piece, 0), WORK)
    polygons, label = map(
        np.concatenate, zip(*draw(arcs, 1.1, Affine.identity(), WORK), strict=True)
    )
    return polygons[order := np.argsort(label, kind="stable")], label[order]


def drawn(*shapes):
    return outlines(
        rasterize(zip(shapes, range(2, 99), strict=False), (200, 200), fill=1, dtype="int32")
    )[0]


@pytest.mark.parametrize("seed", range(24))
def test_any_labels_give_a_valid_coverage_whatever_the_windows(seed):
    rng = np.random.default_rng(seed)
    blur = [0, 0.7, 1.5, 3][seed % 4]
    labels = (
        ndimage.gaussian_filter(rng.random((6, 37, 45)), (0, blur, blur)).argmax(0).astype(np.int32)
    )
    if seed % 3 == 0:
        labels += 2
    polygons, label = outlines(labels)
    assert_coverage(polygons)
    assert len(polygons) == sum(ndimage.label(labels == n)[1] for n in range(2, 8))
    rows, columns = np.nonzero(labels == 0)
    nodata = shapely.union_all(shapely.box(columns, rows, columns + 1, rows + 1))
    assert shapely.union_all(polygons).intersection(nodata).area < 1e-9
    if seed % 3 == 0:
        assert shapely.area(polygons).sum() == pytest.approx(labels.size)
    windowed, same_label = outlines(labels, side=16)
    assert (same_label == label).all()
    assert shapely.equals(windowed, polygons).all()


@pytest.mark.parametrize("angle", [0, 7, 20, 33, 45, 80])
def test_a_rectangle_is_straight_and_placed_between_cells(angle):
    true = affinity.rotate(shapely.box(40.3, 70.2, 160.1, 125.2), angle)
    (polygon,) = drawn(true)
    assert shapely.get_num_coordinates(polygon) <= 6
    assert shapely.hausdorff_distance(polygon, true) < 0.7


def test_a_pivot_is_round():
    true = shapely.Point(100.3, 99.6).buffer(80, 64)
    (polygon,) = drawn(true)
    assert shapely.hausdorff_distance(polygon, true, densify=0.2) < 0.8
    assert 4 * np.pi * polygon.area / polygon.length**2 > 0.995
    assert shapely.get_num_coordinates(polygon) < 70


def test_a_field_inside_another_is_its_hole():
    outer, inner = drawn(shapely.box(20, 20, 180, 180), shapely.Point(100, 100).buffer(30))
    assert shapely.Polygon(outer.interiors[0]).equals(inner)


@pytest.mark.parametrize("transform", [Affine.identity(), Affine(5, 0, 6e5, 0, -5, 58e5)])
def test_land_between_parts_that_touch_twice_is_left_out(transform):
    arcs = [[0, 2 - 2j, 4], [4, 2 - 1j, 0], [0, 2 + 1j, 4], [4, 2 + 2j, 0]]
    task = np.concatenate(arcs), np.full(4, 3), np.array([4]), np.array([7])
    polygons, labels = faces(transform, task)
    assert shapely.area(polygons) == pytest.approx([2 * abs(transform.determinant)] * 2)
    assert labels.tolist() == [7, 7]
