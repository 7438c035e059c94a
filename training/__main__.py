"""Trains the default method and calibrates its confidence: `python -m training DATA`."""

import argparse
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from field_delineation.core.segment.network import MODEL

from .calibrate import calibrate
from .de_marke import real_tiles
from .fit import ROUNDS, Batches, Round, export, fit
from .joins import train_separation
from .quantise import quantise
from .tiles import simulated_tile


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds de_marke")
    parser.add_argument("--out", type=Path, default=MODEL.parent)
    parser.add_argument("--scenes", type=int, default=6000)
    parser.add_argument("--steps", type=int, default=35_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    seed, (first, last) = arguments.seed, ROUNDS
    network = fit(_batches(arguments, first, seed), None)
    network = fit(_batches(arguments, last, seed + 1), network)
    arguments.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        export(network, Path(folder) / MODEL.name)
        quantise(Path(folder) / MODEL.name, arguments.out / MODEL.name, seed)
    train_separation(arguments.data, arguments.out, seed)
    calibrate(arguments.data, arguments.out)


def _batches(arguments: argparse.Namespace, round: Round, seed: int) -> Batches:
    scenes, steps = (int(count * round.size) for count in (arguments.scenes, arguments.steps))
    with ProcessPoolExecutor(2) as pool:
        real = pool.submit(real_tiles, arguments.data, np.random.default_rng(seed), scenes // 2)
        simulated = list(pool.map(simulated_tile, [(seed, i) for i in range(scenes)], chunksize=10))
    return Batches(simulated, real.result(), steps, seed, round)


if __name__ == "__main__":
    main()
