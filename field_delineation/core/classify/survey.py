"""Labelled polygons or points, and the pixels that stand for each."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import shapely
from rasterio.transform import Affine
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..colours import UNKNOWN
from ..errors import ApartError, InputError
from ..grid import Grid, Window, apply
from ..progress import Progress
from ..text import tr

MOST_CLASSES = 100
_EDGE_PIXELS = 0.75


@dataclass(frozen=True)
class Survey:
    geometries: np.ndarray
    """Valid polygons or points."""
    crs: str
    labels: Sequence[object]
    classes_by_code: Mapping[object, object] | None = None
    """Turns labels into classes. The code `*` stands for all that are not listed."""
    column: str = ""
    """Where the labels came from, so that a reference can be read likewise."""


@dataclass(frozen=True)
class Labelled:
    """The usable features of a survey, in a grid's columns and rows."""

    shapes: np.ndarray
    classes: tuple[str, ...]
    label: np.ndarray
    group: np.ndarray
    """Features of one class that touch are one group, which no split parts."""


def spelling(label: object) -> str:
    if isinstance(label, float):
        label = "" if np.isnan(label) else int(label) if label.is_integer() else label
    return " ".join(unicodedata.normalize("NFC", "" if label is None else str(label)).split())


def in_pixels(geometries: np.ndarray, crs: str, grid: Grid) -> np.ndarray:
    moved = shapely.transform(grid.holding(geometries, crs), partial(apply, ~grid.transform))
    return shapely.make_valid(moved)


def labelled(survey: Survey, grid: Grid, progress: Progress, known: Sequence[str] = ()) -> Labelled:
    """Sort out a survey's labels. `known` classes keep their numbers and their spelling."""
    names = [spelling(label) for label in survey.labels]
    if survey.classes_by_code is not None:
        names = _translated(names, survey.classes_by_code, progress)
    names = ["" if name.casefold() == UNKNOWN else name for name in names]
    if empty := [number for number, name in enumerate(names, 1) if not name]:
        progress.warn(
            tr("{0:,} features have no class and are left out: rows {1}.").format(
                len(empty), _some(map(str, empty))
            )
        )
    shapes = in_pixels(survey.geometries, survey.crs, grid)
    used = shapely.intersects(shapely.box(0, 0, grid.width, grid.height), shapes) & np.array(
        [bool(n) for n in names]
    )
    if not used.any():
        raise ApartError(
            tr(
                "No feature with a class lies on the stack. Check the class column, the area and "
                "each CRS."
            )
        )
    names = [name for name, use in zip(names, used, strict=True) if use]
    # Of the spellings of a class, the commonest is shown.
    shown = {name.casefold(): name for name, _ in Counter(sorted(names)).most_common()[::-1]}
    new = sorted(shown.keys() - {name.casefold() for name in known})
    classes = (*known, *(shown[key] for key in new))
    if len(classes) > MOST_CLASSES:
        raise InputError(
            tr(
                "There are {0} classes; the limit is {1}. Check the class column, or group them "
                "with a table."
            ).format(len(classes), MOST_CLASSES)
        )
    number = {name.casefold(): i for i, name in enumerate(classes)}
    label = np.array([number[name.casefold()] for name in names])
    return Labelled(shapes[used], classes, label, _groups(shapes[used], label))


def _translated(codes: list[str], table: Mapping[object, object], progress: Progress) -> list[str]:
    classes = {spelling(code).casefold(): spelling(name) for code, name in table.items()}
    if "*" not in classes and (
        unlisted := sorted({c for c in codes if c and c.casefold() not in classes})
    ):
        progress.warn(
            tr("The table has no class for {0}. A row for * would take them all.").format(
                _some(unlisted)
            )
        )
    return [code and classes.get(code.casefold(), classes.get("*", "")) for code in codes]


def _some(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:10]) + ", …" * (len(listed) > 10)


def _groups(shapes: np.ndarray, label: np.ndarray) -> np.ndarray:
    # Points in neighbouring pixels are as good as one field, and so are plots a furrow apart.
    reach = np.where(shapely.area(shapes) > 0, 0.1, 1.5)
    first, second = shapely.STRtree(shapes).query(shapes, "dwithin", reach)
    same = label[first] == label[second]
    touching = sparse.csr_array((same[same], (first[same], second[same])), shape=(len(shapes),) * 2)
    return connected_components(touching, directed=False)[1]


def by_window(shapes: np.ndarray, grid: Grid, windows: Sequence[Window]) -> list[np.ndarray]:
    """Return for each window the shapes, in columns and rows, that may reach into it."""
    return replace(grid, transform=Affine.identity()).shapes_by_window(shapes, windows)


def pure_pixels(shapes: np.ndarray, window: Window) -> tuple[np.ndarray, np.ndarray]:
    """Return pairs of a shape and a pixel of the window, leaving out mixed pixels at its edge.

    The pixel at the heart of a shape always counts, so that no small field or point is lost.
    """
    found = [np.empty((2, 0), np.intp)]
    parts, owner = shapely.get_parts(shapes, return_index=True)
    cores = shapely.buffer(parts, -_EDGE_PIXELS, join_style="mitre")
    shapely.prepare(cores)
    hearts = shapely.point_on_surface(np.where(shapely.is_empty(cores), parts, cores))
    for number, core, heart in zip(owner, cores, hearts, strict=True):
        places = np.floor(shapely.get_coordinates(heart)).astype(np.intp)
        if not core.is_empty:
            left, top, right, bottom = np.floor(core.bounds).astype(int).tolist()
            box = Window(top, left, bottom - top + 1, right - left + 1).clipped(window)
            rows, columns = np.indices(box.shape).reshape(2, -1) + np.array(
                [[box.row], [box.column]]
            )
            inside = shapely.contains_xy(core, columns + 0.5, rows + 0.5)
            places = np.concatenate([places, np.column_stack([columns, rows])[inside]])
        columns, rows = (places - (window.column, window.row)).T
        here = (rows >= 0) & (rows < window.height) & (columns >= 0) & (columns < window.width)
        pixels = np.unique((rows * window.width + columns)[here])
        found.append(np.array([np.full(len(pixels), number), pixels]))
    shape, pixel = np.hstack(found)
    return shape, pixel
