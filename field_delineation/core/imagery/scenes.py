"""Plain records of what imagery there is. Pixels are read later, by window, from these."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from ..raster import Raster
from .units import Units


@dataclass(frozen=True)
class Asset:
    """One layer of a scene: a band of a file."""

    raster: Raster
    position: int
    units: Units


@dataclass(frozen=True)
class Scene:
    """One image of one piece of ground."""

    name: str
    day: date
    assets: Mapping[str, Asset]
    rank: tuple = (0, "")
    """Of two processings of one image, the later has the higher."""
