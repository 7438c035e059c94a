"""Joins the pieces of regions that cross between windows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from .graph import Contacts, Regions, contact_values
from .pieces import Packed, Pieces, Rim

PIECES_AT_ONCE = 100_000
_FACING = {"right": "left", "bottom": "top"}
Rims = dict[tuple[int, int, str], Rim]
"""By the row and column of the window, and the side."""


@dataclass(frozen=True)
class _Part:
    """A window, or several rows of them."""

    regions: Regions
    rims: Rims
    """Those that face no other window of the part, with its regions as their labels."""


def stitch(
    windows: Iterable[Pieces], settle: Callable[[Regions], Regions] = lambda regions: regions
) -> tuple[Regions, list[Packed]]:
    """Return the regions, and each window's labels. The windows come row by row.

    A large area is taken a section at a time, of which only what `settle` leaves is kept.
    """
    packed: list[Packed] = []
    sections: list[_Part] = []
    for section, last in _sections(windows):
        packed += [pieces.packed for pieces in section]
        part = _united([_as_part(pieces) for pieces in section])
        if last and not sections:
            return part.regions, packed
        section.clear()
        sections.append(_settled(part, settle))
        del part
    return _united(sections).regions, packed


def _sections(windows: Iterable[Pieces]) -> Iterator[tuple[list[Pieces], bool]]:
    section: list[Pieces] = []
    for pieces in windows:
        new_row = section and pieces.packed.window.row > section[-1].packed.window.row
        if new_row and sum(earlier.packed.count for earlier in section) > PIECES_AT_ONCE:
            yield section, False
            section = []
        section.append(pieces)
    yield section, True


def _as_part(pieces: Pieces) -> _Part:
    row, column, height, width = pieces.packed.window
    # A rim is filed under the window beyond it, where that window's own can be looked up.
    beyond = {"right": (row, column + width), "bottom": (row + height, column)}
    rims = {(*beyond.get(side, (row, column)), side): rim for side, rim in pieces.rims.items()}
    return _Part(Regions(np.arange(len(pieces.sums)), pieces.sums, pieces.contacts), rims)


def _settled(part: _Part, settle: Callable[[Regions], Regions]) -> _Part:
    rims = {key: rim for key, rim in part.rims.items() if key[2] in ("top", "bottom")}
    held = np.zeros(len(part.regions.sums), bool)
    for rim in rims.values():
        held[rim.labels] = True
    settled = settle(replace(part.regions, of_piece=np.arange(len(held)), held=held))
    return _Part(
        replace(settled, of_piece=settled.of_piece[part.regions.of_piece], held=None),
        _renumbered(rims, settled.of_piece),
    )


def _renumbered(rims: Rims, numbers: np.ndarray) -> Rims:
    return {key: replace(rim, labels=numbers[rim.labels]) for key, rim in rims.items()}


def _united(parts: list[_Part]) -> _Part:
    """The parts are used up, so that a large area is not held twice."""
    rims: Rims = {}
    contacts, same, of_piece, count = [], [np.empty((2, 0), np.intp)], [np.zeros(1, np.int32)], 0
    for part in parts:
        numbers = np.append(0, count + np.arange(1, len(part.regions.sums))).astype(np.int32)
        own = part.regions.contacts
        contacts.append(Contacts(numbers[own.first], numbers[own.second], own.sums))
        of_piece.append(numbers[part.regions.of_piece[1:]])
        rims |= _renumbered(part.rims, numbers)
        count += len(numbers) - 1
    for row, column, side in list(rims):
        if (row, column, _FACING.get(side)) in rims:
            near, far = rims.pop((row, column, side)), rims.pop((row, column, _FACING[side]))
            values = [contact_values(near.strength, far.strength), np.asarray(near.continues)]
            seam = Contacts.summed(near.labels, far.labels, np.column_stack(values))
            contacts.append(Contacts(seam.first, seam.second, seam.sums[:, :2]))
            # One window decides, so that a seam is no likelier to be an outline than any line.
            one = seam[(seam.sums[:, 2] > seam.length / 2) & (seam.first > 0)]
            same.append(np.array([one.first, one.second]))
    sums = np.concatenate([parts[0].regions.sums[:1] * 0, *(p.regions.sums[1:] for p in parts)])
    apart = Regions(np.arange(len(sums)), sums, Contacts.joined(contacts))
    parts.clear()
    contacts.clear()
    regions = apart.joined(*np.hstack(same))
    whole = replace(regions, of_piece=regions.of_piece[np.concatenate(of_piece)])
    return _Part(whole, _renumbered(rims, regions.of_piece))
