"""Download Parcels, from any OGC API Features collection."""

import json
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import shapely

from .crs import DEGREES
from .errors import InputError
from .net.client import Client
from .net.connection import Connection
from .net.messages import public
from .net.signing import OwnService
from .polygons import Polygons
from .progress import LOGGED, Progress
from .settings import BRP_URL
from .stack.area import Extent
from .text import tr
from .work import Work

MOST_PARCELS = 500_000
# The Dutch register's hedges and ditches.
_NOT_FIELDS = {"Landschapselement", "Sloot"}
_PAGE = 1000


@dataclass(frozen=True)
class Parcels(Polygons):
    columns: dict[str, list]
    years: list[str]


def download_parcels(
    extent: Extent,
    url: str = BRP_URL,
    only_fields: bool = True,
    connection: Connection = Connection(),
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> Parcels:
    """Return the parcels that touch an area, in degrees, with all their attributes."""
    extent.refuse_if_too_large(10)
    work = Work.on(executor, progress, 1)
    with connection.client(OwnService(url, connection.login)) as client:
        (features,) = work.map(partial(_features, _items_url(url, extent), progress), [client])
    rows = [feature.get("properties") or {} for feature in features]
    shapes = [
        feature.get("geometry") and shapely.geometry.shape(feature["geometry"])
        for feature in features
    ]
    polygons = Polygons.repaired(shapes, DEGREES).geometries if shapes else None
    kept = [
        i
        for i, row in enumerate(rows)
        if not (only_fields and str(row.get("category")) in _NOT_FIELDS)
    ]
    if len(kept) < len(rows):
        progress.info(
            tr("Left out {0:,} ditches and landscape elements").format(len(rows) - len(kept))
        )
    if polygons is None or shapely.is_empty(polygons[kept]).all():
        raise InputError(
            tr(
                "{0} has no parcels in this area. Check the extent, its CRS and the address."
            ).format(public(url))
        )
    names = dict.fromkeys(name for i in kept for name in rows[i])
    columns = {name: [rows[i].get(name) for i in kept] for name in names}
    year = next((name for name in names if name.lower() in ("jaar", "year")), None)
    years = sorted({str(value) for value in columns[year] if value}) if year else []
    if years:
        text = tr("Got {0:,} parcels of {1}: compare that with your images' season")
    else:
        text = tr("Got {0:,} parcels whose year is not stated")
    progress.info(text.format(len(kept), ", ".join(years)))
    return Parcels(polygons[kept], DEGREES, columns, years)


def _items_url(url: str, extent: Extent) -> str:
    parts = urlsplit(url.strip())
    # Without a CRS, both the box and the answer are in degrees.
    query = {
        k: v for k, v in parse_qsl(parts.query) if k not in ("crs", "bbox-crs", "cursor", "offset")
    }
    query |= {
        "bbox": ",".join(f"{degrees:.7f}" for degrees in extent.in_degrees()),
        "limit": str(_PAGE),
    }
    if "f" in query:
        query["f"] = "json"
    path = parts.path.rstrip("/").removesuffix("/items") + "/items"
    return parts._replace(path=path, query=urlencode(query, safe=",")).geturl()


def _features(url: str, progress: Progress, client: Client) -> list[dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for number, page in enumerate(client.pages(url), 1):
        for feature in page:
            found.setdefault(json.dumps(feature.get("id") or feature, sort_keys=True), feature)
        if len(found) > MOST_PARCELS:
            raise InputError(
                tr(
                    "The area has over {0:,} parcels, which is the limit. Give a smaller one."
                ).format(MOST_PARCELS)
            )
        # Registers do not say how many pages there are.
        progress.show(number / (number + 5))
    return list(found.values())
