"""Macro F1 of each method on labelled tables, with the folds that come with them."""

import argparse
import csv
import time
from datetime import date
from pathlib import Path

import numpy as np

from field_delineation.core.classify.layout import Block, Layout
from field_delineation.core.classify.reading import cleaned
from field_delineation.core.classify.samples import Samples, typical_of, with_typical
from field_delineation.core.classify.train import cross_validate
from field_delineation.core.progress import LOGGED
from field_delineation.core.settings import CROP_METHOD_NAMES, CropMethod, TrainSettings
from field_delineation.core.work import Work


def read_table(path: Path) -> tuple[Samples, np.ndarray]:
    """Read `field`, `crop`, `fold` and columns DATE_BAND of reflectance times 10,000."""
    with path.open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    cells = np.array(rows)
    days, layers = (
        sorted({name[:10] for name in header[3:]}),
        tuple(dict.fromkeys(name[11:] for name in header[3:])),
    )
    values = cells[:, [[header.index(f"{day}_{layer}") for layer in layers] for day in days]]
    series = np.where(values == "", "nan", values).astype(np.float32).transpose(1, 2, 0) / 10_000
    block = Block(tuple(map(date.fromisoformat, days)), layers)
    filled = cleaned(series.copy(), [day.toordinal() for day in block.days], block)
    table = np.ascontiguousarray(filled.reshape(block.size, -1).T)
    classes, label = np.unique(cells[:, 1], return_inverse=True)
    field = np.unique(cells[:, 0], return_inverse=True)[1]
    samples = Samples(
        Layout(block),
        tuple(classes.tolist()),
        with_typical(table, typical_of(table)),
        label,
        field,
        field,
    )
    return samples, cells[:, 2].astype(int)


def macro_f1(samples: Samples, folds: np.ndarray, method: CropMethod) -> float:
    work = Work.on(None, LOGGED)
    found = cross_validate(samples, TrainSettings(method), len(samples), work, folds)
    return float(found.summary()["pixels"]["macro_f1"][0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("methods", type=int, nargs="*", default=list(CropMethod))
    arguments = parser.parse_args()
    tables = {path.stem: read_table(path) for path in sorted(arguments.folder.glob("*.csv"))}
    print("| Method |", " | ".join(tables), "| Mean | Seconds |")
    print("|---" * (len(tables) + 3) + "|")
    for method in map(CropMethod, arguments.methods):
        began = time.perf_counter()
        scores = [macro_f1(*table, method) for table in tables.values()]
        cells = " | ".join(f"{score:.3f}" for score in [*scores, np.mean(scores)])
        print(
            f"| {CROP_METHOD_NAMES[method]} | {cells} | {time.perf_counter() - began:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
