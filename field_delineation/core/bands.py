"""The layers that a stack can hold, and what one raster band of it is."""

from dataclasses import dataclass
from datetime import date

REFLECTANCE = ("B01", "B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B09", "B11", "B12")
INDEX_BANDS = {"NDVI": ("B08", "B04"), "NDRE": ("B08", "B05"), "EVI": ("B08", "B04", "B02")}
RADAR = ("VV", "VH")
SCL = "SCL"
ORDER = (*REFLECTANCE, *INDEX_BANDS, *RADAR)


@dataclass(frozen=True)
class Band:
    """One layer on one date."""

    layer: str
    day: date | None = None
    physical: bool = True
    """False where the values are stored numbers of unknown unit."""

    @property
    def description(self) -> str:
        return f"{self.day}_{self.layer}"


def layer_order(layer: str) -> tuple[int, int, str]:
    """Sort key: by wavelength, then indices, then radar, then the rest by number."""
    return (ORDER.index(layer) if layer in ORDER else len(ORDER), len(layer), layer)
