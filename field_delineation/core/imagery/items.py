"""Parses STAC items into plain records, and picks one of each acquisition."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import urljoin

from ..bands import INDEX_BANDS, RADAR, SCL
from ..settings import Provider
from .names import find_layers
from .units import UNDECIDED, Units, by_baseline


@dataclass(frozen=True)
class Link:
    url: str
    units: Units | None
    """None leaves it to the file."""


@dataclass(frozen=True)
class Item:
    name: str
    day: date
    links: Mapping[str, Link]
    cloud: float
    acquisition: tuple[str, ...]
    """The same for all processings of one image."""
    rank: tuple[Any, ...]
    """The processing to prefer has the highest."""
    version: str

    @property
    def is_radar(self) -> bool:
        return any(layer in RADAR for layer in self.links)


def parse_item(item: Mapping[str, Any], provider: Provider, base: str) -> Item:
    facts = item["properties"]

    def fact(*names: str) -> str:
        return next((str(facts[name]) for name in names if facts.get(name) is not None), "")

    stated = re.fullmatch(r"\d+\.\d+", fact("s2:processing_baseline", "processing:version"))
    baseline = float(stated[0]) if stated else None
    links: dict[str, Link] = {}
    # Sorted so that of B04_10m and B04_20m the finer comes first.
    for key, asset in sorted(item.get("assets", {}).items()):
        layer, url = _layer(key, asset), _address(asset, base)
        if layer and url and layer not in links:
            links[layer] = Link(url, _units(layer, asset, facts, baseline, provider))
    day = date.fromisoformat(fact("datetime", "start_datetime")[:10])
    take = re.sub(r"_N\d\d\.\d\d$", "", fact("s2:datatake_id", "eopf:datatake_id"))
    tile = fact("grid:code", "s2:mgrs_tile").removeprefix("MGRS-")
    # A pass that is split into two datastrips gives two images of one tile, and both are needed.
    strip = re.search(r"_S(\d{8}T\d{6})", fact("s2:datastrip_id", "eopf:datastrip_id"))
    acquisition = (take, tile, strip[1]) if take and tile and strip else (item["id"],)
    certain = all(link.units != UNDECIDED for link in links.values())
    made = fact("s2:generation_time", "processing:datetime")
    rank = (baseline or 0, certain, made, item.get("collection") == "sentinel-2-c1-l2a", item["id"])
    cloud = float(fact("eo:cloud_cover") or 0) / 100
    version = f"{item['id']} {made} {fact('updated')}"
    return Item(item["id"], day, links, cloud, acquisition, rank, version)


def _layer(key: str, asset: Mapping[str, Any]) -> str | None:
    bands = asset.get("eo:bands") or asset.get("bands") or []
    if len(bands) > 1 or not re.search("tiff|jp2|^$", asset.get("type", "")):
        return None
    layers = find_layers(key) or find_layers(" ".join(str(band.get("name")) for band in bands))
    return layers[0] if layers else None


def _address(asset: Mapping[str, Any], base: str) -> str | None:
    """Return the asset's web address. Those in S3 have to be paid for."""
    hrefs = (place.get("href", "") for place in [asset, *asset.get("alternate", {}).values()])
    return next(
        (url for href in hrefs if href and (url := urljoin(base, href)).startswith("http")), None
    )


def _units(
    layer: str,
    asset: Mapping[str, Any],
    facts: Mapping[str, Any],
    baseline: float | None,
    provider: Provider,
) -> Units | None:
    if layer in (SCL, *RADAR):
        return None
    band = (asset.get("raster:bands") or asset.get("bands") or [{}])[0]
    scale = asset.get("raster:scale", band.get("raster:scale", band.get("scale")))
    offset = asset.get("raster:offset", band.get("raster:offset", band.get("offset")))
    stated = Units(scale, offset or 0) if scale else None
    if layer in INDEX_BANDS:
        return stated
    removed = facts.get("earthsearch:boa_offset_applied")
    if removed is not None:
        # These items state an offset whether or not their pixels still have it.
        return by_baseline(0) if removed or (baseline or 0) < 4 else UNDECIDED
    if stated or baseline is None:
        return stated
    return (
        UNDECIDED if provider == Provider.EARTH_SEARCH and baseline >= 4 else by_baseline(baseline)
    )


def one_of_each(items: Iterable[Item]) -> list[Item]:
    best = {item.acquisition: item for item in sorted(items, key=lambda item: item.rank)}
    return sorted(best.values(), key=lambda item: (item.day, item.name))
