"""The classes' colours, the same in the map and in the report."""

from collections.abc import Sequence
from colorsys import hsv_to_rgb

from .survey import UNKNOWN

# Okabe and Ito's colours, which stay apart for the colour-blind.
_FIRST = (
    (230, 159, 0),
    (86, 180, 233),
    (0, 158, 115),
    (240, 228, 66),
    (0, 114, 178),
    (213, 94, 0),
    (204, 121, 167),
)
_GREY = (150, 150, 150)


def legend(classes: Sequence[str]) -> list[tuple[str, tuple[int, ...]]]:
    """Return the name and colour of each value of the class raster, from 1."""
    further = [
        tuple(round(255 * part) for part in hsv_to_rgb(i * 0.382 % 1, 0.7, 0.45 + i % 3 * 0.2))
        for i in range(len(classes))
    ]
    return [*zip(classes, [*_FIRST, *further], strict=False), (UNKNOWN, _GREY)]
