"""Times training at the paper's size, and prediction beside scikit-learn's forest."""

import time
from datetime import date, timedelta
from functools import partial

import numpy as np

from field_delineation.core.classify.baselines import paper_forest
from field_delineation.core.classify.layout import Block, Layout
from field_delineation.core.classify.samples import Samples
from field_delineation.core.classify.train import as_model, fit, train_on
from field_delineation.core.progress import LOGGED
from field_delineation.core.settings import CROP_METHOD_NAMES, CropMethod, TrainSettings
from field_delineation.core.work import Work
from training.simulator import BANDS

from .timing import seconds

_FIELDS, _PIXELS = 660, 34_000


def made_up_survey() -> Samples:
    """Five classes that overlap, in fields that differ, on 14 dates of ten bands."""
    rng = np.random.default_rng(0)
    label, field = (
        rng.choice(5, _FIELDS, p=[0.5, 0.1, 0.1, 0.1, 0.2]),
        np.sort(rng.integers(_FIELDS, size=_PIXELS)),
    )
    traits = (rng.normal(0, 0.7, (5, 12))[label] + rng.normal(0, 1, (_FIELDS, 12)))[field]
    traits += rng.normal(0, 0.4, traits.shape)
    rows = 0.25 + traits @ rng.normal(0, 0.012, (12, 140)) + rng.normal(0, 0.01, (_PIXELS, 140))
    days = tuple(date(2020, 12, 22) + timedelta(11 * i) for i in range(14))
    return Samples(
        Layout(Block(days, BANDS)),
        tuple("abcde"),
        rows.astype(np.float32),
        label[field],
        field,
        field,
    )


def main() -> None:
    samples = made_up_survey()
    forest = paper_forest().fit(samples.rows[::3], samples.label[::3])
    peer = seconds(lambda: forest.predict(samples.rows))
    print("| Method | One fit (s) | Prediction (µs a pixel) | Times as fast |\n|---|---|---|---|")
    print(f"| scikit-learn's forest | | {peer / _PIXELS * 1e6:.1f} | |")
    for method in (m for m in CropMethod if m != CropMethod.SVM):
        data = samples[np.arange(0, _PIXELS, 3)] if method == CropMethod.FOREST else samples
        began = time.perf_counter()
        model = as_model(fit(data, TrainSettings(method)), data)
        took = "" if data is not samples else f"{time.perf_counter() - began:.0f}"
        ours = seconds(partial(model.predict, samples.rows))
        print(
            f"| {CROP_METHOD_NAMES[method]} | {took} | {ours / _PIXELS * 1e6:.1f} | "
            f"{peer / ours:.1f} |",
            flush=True,
        )
    for settings in (
        TrainSettings(CropMethod.CEREALNET),
        TrainSettings(),
        TrainSettings(compare=True),
    ):
        began = time.perf_counter()
        work = Work.on(None, LOGGED)
        train_on(samples, settings, work)
        name = CROP_METHOD_NAMES[settings.method] + " beside all the others" * settings.compare
        print(f"{name}, with cross-validation: {time.perf_counter() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
