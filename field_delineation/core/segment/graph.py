"""Regions, the contacts between them, and merging across the weakest contacts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..arrays import sum_by
from ..progress import Progress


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
        return cls(keys >> 32, keys & 0xFFFFFFFF, sum_by(pair, values[apart], len(keys)))

    @classmethod
    def joined(cls, parts: Sequence["Contacts"]) -> "Contacts":
        columns = zip(*((part.first, part.second, part.sums) for part in parts), strict=True)
        return cls(*map(np.concatenate, columns))

    def renumbered(self, numbers: np.ndarray) -> "Contacts":
        return Contacts.summed(numbers[self.first], numbers[self.second], self.sums)

    def __getitem__(self, which: np.ndarray) -> "Contacts":
        return Contacts(self.first[which], self.second[which], self.sums[which])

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

    @property
    def cells(self) -> np.ndarray:
        return self.sums[:, 0]

    def joined(self, first: np.ndarray, second: np.ndarray) -> "Regions":
        count = len(self.sums)
        pairs = sparse.csr_array((np.ones(len(first), bool), (first, second)), shape=(count, count))
        count, numbers = connected_components(pairs, directed=False)
        sums = sum_by(numbers, self.sums, count)
        return Regions(numbers[self.of_piece], sums, self.contacts.renumbered(numbers))

    def merged(self, weaker_than: float, progress: Progress, measure: "Measure") -> "Regions":
        """Join neighbours that are each other's weakest contact, until none is that weak."""
        return self._grown(None, weaker_than, progress, measure)

    def absorbed(
        self, smaller_than: float, weaker_than: float, progress: Progress, measure: "Measure"
    ) -> "Regions":
        """Join each region of fewer cells to a neighbour across its weakest contact."""
        return self._grown(lambda r: r.cells < smaller_than, weaker_than, progress, measure)

    def without_ribbons(self, narrower_than: float, progress: Progress) -> "Regions":
        """Join each region whose mean width is under so many cells to a neighbour."""

        def is_ribbon(regions: Regions) -> np.ndarray:
            contacts, count = regions.contacts, len(regions.cells)
            rim = sum(
                np.bincount(side, contacts.length, count)
                for side in (contacts.first, contacts.second)
            )
            return 2 * regions.cells < narrower_than * rim

        return self._grown(is_ribbon, np.inf, progress, mean_strength)

    def _grown(
        self,
        must_join: "Measure | None",
        weaker_than: float,
        progress: Progress,
        measure: "Measure",
    ) -> "Regions":
        regions = self
        while True:
            progress.check()
            contacts, strength = regions.contacts, measure(regions)
            weak = np.flatnonzero((strength < weaker_than) & (contacts.first > 0))
            weak = weak[np.lexsort((contacts.length[weak], -strength[weak]))]
            pairs = np.column_stack([contacts.first[weak], contacts.second[weak]])
            weakest = np.full(len(regions.sums), -1)
            weakest[pairs.ravel()] = weak.repeat(2)
            chosen = weakest[pairs] == weak[:, None]
            if must_join is None:
                joins = chosen.all(1)
            else:
                joins = (chosen & must_join(regions)[pairs]).any(1)
            if not joins.any():
                return regions
            regions = regions.joined(*pairs[joins].T)


Measure = Callable[[Regions], np.ndarray]
"""Says something of each contact, such as how strongly it parts its regions, or of each region."""


def mean_strength(regions: Regions) -> np.ndarray:
    return regions.contacts.strength
