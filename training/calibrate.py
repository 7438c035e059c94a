"""Fits the confidence on De Marke's train block, and on new simulated scenes.

`python -m training.calibrate DATA` does only this, as is needed after a threshold changes.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import shapely
from sklearn.linear_model import LogisticRegression

from field_delineation.core import api
from field_delineation.core.polygons import M2_PER_HA
from field_delineation.core.progress import LOGGED
from field_delineation.core.segment.confidence import EVIDENCE, WEIGHTS, evidence
from field_delineation.core.segment.delineate import label_windows, outlines, smallest_cells
from field_delineation.core.segment.network import MODEL, Network
from field_delineation.core.segment.stitch import stitch
from field_delineation.core.work import Work

from .de_marke import BLOCK, train_parcels
from .simulator import random_style, simulate
from .simulator.export import CRS, save_images, true_parcels

_RD = "EPSG:28992"
_SIMULATED_SCENES = 30
# Simulated parcels are never invisible, as many real ones are, so they get little say.
_SIMULATED_SHARE = 0.1


def calibrate(data: Path, assets: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        real = [_judged(*case, assets) for case in _real(data, Path(folder))]
        simulated = [_judged(*case, assets) for case in _simulated(Path(folder))]
    tables = np.concatenate(real), np.concatenate(simulated)
    shares = 1 - _SIMULATED_SHARE, _SIMULATED_SHARE
    weights = np.concatenate(
        [np.full(len(t), 1000 * s / len(t)) for t, s in zip(tables, shares, strict=True)]
    )
    table = np.concatenate(tables)
    inputs, matched = table[:, :-2], table[:, -1]
    mean, spread = inputs.mean(0), inputs.std(0)
    model = LogisticRegression().fit((inputs - mean) / spread, matched, weights)
    slopes = model.coef_[0] / spread
    fitted = np.append(slopes, model.intercept_ - slopes @ mean).round(4).tolist()
    text = json.dumps(dict(zip(EVIDENCE, fitted, strict=True)), indent=2)
    (assets / WEIGHTS.name).write_text(text + "\n", encoding="utf-8")


def _real(data: Path, folder: Path) -> Iterator[tuple[Path, api.Polygons]]:
    """Yield the whole season and parts of it."""
    files = np.array(sorted((data / "de_marke" / "ndvi_2017").glob("*.tif")))
    parcels, rng = api.Polygons.repaired(train_parcels(data), _RD), np.random.default_rng(0)
    for count in (13, 13, 12, 11, 10, 8, 6, 6, 4, 3):
        chosen = list(rng.choice(files, count, replace=False))
        api.build_stack(chosen, folder / "stack.tif", extent=api.Extent(*BLOCK, _RD))
        yield folder / "stack.tif", parcels


def _simulated(folder: Path) -> Iterator[tuple[Path, api.Polygons]]:
    for number in range(_SIMULATED_SCENES):
        rng = np.random.default_rng([2, 2, number])
        days = np.sort(rng.choice(np.arange(60, 300), rng.choice([1, 2, 4, 7, 12]), replace=False))
        scene = simulate(rng, replace(random_style(rng), pixel_m=10), days, 192, cloudiness=0)
        dates = [date(2025, 1, 1) + timedelta(day) for day in days.tolist()]
        save_images(scene, dates, folder / str(number))
        settings = api.StackSettings(layers=["NDVI", "fields"][number % 2])
        api.build_stack(folder / str(number), folder / "stack.tif", settings)
        yield folder / "stack.tif", api.Polygons.repaired(true_parcels(scene), CRS)


def _judged(path: Path, parcels: api.Polygons, assets: Path) -> np.ndarray:
    """Return, for each field, its evidence and whether it matches a parcel."""
    stack, settings = api.open_stack(path), api.SegmentSettings()
    work = Work.on(None, LOGGED)
    network = replace(Network.fitted(stack, settings, work), assets=assets)
    smallest = smallest_cells(network, settings.min_area)
    regions, packed = stitch(label_windows(network, [stack.grid.whole], None, work))
    *_, regions = network.merging(regions, smallest, LOGGED)
    drawn = outlines(network, regions, packed, smallest, work)
    polygons, region = map(np.concatenate, zip(*drawn, strict=True))
    large = shapely.area(polygons) >= settings.min_area * M2_PER_HA
    fields, region = api.Polygons(polygons[large], stack.grid.crs), region[large]
    matched = api.validate(fields, parcels).fields.verdict == "matched"
    return np.column_stack([evidence(regions, network.separation(regions))[region], matched])


if __name__ == "__main__":
    calibrate(Path(sys.argv[1]), MODEL.parent)
