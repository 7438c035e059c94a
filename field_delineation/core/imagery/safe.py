"""Reads what a SAFE product's metadata says of its images."""

import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..text import tr
from .units import Units

_METADATA = "MTD_MSIL2A.xml"
_BAND_IDS = (
    "B01",
    "B02",
    "B03",
    "B04",
    "B05",
    "B06",
    "B07",
    "B08",
    "B8A",
    "B09",
    "B10",
    "B11",
    "B12",
)
_IN_PRODUCT = re.compile(r"(.*)[/\\]GRANULE[/\\][^/\\]+[/\\]IMG_DATA[/\\]")
ZIPPED = re.compile(r"/vsizip/\{?(.*?\.zip)\}?/(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Product:
    name: str
    baseline: float
    made: str
    quantification: float
    offsets: dict[str, float]

    def units(self, layer: str) -> Units:
        return Units(1 / self.quantification, self.offsets.get(layer, 0) / self.quantification)


def parse_product(xml: str, source: str) -> Product:
    """The few values needed are plain text between tags, so no XML parser has to be trusted."""

    def value(tag: str) -> str:
        found = re.search(rf"<(?:L2A_)?{tag}\b[^>]*>\s*([^<\s]+)", xml)
        if not found:
            raise InputError(tr("{0} lacks {1}. Download the product again.").format(source, tag))
        return found[1]

    listed = re.findall(r'<BOA_ADD_OFFSET band_id="(\d+)">([^<]+)<', xml)
    offsets = {_BAND_IDS[int(number)]: float(offset) for number, offset in listed}
    baseline = float(value("PROCESSING_BASELINE"))
    if baseline >= 4 and not offsets:
        raise InputError(tr("{0} lacks BOA_ADD_OFFSET. Download the product again.").format(source))
    name = Path(source).parent.name.removesuffix(".SAFE")
    made = "".join(re.findall("<GENERATION_TIME>([^<]+)", xml))
    return Product(name, baseline, made, float(value("BOA_QUANTIFICATION_VALUE")), offsets)


def product_of(image: str) -> Product | None:
    """Return the product that an image lies in, on disk or in a zip."""
    inside = _IN_PRODUCT.match(image)
    if not inside:
        return None
    if "MSIL1C" in inside[1]:
        raise InputError(
            tr(
                "{0} is Level-1C, without atmospheric correction or SCL. Use its Level-2A product."
            ).format(inside[1])
        )
    source = f"{inside[1]}/{_METADATA}"
    zipped = ZIPPED.match(source)
    path = zipfile.Path(zipped[1], zipped[2]) if zipped else Path(source)
    return (
        parse_product(path.read_bytes().decode(errors="replace"), source) if path.exists() else None
    )
