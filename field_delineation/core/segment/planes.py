"""Reduces whatever bands a raster has to the few planes per date that the network looks at."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ..bands import INDEX_BANDS, RADAR, Band
from ..stack.indices import normalised_difference


class Role(IntEnum):
    INDEX = 0
    """A vegetation index."""
    COLOUR = 1
    """Green against red, which stands in for an index where there is no infrared."""
    UNKNOWN = 2
    SECOND_INDEX = 3
    BLUE_GREEN = 4
    RED = 5
    NIR = 6
    RED_EDGE = 7
    SWIR = 8


_GROUPS = {
    Role.BLUE_GREEN: ("B02", "B03"),
    Role.RED: ("B04",),
    Role.NIR: ("B08",),
    Role.RED_EDGE: ("B05", "B06", "B07", "B8A"),
    Role.SWIR: ("B11", "B12"),
}
# The first of these that a date has is its leading plane.
_LEADS = (
    (Role.INDEX, ("NDVI",)),
    (Role.INDEX, ("B08", "B04")),
    (Role.INDEX, ("B8A", "B04")),
    (Role.INDEX, ("NDRE",)),
    (Role.INDEX, ("EVI",)),
    (Role.INDEX, ("B08", "B05")),
    (Role.COLOUR, ("B03", "B04")),
)


@dataclass(frozen=True)
class Plane:
    role: Role
    bands: tuple[int, ...]
    """Positions in the raster. A leading plane with two is their normalised difference."""


def choose_planes(bands: Sequence[Band]) -> list[Plane]:
    """Return the planes sorted by role, and by date within a role."""
    days: dict[object, dict[str, int]] = {}
    for position, band in sorted(enumerate(bands), key=lambda pair: str(pair[1].day)):
        days.setdefault(band.day, {}).setdefault(band.layer, position)
    planes = [plane for layers in days.values() for plane in _planes_of_day(layers)]
    if not planes:
        optical = [i for i, band in enumerate(bands) if band.layer not in RADAR]
        planes = [Plane(Role.UNKNOWN, (i,)) for i in optical or range(len(bands))]
    return sorted(planes, key=lambda plane: plane.role)


def _planes_of_day(layers: Mapping[str, int]) -> list[Plane]:
    role, lead = next(((r, names) for r, names in _LEADS if set(names) <= set(layers)), (None, ()))
    if role is None:
        return []
    groups = {r: tuple(layers[n] for n in names if n in layers) for r, names in _GROUPS.items()}
    others = [Plane(r, members) for r, members in groups.items() if members] or [
        Plane(Role.SECOND_INDEX, (layers[name],))
        for name in INDEX_BANDS
        if name in layers and name not in lead
    ]
    return [Plane(role, tuple(layers[name] for name in lead)), *others]


def bands_needed(planes: Iterable[Plane]) -> list[int]:
    return sorted({band for plane in planes for band in plane.bands})


def make_planes(planes: Sequence[Plane], pixels: np.ndarray) -> np.ndarray:
    """Return the planes' values, from the `bands_needed` in that order."""
    if [p.bands for p in planes if p.role not in _GROUPS] == [(b,) for b in bands_needed(planes)]:
        return pixels
    by_band = dict(zip(bands_needed(planes), pixels, strict=True))
    values = np.empty((len(planes), *pixels.shape[1:]), np.float32)
    for out, plane in zip(values, planes, strict=True):
        members = [by_band[band] for band in plane.bands]
        if plane.role in _GROUPS:
            # The root evens out the texture of bright soil and of dark crops.
            np.sqrt(np.maximum(sum(members[1:], members[0]), 0), out=out)
        else:
            out[:] = normalised_difference(*members) if len(members) == 2 else members[0]
    return values
