"""Traces the final regions' borders, in each window and along the seams between windows."""

from collections.abc import Sequence

import numpy as np

from ..grid import Window
from ..outline.arcs import NO_DATA, NO_FIELD, Arcs, cracks, in_fixed_order, link, trace
from ..work import Work
from .pieces import Pieces, first_numbers, unpack


def trace_borders(windows: Sequence[Pieces], label_of_piece: np.ndarray, work: Work) -> Arcs:
    offsets = first_numbers(windows)
    tasks = [
        (pieces.packed, pieces.window, label_of_piece[offsets[i] + 1 : offsets[i + 1] + 1])
        for i, pieces in enumerate(windows)
    ]
    parts = []
    # The cells before and after each seam, which are no data unless a window says otherwise.
    seams: dict[tuple[complex, bool], list[np.ndarray]] = {}
    for pieces, (arcs, rims) in zip(windows, work.map(_trace_window, tasks), strict=True):
        parts.append(arcs)
        row, column, height, width = pieces.window
        corner = complex(column, row)
        places = [
            (corner, False, 1),
            (corner + height * 1j, False, 0),
            (corner, True, 1),
            (corner + width, True, 0),
        ]
        for rim, (origin, vertical, side) in zip(rims, places, strict=True):
            seams.setdefault((origin, vertical), [np.full_like(rim, NO_DATA)] * 2)[side] = rim
    parts += [cracks(before, after, *where) for where, (before, after) in seams.items()]
    return in_fixed_order(link(Arcs.joined(parts)))


def _trace_window(task: tuple[bytes, Window, np.ndarray]) -> tuple[Arcs, list[np.ndarray]]:
    packed, window, final = task
    # Negative labels, the verges, index the table from its end.
    table = np.concatenate([[NO_DATA], final, np.full(len(final), NO_FIELD)]).astype(np.int32)
    labels = table[unpack(packed, window)]
    rims = [rim.copy() for rim in (labels[:1], labels[-1:], labels[:, :1], labels[:, -1:])]
    return trace(labels, complex(window.column, window.row)), rims
