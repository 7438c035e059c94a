"""Times 20 dates from a slow server beside the usual serial loop, and counts the traffic."""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import requests
from rasterio.windows import from_bounds

from field_delineation.core import api
from scripts.running import running_qgis
from test.products import simulated_takes
from test.server import Server
from test.services import EarthSearch

_DELAY_S, _DATES = 0.05, 20


def serial_loop(url: str, extent: api.Extent, start: object, end: object) -> np.ndarray:
    """One search; then for each date in turn three files through GDAL's own HTTP, to 20 m NDRE."""
    query: dict[str, Any] = {
        "collections": ["sentinel-2-l2a"],
        "bbox": extent.in_degrees(),
        "limit": 60,
    }
    query["datetime"] = f"{start}T00:00:00Z/{end}T23:59:59Z"
    bounds, layers = (extent.west, extent.south, extent.east, extent.north), []

    def read(item: dict, name: str) -> np.ndarray:
        with rasterio.open(item["assets"][name]["href"]) as file:
            return file.read(1, window=from_bounds(*bounds, file.transform)).astype(np.float32)

    with rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="EMPTY_DIR"):
        for item in requests.post(f"{url}/search", json=query, timeout=60).json()["features"]:
            nir, edge = read(item, "nir")[::2, ::2], read(item, "rededge1")
            clear = np.isin(read(item, "scl"), (4, 5, 6))
            if clear.mean() >= 0.6:
                layers.append(np.where(clear, (nir - edge) / (nir + edge), np.nan))
    return np.array(layers)


def main() -> None:
    pixels = int(sys.argv[1]) if sys.argv[1:] else 512
    takes = simulated_takes(_DATES, pixels, every=10)
    whole, start, end = takes[0].extent, takes[0].day, takes[-1].day
    extent = api.Extent(
        whole.west + 600, whole.south + 600, whole.east - 600, whole.north - 600, whole.crs
    )

    def row(name: str, work: Callable[[str, Path], object]) -> None:
        times = []
        for _ in range(3):
            # A new server has new addresses, so that no cache helps.
            with Server() as server, tempfile.TemporaryDirectory() as folder:
                service = EarthSearch(server, takes)
                server.delay, service.page = _DELAY_S, 100
                began = time.perf_counter()
                work(service.catalogue().url, Path(folder))
                times.append(time.perf_counter() - began)
        megabytes = sum(request.sent for request in server.seen) / 1e6
        print(
            f"| {name} | {sorted(times)[1]:.2f} | {len(server.seen)} | {megabytes:.1f} |",
            flush=True,
        )

    def python(url: str, folder: Path) -> object:
        settings, link = api.StackSettings("NDRE", start, end), api.Connection(cache_folder=folder)
        return api.fetch_stack(extent, folder / "s.tif", settings, api.Catalogue(url=url), link)

    print("| Built by | Seconds | Requests | Megabytes |\n|---|---|---|---|")
    row("The serial loop", lambda url, _: serial_loop(url, extent, start, end))
    row("Python", python)
    box = f"{extent.west},{extent.east},{extent.south},{extent.north} [{extent.crs}]"
    inputs = {"EXTENT": box, "START": start, "END": end, "LAYERS": "NDRE"}
    with running_qgis() as run:
        row(
            "Processing",
            lambda url, folder: run(
                "buildtemporalstack", CATALOG_URL=url, OUTPUT=folder / "s.tif", **inputs
            ),
        )


if __name__ == "__main__":
    main()
