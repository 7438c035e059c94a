"""Which layers go into a stack."""

import re
from collections.abc import Collection, Sequence

from ..bands import RADAR, SCL, layer_order
from ..errors import InputError
from ..imagery.names import find_layers
from ..text import tr

_TEN_BANDS = ("B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B11", "B12")
PRESETS = {
    "fields and cereals": (*_TEN_BANDS, "NDVI", "NDRE"),
    "fields": ("B02", "B03", "B04", "B08", "NDVI", "NDRE"),
}


def choose_layers(wanted: str | Sequence[str] | None, offered: Collection[str]) -> list[str]:
    """Return the layers that names and presets ask for, or all that are offered.

    A preset takes what there is of it; a layer asked for by name has to be there.
    """
    chosen: set[str] = set()
    for entry in _entries(wanted):
        preset = PRESETS.get(" ".join(re.split(r"[\s_-]+", entry.lower())))
        names = set(preset).intersection(offered) if preset else set(find_layers(entry)) - {SCL}
        names = {entry} if entry in offered else names
        missing = ", ".join(sorted(names.difference(offered))) if names else entry
        if missing:
            there = ", ".join(sorted(offered, key=layer_order))
            raise InputError(
                tr("The images cannot give '{0}'. They offer: {1}.").format(missing, there)
            )
        chosen |= names
    return sorted(chosen or offered, key=layer_order)


def _entries(wanted: str | Sequence[str] | None) -> list[str]:
    entries = re.split("[,;]", wanted) if isinstance(wanted, str) else wanted or []
    return [entry.strip() for entry in entries if entry.strip()]


def sensors(wanted: str | Sequence[str] | None) -> tuple[bool, bool]:
    """Return whether optical layers are asked for, and whether radar is."""
    radar = [name in RADAR for entry in _entries(wanted) for name in find_layers(entry) or [entry]]
    return not (radar and all(radar)), any(radar)
