"""Trains the separation of touching regions, on what the boundary network leaves apart."""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from rasterio.transform import Affine
from scipy import sparse

from field_delineation.core.api import SegmentSettings, open_stack
from field_delineation.core.grid import Grid
from field_delineation.core.progress import LOGGED
from field_delineation.core.raster import RasterBand, create_geotiff
from field_delineation.core.segment.graph import Regions, membership
from field_delineation.core.segment.network import Network
from field_delineation.core.segment.pieces import label_window
from field_delineation.core.segment.separation import (
    WEIGHTS,
    by_boundary,
    field_share,
    outline_sums,
)
from field_delineation.core.segment.stitch import stitch
from field_delineation.core.work import Work

from .de_marke import train_block
from .examples import product
from .simulator.export import CRS, TRANSFORM
from .tiles import simulated_season

_SCENES, _SIDE = 400, 256
_REAL_DATES = (13, 13, 13, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2) * 2
_HIDDEN, _STEPS, _BATCH = 48, 24_000, (300, 212)
"""A batch has so many simulated contacts, and so many real ones."""


@dataclass(frozen=True)
class Case:
    """A labelled scene whose parcels are known."""

    network: Network
    regions: Regions
    overlaps: sparse.csr_array
    """Pieces by parcels, in cells. Parcel 0 is all that is no field."""

    def shared(self, regions: Regions) -> sparse.csr_array:
        return sparse.csr_array(membership(regions.of_piece, len(regions.sums)) @ self.overlaps)


def train_separation(data: Path, assets: Path, seed: int) -> None:
    rng = np.random.default_rng([seed, 3])
    pools = [list(simulated_cases(rng, assets, seed)), list(real_cases(rng, assets, data))]
    fit_separation(pools, assets, seed)


def fit_separation(pools: list[list[Case]], assets: Path, seed: int) -> None:
    """Learn from the joins that the boundary alone would make, then from its own too."""
    tables = [np.concatenate([_contacts(case, False) for case in pool]) for pool in pools]
    with tempfile.TemporaryDirectory() as folder:
        _fit(tables, Path(folder), seed)
        for i, pool in enumerate(pools):
            own = (replace(c, network=replace(c.network, assets=Path(folder))) for c in pool)
            tables[i] = np.concatenate([tables[i], *(_contacts(case, True) for case in own)])
    _fit(tables, assets, seed)


def simulated_cases(
    rng: Generator, assets: Path, seed: int, count: int = _SCENES
) -> Iterator[Case]:
    for number in range(count):
        tile, parcels = simulated_season((seed, 3, number), _SIDE, real_odds=True)
        images, layers = product(rng, tile)
        if np.isfinite(images).any():
            yield case_of(images, layers, tile.pixel_m, parcels[1::2, 1::2], assets)


def real_cases(rng: Generator, assets: Path, data: Path) -> Iterator[Case]:
    season, parcels = train_block(data, rng)
    for number, count in enumerate(_REAL_DATES):
        images = season[np.sort(rng.permutation(len(season))[:count]), None]
        turned = (np.rot90(a, number, (-2, -1)) for a in (images, parcels))
        images, truth = (a.swapaxes(-1, -2) if number // 4 % 2 else a for a in turned)
        yield case_of(images, ("NDVI",), 10, truth, assets)


def case_of(
    images: np.ndarray, layers: tuple[str, ...], pixel_m: float, parcels: np.ndarray, assets: Path
) -> Case:
    """`images` is dates by layers by rows by columns, and `parcels` has twice their resolution."""
    grid = Grid(CRS, TRANSFORM * Affine.scale(pixel_m / 10), *images.shape[2:])
    days = [date(2020, 1, 1) + timedelta(i) for i in range(len(images))]
    bands = [RasterBand(f"{day}_{name}", "gray", 1, 0, None, {}) for day in days for name in layers]
    with tempfile.TemporaryDirectory() as folder:
        with create_geotiff(path := Path(folder) / "season.tif", grid, "float32", bands) as file:
            file.write(images.reshape(-1, *grid.whole.shape), range(len(bands)), grid.whole)
        network = Network.fitted(open_stack(path), SegmentSettings(), Work.on(None, LOGGED))
        network = replace(network, assets=assets)
        regions, (packed,) = stitch([label_window(network, False, grid.whole)])
    piece = packed.labels(np.append(np.arange(packed.count + 1), np.zeros(packed.count, int)))
    inside, shape = piece > 0, (packed.count + 1, parcels.max() + 1)
    overlaps = sparse.csr_array((np.ones(inside.sum()), (piece[inside], parcels[inside])), shape)
    _, in_doubt = islice(network.merging(regions, 0, LOGGED), 2)
    return Case(network, in_doubt, overlaps)


def _contacts(case: Case, learned: bool) -> np.ndarray:
    """Return rows of evidence, truth and weight, from several stages of merging."""
    separation, regions, rows = case.network.separation, case.regions, []
    for limit in (0.15, 0.35, 0.5, 0.62) if learned else (0, 0.25, 0.4, 0.55):
        regions = regions.merged(limit, LOGGED, separation if learned else by_boundary)
        which, shared = separation.doubtful(regions.contacts), case.shared(regions)
        pair = np.array([regions.contacts.first[which], regions.contacts.second[which]])
        chief = np.maximum(shared.max(axis=1).toarray().ravel(), 1)
        same = shared[pair[0]].multiply(shared[pair[1]]).sum(1) / chief[pair].prod(0)
        # What matters is a join that makes or mars a field.
        weight = np.minimum(regions.cells[pair].min(0) / 200, 1)
        weight *= field_share(regions)[pair].max(0) + 0.03
        evidence = separation.evidence(regions, outline_sums(regions), regions.contacts[which])
        rows.append(np.column_stack([evidence, 1 - same.clip(0, 1), weight])[weight > 0.005])
    table = np.concatenate(rows).astype(np.float32)
    # A scene of a few large fields has as much say as one of many small ones.
    table[:, -1] /= table[:, -1].sum() + 30
    return table


def _fit(tables: list[np.ndarray], assets: Path, seed: int) -> None:
    torch.manual_seed(seed)
    pools = [torch.from_numpy(table) for table in tables]
    mean, spread = pools[0][:, :-2].mean(0), pools[0][:, :-2].std(0)
    first, second = torch.nn.Linear(len(mean), _HIDDEN), torch.nn.Linear(_HIDDEN, 1)
    optimiser = torch.optim.AdamW([*first.parameters(), *second.parameters()], weight_decay=0.2)
    draws = [
        torch.multinomial(pool[:, -1], _STEPS * count, replacement=True).view(_STEPS, count)
        for pool, count in zip(pools, _BATCH, strict=True)
    ]
    for step in range(_STEPS):
        batch = torch.cat([pool[rows[step]] for pool, rows in zip(pools, draws, strict=True)])
        logits = second(first((batch[:, :-2] - mean) / spread).relu())[:, 0]
        optimiser.param_groups[0]["lr"] = 0.01 * (1 - step / _STEPS)
        optimiser.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(logits, batch[:, -2]).backward()
        optimiser.step()
    hidden = (first.weight / spread).T
    layers = {
        "hidden": hidden,
        "bias": first.bias - mean @ hidden,
        "output": second.weight[0],
        "constant": second.bias[0],
    }
    rounded = {name: layer.double().round(decimals=5).tolist() for name, layer in layers.items()}
    (assets / WEIGHTS).write_text(json.dumps(rounded) + "\n", encoding="utf-8")
