"""Labels one window at a time, and joins the pieces of regions that cross between windows."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..grid import Window
from .graph import Contacts, Regions, contact_values, touching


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
class Pieces:
    window: Window
    """In cells."""
    packed: bytes
    """The labels, negative on a verge."""
    sums: np.ndarray
    """For each label: its cells, the quantities, its pixels, and its gaps on each date."""
    contacts: Contacts
    rims: dict[str, Rim]
    boundary: np.ndarray | None


def unpack(packed: bytes, window: Window) -> np.ndarray:
    return np.cumsum(np.frombuffer(zlib.decompress(packed), np.int32), dtype=np.int32).reshape(
        window.shape
    )


def label_window(labeller: Labeller, keep_boundary: bool, window: Window) -> Pieces:
    view, factor = labeller.label(window), labeller.cells_per_pixel
    cells = window.scaled(factor)
    core = cells.within(view.window.scaled(factor))
    used = np.bincount(view.labels[core].ravel(), minlength=1)
    present = np.append(True, used[1:] > 0)
    labels = (np.cumsum(present, dtype=np.int32) - 1)[view.labels[core]]
    strength, count = view.strength[core], int(present.sum())
    pixels, flat = labels[::factor, ::factor], labels.ravel().astype(np.intp)
    sums = np.zeros((count, 2 + len(view.quantities) + labeller.dates), np.float32)
    sums[:, 0] = used[present]
    for column, quantity in enumerate(view.quantities, 1):
        sums[:, column] = np.bincount(flat, quantity[core].ravel(), count)
    sums[:, -labeller.dates - 1] = np.bincount(pixels.ravel(), minlength=count)
    for day, gap in view.gaps.items():
        sums[:, day - labeller.dates] = np.bincount(
            pixels[gap[window.within(view.window)]], minlength=count
        )
    rims = _rims(labels, strength, view.labels, core)
    marked = labels if view.verge is None else np.where(view.verge[core], -labels, labels)
    packed = zlib.compress(np.diff(marked.ravel(), prepend=np.int32(0)).tobytes(), 1)
    boundary = (
        np.where(labels > 0, strength * 250 + 0.5, 255).astype(np.uint8) if keep_boundary else None
    )
    return Pieces(cells, packed, sums, touching(labels, strength), rims, boundary)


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


def first_numbers(windows: Sequence[Pieces]) -> np.ndarray:
    """Return what to add to each window's labels to number all pieces as one series."""
    return np.cumsum([0] + [len(pieces.sums) - 1 for pieces in windows])


def stitch(windows: Sequence[Pieces]) -> Regions:
    offsets = first_numbers(windows)
    position = {pieces.window[:2]: i for i, pieces in enumerate(windows)}

    def numbered(labels: np.ndarray, i: int) -> np.ndarray:
        return np.where(labels > 0, labels + offsets[i], 0)

    contacts, same = [], [np.empty((2, 0), np.intp)]
    for i, pieces in enumerate(windows):
        own = pieces.contacts
        contacts.append(Contacts(numbered(own.first, i), numbered(own.second, i), own.sums))
        row, column, height, width = pieces.window
        for side, facing, at in (
            ("right", "left", (row, column + width)),
            ("bottom", "top", (row + height, column)),
        ):
            if at not in position:
                continue
            near, far = pieces.rims[side], windows[position[at]].rims[facing]
            values = np.column_stack(
                [contact_values(near.strength, far.strength), np.asarray(near.continues)]
            )
            seam = Contacts.summed(
                numbered(near.labels, i), numbered(far.labels, position[at]), values
            )
            contacts.append(Contacts(seam.first, seam.second, seam.sums[:, :2]))
            # One window decides, so that a seam is no likelier to be an outline than any line.
            one = seam[(seam.sums[:, 2] > seam.length / 2) & (seam.first > 0)]
            same.append(np.array([one.first, one.second]))
    sums = np.concatenate([windows[0].sums[:1] * 0, *(pieces.sums[1:] for pieces in windows)])
    return Regions(np.arange(len(sums)), sums, Contacts.joined(contacts)).joined(*np.hstack(same))
