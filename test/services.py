"""The catalogues and the register, in their own shapes, on a loopback server."""

import json
import time
from datetime import datetime, timezone
from urllib.parse import parse_qsl

import shapely

from field_delineation.core.api import Catalogue, Provider

from .products import COARSE, image

COG = "image/tiff; application=geotiff; profile=cloud-optimized"
USER, PASSWORD = "anna@example.org", "s3cret &=+pass"
_EARTH_SEARCH_NAMES = {
    "B02": "blue",
    "B03": "green",
    "B04": "red",
    "B05": "rededge1",
    "B06": "rededge2",
    "B07": "rededge3",
    "B08": "nir",
    "B8A": "nir08",
    "B11": "swir16",
    "B12": "swir22",
    "SCL": "scl",
}


class Stac:
    """Answers searches four items at a time, and ends with an empty page."""

    provider = Provider.EARTH_SEARCH

    def __init__(self, server, takes=(), **options):
        self.server, self.items = server, []
        server.routes["/v1/search"] = self.search
        for take in takes:
            self.add(take, **options)

    def catalogue(self, **settings):
        return Catalogue(self.provider, f"{self.server.url}/v1", **settings)

    def search(self, request):
        query = json.loads(request.body)
        start, end = query.get("datetime", "0/9").split("/")
        area = shapely.box(*query.get("bbox", (-180, -90, 180, 90)))
        found = [
            item
            for item in self.items
            if item["collection"] in query["collections"]
            and start <= item["properties"]["datetime"] <= end
            and area.intersects(shapely.box(*item["bbox"]))
        ]
        first, size = query.get("next", 0), min(query.get("limit", 10), self.page)
        link = {"rel": "next", "method": "POST", "href": f"{self.server.url}/v1/search"}
        link |= self.next_link(query, first + size)
        page = found[first : first + size]
        return {"type": "FeatureCollection", "features": page, "links": [link] * bool(page)}

    page = 4

    def next_link(self, query, position):
        return {"merge": False, "body": {**query, "next": position}}

    def item(self, take, collection, properties, cloud=10):
        stamp, number = f"{take.day:%Y%m%d}", take.baseline
        common = {
            "datetime": f"{take.day}T10:37:00.5Z",
            "eo:cloud_cover": cloud,
            "grid:code": f"MGRS-{take.tile}",
            "s2:processing_baseline": number,
            "s2:datatake_id": f"GS2A_{stamp}T103021_000001_N{number}",
            "s2:datastrip_id": f"S2A_DS_{stamp}T140000_S{stamp}T{take.strip}_N{number}",
        }
        name = f"{take.product}_{collection}"
        self.items.append(
            {
                "id": name,
                "collection": collection,
                "bbox": take.extent.in_degrees(),
                "properties": common | properties,
                "assets": {},
            }
        )
        return self.items[-1]

    def serve(self, item, name, content):
        path = f"/files/{item['id']}/{name}"
        self.server.files[path] = content
        return self.server.url + path


class EarthSearch(Stac):
    def add(self, take, kind="applied", cloud=10):
        """`kind` is c1, or for the older collection applied, or falsely flagged with or without."""
        flag = (
            {}
            if kind == "c1"
            else {"earthsearch:boa_offset_applied": take.has_offset and kind == "applied"}
        )
        item = self.item(
            take, "sentinel-2-c1-l2a" if kind == "c1" else "sentinel-2-l2a", flag, cloud
        )
        offset = take.has_offset and kind in ("c1", "flag false, with offset")
        for band in take.numbers:
            content = take.file(band, offset, scale_tags=kind == "c1" and offset)
            units = {} if band == "SCL" else {"scale": 1e-4, "offset": -0.1 * take.has_offset}
            name = _EARTH_SEARCH_NAMES[band]
            item["assets"][name] = {
                "href": self.serve(item, f"{band}.tif", content),
                "type": COG,
                "raster:bands": [units],
            }
            item["assets"][f"{name}-jp2"] = {"href": f"s3://paid/{band}.jp2", "type": "image/jp2"}


