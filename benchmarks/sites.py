"""The real sites that accuracy is measured on."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Site:
    name: str
    images: Path
    """A folder to stack, or one raster to segment as it is."""
    parcels: Path
    area: Path | None = None


def sites(data: Path) -> list[Site]:
    marke = data / "de_marke"
    return [
        Site(
            "De Marke",
            marke / "ndvi_2017",
            marke / "parcels_test.gpkg",
            marke / "area_test.geojson",
        ),
        Site("Boerde", data / "boerde" / "bands", data / "boerde" / "parcels_test.gpkg"),
        Site("Coast", data / "coast" / "bands", data / "coast" / "parcels_test.gpkg"),
        Site("Denmark", data / "denmark" / "rgb.tif", data / "denmark" / "parcels_test.gpkg"),
    ]


GUIDE_SETTINGS = {"METHOD": 1, "SCALE": 200, "SMOOTHING": 10, "MIN_AREA": 0.5}
"""The published recipe on 10 m pixels: scale 200, a blur of one pixel, segments of 50 or more."""
