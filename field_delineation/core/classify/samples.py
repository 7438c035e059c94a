"""Training pixels, and folds that keep each field whole."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..errors import InputError
from ..grid import Window
from ..raster import BLOCK
from ..stack.file import Stack
from ..text import tr
from ..work import Work
from .layout import Layout, layout_of
from .reading import Reader
from .survey import Survey, by_window, labelled, pure_pixels

FEWEST_FIELDS = 5
_MOST_VALUES = 40_000_000
_VALUES_PER_WINDOW = 12_000_000


@dataclass(frozen=True)
class Samples:
    layout: Layout
    classes: tuple[str, ...]
    rows: np.ndarray
    label: np.ndarray
    field: np.ndarray
    group: np.ndarray

    def __len__(self) -> int:
        return len(self.label)

    def __getitem__(self, which: np.ndarray) -> "Samples":
        return replace(
            self,
            rows=self.rows[which],
            label=self.label[which],
            field=self.field[which],
            group=self.group[which],
        )

    def fields_per_class(self) -> np.ndarray:
        """Count the fields that are independent of each other."""
        pairs = np.unique(np.column_stack([self.label, self.group]), axis=0)
        return np.bincount(pairs[:, 0], minlength=len(self.classes))

    def thinned(self, most: int) -> "Samples":
        """Return about so many pixels at most, taken from the largest fields first."""
        if len(self) <= most:
            return self
        order = np.random.default_rng(0).permutation(len(self))
        order = order[np.argsort(self.field[order], kind="stable")]
        rank = np.arange(len(self)) - np.searchsorted(self.field[order], self.field[order])
        return self[np.sort(order[np.argsort(rank, kind="stable")[:most]])]

    def folds(self, count: int, seed: int = 0) -> np.ndarray:
        """Return each pixel's fold. Groups stay whole, and each class is spread over the folds."""
        _, first, group = np.unique(self.group, return_index=True, return_inverse=True)
        shuffled = np.random.default_rng(seed).permutation(len(first))
        fold = np.empty(len(first), int)
        fold[np.lexsort((shuffled, self.label[first]))] = np.arange(len(first)) % count
        return fold[group]


def windows_for(reader: Reader, multiple: int = 1) -> list[Window]:
    side = int(np.clip(np.sqrt(_VALUES_PER_WINDOW / reader.depth) // BLOCK, 1, 4)) * BLOCK
    return reader.stack.grid.windows(side, multiple)


def collect(stack: Stack, survey: Survey, work: Work) -> Samples:
    layout = layout_of(stack)
    reader, features = Reader.matched(stack, layout), labelled(survey, stack.grid, work.progress)
    windows = windows_for(reader)
    members = [
        (w, near)
        for w, near in zip(windows, by_window(features.shapes, stack.grid, windows), strict=True)
        if len(near)
    ]
    most = max(_MOST_VALUES // layout.size // len(features.label), 3)
    tasks = [(window, features.shapes[near], near) for window, near in members]
    rows, field = map(
        np.concatenate, zip(*work.map(partial(_window_rows, reader, most), tasks), strict=True)
    )
    present, label = np.unique(features.label[field], return_inverse=True)
    if lost := len(features.label) - len(np.unique(field)):
        work.progress.warn(
            tr("{0:,} features were never seen clear, and are left out.").format(lost)
        )
    classes = tuple(features.classes[i] for i in present)
    if len(classes) < 2:
        raise InputError(
            tr(
                "A model needs at least two classes on clear pixels. Check the class column, or "
                "add a class for other land."
            )
        )
    samples = Samples(
        layout, classes, with_typical(rows, typical_of(rows)), label, field, features.group[field]
    )
    counts = dict(zip(classes, samples.fields_per_class().tolist(), strict=True))
    work.progress.info(
        tr("{0:,} pixels; fields per class: {1}").format(
            len(samples), ", ".join(f"{c} {n}" for c, n in counts.items())
        )
    )
    if rare := [f"{name} ({n})" for name, n in counts.items() if n < FEWEST_FIELDS]:
        work.progress.warn(
            tr(
                "Too few separate fields to learn or measure well: {0}. A class of one field "
                "scores 0, since no other field of it can be tested."
            ).format(", ".join(rare))
        )
    return samples


def _window_rows(
    reader: Reader, most: int, task: tuple[Window, np.ndarray, np.ndarray]
) -> tuple[np.ndarray, np.ndarray]:
    window, shapes, numbers = task
    shape, pixel = pure_pixels(shapes, window)
    if not len(pixel):
        return np.empty((0, sum(s.block.size for s in reader.sources)), np.float32), shape
    # In a large survey, every so many of a field's pixels will do.
    step = -(-np.bincount(shape, minlength=1) // most)
    kept = (np.arange(len(shape)) - np.searchsorted(shape, shape)) % step[shape] == 0
    rows = reader.rows(window, pixel[kept])
    seen = is_seen(rows, reader.sources[0].block.size)
    return rows[seen], numbers[shape[kept]][seen]


def is_seen(rows: np.ndarray, optical_size: int) -> np.ndarray:
    seen = np.isfinite(rows[:, 0])
    seen[~seen] = np.isfinite(rows[~seen, :optical_size]).any(1)
    return seen


def typical_of(rows: np.ndarray) -> np.ndarray:
    return (
        np.nan_to_num(rows).sum(0, dtype=float) / np.maximum(np.isfinite(rows).sum(0), 1)
    ).astype(np.float32)


def with_typical(rows: np.ndarray, typical: np.ndarray) -> np.ndarray:
    """Fill, in place, the layers that a pixel never showed."""
    np.copyto(rows, typical, where=np.isnan(rows))
    return rows