class PlanetaryComputer(Stac):
    provider = Provider.PLANETARY_COMPUTER

    def __init__(self, server, takes=()):
        super().__init__(server, takes)
        self.signatures, self.lasts_s, self.stated_s = {}, 2700, 2700
        server.routes["/api/sas/v1/token/"] = self.issue
        server.guard = self.guard

    def issue(self, request):
        signature = f"Secret{len(self.signatures)}x"
        self.signatures[signature] = time.time() + self.lasts_s
        expiry = datetime.fromtimestamp(time.time() + self.stated_s, timezone.utc)
        return {"token": f"sp=r&sig={signature}", "msft:expiry": f"{expiry:%Y-%m-%dT%H:%M:%SZ}"}

    def guard(self, request):
        if time.time() > self.signatures.get(request.query.get("sig"), 0):
            return 403, {}, b"<Error>AuthenticationFailed</Error>"

    def next_link(self, query, position):
        return {"merge": True, "body": {"next": position}}

    def add(self, take):
        item = self.item(take, "sentinel-2-l2a", {})
        for band in take.numbers:
            item["assets"][band] = {
                "href": self.serve(item, f"{band}.tif", take.file(band, take.has_offset)),
                "type": COG,
            }

    def add_radar(self, take, day, **power):
        item = self.item(take, "sentinel-1-rtc", {})
        item |= {"id": f"S1A_{day}", "properties": {"datetime": f"{day}T05:00:00Z"}}
        for name, values in power.items():
            content = image(values.astype("float32"), take.transform, take.crs, nodata=-32768)
            item["assets"][name] = {
                "href": self.serve(item, f"iw-{name}.rtc.tiff", content),
                "type": COG,
            }


class DataSpace(Stac):
    provider = Provider.DATA_SPACE

    def __init__(self, server, takes=()):
        super().__init__(server, takes)
        server.routes["/auth/realms/CDSE/protocol/openid-connect/token"] = self.sign_in
        server.guard = self.guard

    def sign_in(self, request):
        wanted = {
            "client_id": "cdse-public",
            "grant_type": "password",
            "username": USER,
            "password": PASSWORD,
        }
        if dict(parse_qsl(request.body.decode())) != wanted:
            return 401, {}, json.dumps({"description": f"Wrong: {request.body}"}).encode()
        return {"access_token": "SecretBearer", "expires_in": 600}

    def guard(self, request):
        if request.headers.get("authorization") != "Bearer SecretBearer":
            return 401, {}, b"{}"

    def add(self, take):
        item = self.item(take, "sentinel-2-l2a", {})
        item["properties"]["processing:version"] = item["properties"].pop("s2:processing_baseline")
        for band in take.numbers:
            name = f"{band}_{'20m' if band in COARSE else '10m'}"
            href = self.serve(
                item, f"Nodes({name}.jp2)/$value", take.file(band, take.has_offset, "JP2OpenJPEG")
            )
            units = {"raster:scale": 1e-4, "raster:offset": -0.1 * take.has_offset}
            item["assets"][name] = {
                "href": f"s3://eodata/{name}.jp2",
                "type": "image/jp2",
                "alternate": {"https": {"href": href}},
                **units,
            }
            item["assets"][f"{band}_60m"] = {
                "href": f"{self.server.url}/absent.jp2",
                "type": "image/jp2",
            }


def serve_register(server, polygons, rows, page=3):
    """Serve parcels in degrees. Pages overlap by one, as they do when a register is edited."""
    features = [
        {"type": "Feature", "id": f"p{i}", "geometry": polygon.__geo_interface__, "properties": row}
        for i, (polygon, row) in enumerate(zip(polygons, rows, strict=True))
    ]
    url = f"{server.url}/ogc/v1/collections/parcels"

    def items(request):
        if unknown := request.query.keys() - {"f", "bbox", "limit", "cursor"}:
            return 400, {}, json.dumps({"detail": f"unknown parameter {unknown}"}).encode()
        area = shapely.box(*map(float, request.query["bbox"].split(",")))
        found = [
            f for f, polygon in zip(features, polygons, strict=True) if polygon.intersects(area)
        ]
        first = int(request.query.get("cursor", "|0").split("|")[1])
        link = {
            "rel": "next",
            "href": f"{url}/items?bbox={request.query['bbox']}&cursor=a%7C{first + page - 1}",
        }
        return {
            "features": found[first : first + page],
            "links": [link] * (first + page < len(found)),
        }

    server.routes["/ogc/v1/collections/parcels/items"] = items
    return url
