"""Regions, the contacts between them, and merging across the weakest contacts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..progress import Progress

_MUCH_SMALLER = 3


@dataclass(frozen=True)
class Contacts:
    """Pairs of touching regions, each pair once."""

    first: np.ndarray
    second: np.ndarray
    sums: np.ndarray
    """For each pair, the cell sides that they share and the boundary strength summed over those."""

    @classmethod
    def summed(cls, first: np.ndarray, second: np.ndarray, values: np.ndarray) -> "Contacts":
        apart = first != second
        low, high = np.minimum(first, second)[apart], np.maximum(first, second)[apart]
        keys, pair = np.unique(low.astype(np.int64) << 32 | high, return_inverse=True)
        sides = (keys >> 32).astype(np.int32), keys.astype(np.int32)
        return cls(
            *sides, membership(pair, len(keys)) @ values[apart].astype(np.float32, copy=False)
        )

    @classmethod
    def joined(cls, parts: Sequence["Contacts"]) -> "Contacts":
        columns = zip(*((part.first, part.second, part.sums) for part in parts), strict=True)
        return cls(*map(np.concatenate, columns))

    def __getitem__(self, which: np.ndarray | slice) -> "Contacts":
        if isinstance(which, slice):
            return Contacts(self.first[which], self.second[which], self.sums[which])
        rows = np.flatnonzero(which) if which.dtype == bool else which
        # `take` copies whole rows, and is several times as quick as indexing.
        return Contacts(self.first[rows], self.second[rows], self.sums.take(rows, 0))

    @property
    def length(self) -> np.ndarray:
        return self.sums[:, 0]

    @property
    def strength(self) -> np.ndarray:
        return self.sums[:, 1] / self.sums[:, 0]


def touching(labels: np.ndarray, strength: np.ndarray) -> Contacts:
    flat, width, strength = labels.ravel(), labels.shape[1], strength.ravel()
    across = np.flatnonzero(flat[:-1] != flat[1:])
    across = across[across % width != width - 1]
    down = np.flatnonzero(flat[:-width] != flat[width:])
    here, there = np.append(across, down), np.append(across + 1, down + width)
    return Contacts.summed(flat[here], flat[there], contact_values(strength[here], strength[there]))


def contact_values(here: np.ndarray, there: np.ndarray) -> np.ndarray:
    # Whole multiples of a power of two add up exactly, in whatever order the windows give them.
    return np.column_stack([np.ones(len(here)), np.round(np.maximum(here, there) * 4096) / 4096])


@dataclass(frozen=True)
class Regions:
    """Region 0 is no data, and joins nothing."""

    of_piece: np.ndarray
    """The region that each piece of each window now belongs to."""
    sums: np.ndarray
    """For each region, its number of cells, then other quantities summed over them."""
    contacts: Contacts
    held: np.ndarray | None = None
    """The regions that are not whole yet, and so have to wait."""

    @property
    def cells(self) -> np.ndarray:
        return self.sums[:, 0]

    def round_each(self, values: np.ndarray) -> np.ndarray:
        """Return the sum of a value of each contact, over each region's contacts."""
        sides = self.contacts.first, self.contacts.second
        first, second = (np.bincount(side, values, len(self.sums)) for side in sides)
        return first + second

    def joined(self, first: np.ndarray, second: np.ndarray) -> "Regions":
        return self._joined(first, second)[0]

    def _joined(self, first: np.ndarray, second: np.ndarray) -> "tuple[Regions, np.ndarray]":
        """Also returns which contacts stay as they were. These come first."""
        before = len(self.sums)
        pairs = sparse.csr_array((np.ones(len(first), bool), (first, second)), (before, before))
        count, numbers = connected_components(pairs, directed=False)
        members = membership(numbers, count)
        held = None if self.held is None else members @ self.held > 0
        grown, own = np.bincount(numbers) > 1, self.contacts
        own = Contacts(numbers[own.first], numbers[own.second], own.sums)
        changed = grown[own.first] | grown[own.second]
        kept, moved = np.flatnonzero(~changed), own[changed]
        summed = Contacts.summed(moved.first, moved.second, moved.sums)
        contacts = Contacts.joined([own[kept], summed])
        return Regions(numbers[self.of_piece], members @ self.sums, contacts, held), kept

    def merged(self, weaker_than: float, progress: Progress, measure: "Measure") -> "Regions":
        """Join neighbours across their weakest contacts, until none is that weak."""
        return self._grown(None, weaker_than, progress, measure)

    def absorbed(
        self, smaller_than: float, weaker_than: float, progress: Progress, measure: "Measure"
    ) -> "Regions":
        """Join each region of fewer cells to a neighbour across its weakest contact."""
        return self._grown(lambda r: r.cells < smaller_than, weaker_than, progress, measure)

    def without_ribbons(self, narrower_than: float, progress: Progress) -> "Regions":
        """Join each region whose mean width is under so many cells to a neighbour."""

        def is_ribbon(regions: Regions) -> np.ndarray:
            return 2 * regions.cells < narrower_than * regions.round_each(regions.contacts.length)

        return self._grown(is_ribbon, np.inf, progress, mean_strength)

    def _grown(
        self,
        must_join: "Callable[[Regions], np.ndarray] | None",
        weaker_than: float,
        progress: Progress,
        measure: "Measure",
    ) -> "Regions":
        regions, strength = self, measure(self, slice(None))
        while True:
            progress.check()
            contacts = regions.contacts
            possible = (strength < weaker_than) & (contacts.first > 0)
            if must_join is not None:
                joining = must_join(regions)
                possible &= joining[contacts.first] | joining[contacts.second]
            weak = np.flatnonzero(possible)
            weak = weak[np.lexsort((contacts.length[weak], -strength[weak]))]
            pairs = np.column_stack([contacts.first[weak], contacts.second[weak]])
            weakest = np.full(len(regions.sums), -1)
            weakest[pairs.ravel()] = weak.repeat(2)
            chosen = weakest[pairs] == weak[:, None]
            if must_join is None:
                joins = _agreed(pairs, chosen, regions.cells)
            else:
                joins = (chosen & joining[pairs]).any(1)
            if regions.held is not None:
                joins &= ~regions.held[pairs].any(1)
            if not joins.any():
                return regions
            regions, kept = regions._joined(*pairs[joins].T)
            strength = np.append(strength[kept], measure(regions, slice(len(kept), None)))


def _agreed(pairs: np.ndarray, chosen: np.ndarray, cells: np.ndarray) -> np.ndarray:
    """Return the pairs that choose each other, or of which a much smaller one chooses the other.

    Taking in one small neighbour at a time, a large field would need hundreds of rounds.
    """
    moves = chosen & (cells[pairs] * _MUCH_SMALLER <= cells[pairs[:, ::-1]])
    mutual, moving = chosen.all(1), np.zeros(len(cells), bool)
    moving[pairs[moves]] = moving[pairs[mutual & ~moves.any(1)]] = True
    return mutual | (moves & ~moving[pairs[:, ::-1]]).any(1)


def membership(group: np.ndarray, count: int) -> sparse.csc_array:
    """Return the matrix that adds up a table's rows by group, many columns at once."""
    ones = np.ones(len(group), np.float32)
    return sparse.csc_array((ones, group, np.arange(len(group) + 1)), (count, len(group)))


Measure = Callable[[Regions, np.ndarray | slice], np.ndarray]
"""Says how strongly each of some contacts parts its two regions, going by those two alone."""


def mean_strength(regions: Regions, which: np.ndarray | slice) -> np.ndarray:
    return regions.contacts[which].strength
