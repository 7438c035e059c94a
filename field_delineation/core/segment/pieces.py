"""Labels one window, and sums up the pieces of regions that lie in it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..grid import Window
from .graph import Contacts, membership, touching


@dataclass(frozen=True)
class Labelling:
    """What a method makes of a window and its surroundings, on its own cells."""

    window: Window
    labels: np.ndarray
    """0 where there is no data."""
    strength: np.ndarray
    gaps: dict[int, np.ndarray]
    """For the dates that have any, by their number: the pixels that were not seen."""
    quantities: Sequence[np.ndarray] = ()
    """To be summed over each region."""
    verge: np.ndarray | None = None
    """Cells that belong to no field, whatever their region is."""
    samples: np.ndarray | None = None
    """Further quantities, along the last axis, at every second pixel of every second row."""


class Labeller(Protocol):
    @property
    def cells_per_pixel(self) -> int: ...

    @property
    def dates(self) -> int: ...

    def label(self, window: Window) -> Labelling: ...


@dataclass(frozen=True)
class Rim:
    """The outermost cells along one side of a window."""

    labels: np.ndarray
    strength: np.ndarray
    continues: np.ndarray | None = None
    """Whether this window saw the same region in the next cell outside."""


@dataclass(frozen=True)
class Packed:
    """A window's labels, which are negative on a verge, kept small until they are traced."""

    window: Window
    """In cells."""
    count: int
    content: bytes

    @classmethod
    def of(cls, window: Window, count: int, labels: np.ndarray) -> "Packed":
        runs = np.array(_runs(labels)[1:], np.int32)
        return cls(window, count, zlib.compress(runs.tobytes(), 1))

    def labels(self, table: np.ndarray) -> np.ndarray:
        """Return the cells, with each label looked up in a table."""
        labels, lengths = np.frombuffer(zlib.decompress(self.content), np.int32).reshape(2, -1)
        return table[labels].repeat(lengths).reshape(self.window.shape)


@dataclass(frozen=True)
class Pieces:
    packed: Packed
    sums: np.ndarray
    """For each label: cells, the quantities and samples, pixels, and gaps on each date."""
    contacts: Contacts
    rims: dict[str, Rim]
    boundary: np.ndarray | None


def label_window(labeller: Labeller, keep_boundary: bool, window: Window) -> Pieces:
    view, factor = labeller.label(window), labeller.cells_per_pixel
    cells = window.scaled(factor)
    core = cells.within(view.window.scaled(factor))
    starts, found, lengths = _runs(view.labels[core])
    present = np.append(True, np.bincount(found, minlength=1)[1:] > 0)
    of_run, count = (np.cumsum(present, dtype=np.int32) - 1)[found], int(present.sum())
    labels, strength = of_run.repeat(lengths).reshape(cells.shape), view.strength[core]
    pixels = labels[::factor, ::factor]
    sums = np.zeros((count, 2 + len(view.quantities) + labeller.dates), np.float32)
    sums[:, 0] = np.bincount(of_run, lengths, count)
    for column, quantity in enumerate(view.quantities, 1):
        by_run = np.add.reduceat(quantity[core].ravel(), starts)
        sums[:, column] = np.bincount(of_run, by_run, count)
    sums[:, -labeller.dates - 1] = np.bincount(pixels.ravel(), minlength=count)
    for day, gap in view.gaps.items():
        sums[:, day - labeller.dates] = np.bincount(
            pixels[gap[window.within(view.window)]], minlength=count
        )
    if view.samples is not None:
        rows, columns = (slice(s.start // 2, -(-s.stop // 2)) for s in window.within(view.window))
        samples = view.samples[rows, columns].reshape(-1, view.samples.shape[2])
        after = 1 + len(view.quantities)
        sampled = membership(pixels[::2, ::2].ravel(), count) @ samples
        sums = np.hstack([sums[:, :after], sampled, sums[:, after:]])
    rims = _rims(labels, strength, view.labels, core)
    marked = labels if view.verge is None else np.where(view.verge[core], -labels, labels)
    packed = Packed.of(cells, count - 1, marked)
    boundary = (
        np.where(labels > 0, strength * 250 + 0.5, 255).astype(np.uint8) if keep_boundary else None
    )
    return Pieces(packed, sums, touching(labels, strength), rims, boundary)


def _runs(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the first cell, the label and the length of each run, row after row."""
    flat = labels.ravel()
    starts = np.append(0, np.flatnonzero(flat[1:] != flat[:-1]) + 1)
    return starts, flat[starts], np.diff(starts, append=len(flat))


def _rims(
    labels: np.ndarray, strength: np.ndarray, seen: np.ndarray, core: tuple[slice, slice]
) -> dict[str, Rim]:
    rows, columns = core
    below, beside = min(rows.stop, len(seen) - 1), min(columns.stop, seen.shape[1] - 1)
    same_below = seen[rows.stop - 1, columns] == seen[below, columns]
    same_beside = seen[rows, columns.stop - 1] == seen[rows, beside]
    return {
        "top": Rim(labels[0].copy(), strength[0].copy()),
        "left": Rim(labels[:, 0].copy(), strength[:, 0].copy()),
        "bottom": Rim(labels[-1].copy(), strength[-1].copy(), same_below),
        "right": Rim(labels[:, -1].copy(), strength[:, -1].copy(), same_beside),
    }
