"""Traces the final regions' borders, in each window and along the seams between windows."""

from collections.abc import Sequence

import numpy as np

from ..outline.arcs import NO_DATA, NO_FIELD, Arcs, cracks, in_fixed_order, link, trace
from ..work import Work
from .pieces import Packed


def trace_borders(windows: Sequence[Packed], label_of_piece: np.ndarray, work: Work) -> Arcs:
    finals = np.split(label_of_piece[1:], np.cumsum([packed.count for packed in windows])[:-1])
    tasks = list(zip(windows, finals, strict=True))
    parts = []
    # The cells before and after each seam, which are no data unless a window says otherwise.
    seams: dict[tuple[complex, bool], list[np.ndarray]] = {}
    for packed, (arcs, rims) in zip(windows, work.map(_trace_window, tasks), strict=True):
        parts.append(arcs)
        row, column, height, width = packed.window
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
    arcs = Arcs.joined(parts)
    parts.clear()
    arcs = link(arcs)
    return in_fixed_order(arcs)


def _trace_window(task: tuple[Packed, np.ndarray]) -> tuple[Arcs, list[np.ndarray]]:
    packed, final = task
    # Negative labels, the verges, index the table from its end.
    table = np.concatenate([[NO_DATA], final, np.full(len(final), NO_FIELD)]).astype(np.int32)
    labels, window = packed.labels(table), packed.window
    rims = [rim.copy() for rim in (labels[:1], labels[-1:], labels[:, :1], labels[:, -1:])]
    return trace(labels, complex(window.column, window.row)), rims
