"""Times each step through Python and through Processing, beside the usual recipe, in one run.

Every figure is the median of three runs, from file to result, in a process that is already warm.
"""

import statistics
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

import geopandas
import numpy as np
import rasterio
import shapely
from qgis.core import QgsApplication

from field_delineation import classFactory
from field_delineation.core import api
from field_delineation.core.stack.indices import normalised_difference
from scripts.vectors import read_layer, write_layer
from training.simulator import Style, simulate
from training.simulator.export import CRS, TRANSFORM, true_parcels

from . import guide

_SIDE, _DAYS = 500, np.arange(60, 300, 19)


def save_season(folder: Path, repeats: int) -> Path:
    """Write 13 dates of NDVI, one simulated scene repeated to size, and return its parcels."""
    scene = simulate(np.random.default_rng(12), Style(), _DAYS, _SIDE, misplacement=0.4)
    ndvi = normalised_difference(scene.reflectance[:, 6], scene.reflectance[:, 2])
    stored = np.where(scene.cloudy, -32768, ndvi * 10_000).astype(np.int16)
    side = _SIDE * repeats
    (folder / "images").mkdir()
    for day, values in zip(_DAYS.tolist(), stored, strict=True):
        path = folder / "images" / f"ndvi_{date(2025, 1, 1) + timedelta(day)}.tif"
        packing = {"tiled": True, "compress": "deflate", "predictor": 2}
        with rasterio.open(
            path, "w", "GTiff", side, side, 1, CRS, TRANSFORM, "int16", -32768, **packing
        ) as file:
            file.write(np.tile(values, (repeats, repeats)), 1)
            file.scales = [1e-4]
    parcels = shapely.simplify(true_parcels(scene), 4)
    offsets = np.array(list(np.ndindex(repeats, repeats))) * (10 * _SIDE, -10 * _SIDE)
    moved = [shapely.transform(parcels, offset.__add__) for offset in offsets]
    return write_layer(folder / "parcels.gpkg", np.concatenate(moved), CRS)


def seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def measure(folder: Path, repeats: int, run: Callable[..., object]) -> None:
    parcels, images, stack = save_season(folder, repeats), folder / "images", folder / "stack.tif"
    fields, segments, other = (folder / f"{name}.gpkg" for name in ("fields", "segments", "other"))

    def row(
        step: str, python: Callable, peer: float | None, algorithm: str, **inputs: object
    ) -> None:
        ours = seconds(python), seconds(lambda: run(algorithm, **inputs))
        beside = f"{peer:.2f} | {peer / ours[0]:.1f}, {peer / ours[1]:.1f}" if peer else " | "
        megapixels = (_SIDE * repeats) ** 2 / 1e6
        print(f"| {step} | {megapixels:g} | {ours[0]:.2f} | {ours[1]:.2f} | {beside} |", flush=True)

    def usual_segments() -> object:
        series, profile = guide.read_series(stack)
        return guide.polygons(guide.segment(series), profile)

    row(
        "Build Temporal Stack",
        lambda: api.build_stack(images, stack),
        None,
        "buildtemporalstack",
        FOLDER=images,
        OUTPUT=stack,
    )
    usual, felzenszwalb = seconds(usual_segments), api.SegmentSettings(api.Method.FELZENSZWALB)
    row(
        "Segment Fields",
        lambda: api.segment_fields(stack),
        usual,
        "segmentfields",
        INPUT=stack,
        OUTPUT=fields,
    )
    row(
        "with Felzenszwalb",
        lambda: api.segment_fields(stack, felzenszwalb),
        usual,
        "segmentfields",
        INPUT=stack,
        METHOD=1,
        OUTPUT=segments,
    )
    series, profile = guide.read_series(stack)
    labels = guide.segment(series)
    # Both merge the recipe's own segments. Its time is long enough to take once.
    start = time.perf_counter()
    guide.polygons(guide.merge(labels, series), profile)
    usual = time.perf_counter() - start
    theirs = api.Polygons.repaired(guide.polygons(labels, profile).geometry.to_numpy(), CRS)
    write_layer(segments, theirs.geometries, CRS)
    row(
        "Merge Segments",
        lambda: api.merge_segments(theirs, stack),
        usual,
        "mergesegments",
        INPUT=segments,
        STACK=stack,
        OUTPUT=other,
    )
    found, truth = read_layer(fields)[0], read_layer(parcels)[0]
    row(
        "Filter Fields",
        lambda: api.reasons_to_reject(found),
        None,
        "filterfields",
        INPUT=fields,
        OUTPUT=other,
    )
    frames = [
        geopandas.GeoDataFrame(geometry=layer.geometries, crs=CRS) for layer in (found, truth)
    ]
    usual = seconds(lambda: guide.shares(*frames))
    row(
        "Validate Against Parcels",
        lambda: api.validate(found, truth),
        usual,
        "validateagainstparcels",
        INPUT=fields,
        PARCELS=parcels,
    )


@contextmanager
def running_qgis() -> Iterator[Callable[..., object]]:
    """Yield a function that runs one of our algorithms, in a QGIS with a profile of its own."""
    with tempfile.TemporaryDirectory() as profile:
        application = QgsApplication([], False, profile)
        application.initQgis()
        sys.path.append(str(Path(application.pkgDataPath()) / "python" / "plugins"))
        import processing

        plugin = classFactory(None)
        plugin.initProcessing()
        yield lambda algorithm, **inputs: processing.run(
            f"field_delineation:{algorithm}", {name: str(value) for name, value in inputs.items()}
        )
        plugin.unload()
        application.exitQgis()


def main() -> None:
    warnings.simplefilter("ignore", RuntimeWarning)
    print("| Step | Megapixels | Python (s) | Processing (s) | Recipe (s) | Times as fast |")
    print("|---|---|---|---|---|---|")
    with running_qgis() as run:
        for repeats in map(int, sys.argv[1:] or (1, 2, 4)):
            with tempfile.TemporaryDirectory() as folder:
                measure(Path(folder), repeats, run)


if __name__ == "__main__":
    main()
