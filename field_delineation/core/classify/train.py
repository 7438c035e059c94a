"""Train Cereal Model."""

import json
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from threadpoolctl import ThreadpoolController

from ..errors import InputError
from ..progress import LOGGED, Progress
from ..raster import Raster
from ..settings import CROP_METHOD_NAMES, CropMethod, TrainSettings
from ..stack.file import Stack, open_stack
from ..text import tr
from ..work import Work
from .accuracy import Assessment, votes_of
from .auto import Blend, fit_auto
from .descent import fit_network
from .graph import Fitted, Graph, evaluate
from .model import FORMAT, KEY, Model, place_and_time
from .novelty import fit_novelty
from .samples import Samples, collect
from .spectral import greenness
from .survey import Survey

_FOLDS = 5
# The folds' models learn from a part of a large survey, which if anything understates accuracy.
_MOST_FOLD_PIXELS, _MOST_COMPARED_PIXELS = 12_000, 4000
# BLAS's threads spin while they wait for each other, which on a busy computer takes minutes.
# Some builds set this for the process and some for the thread, so each task sets it too.
_one_blas_thread = partial(ThreadpoolController().limit, limits=1, user_api="blas")


def train_model(
    stack: str | Path | Raster | Stack,
    survey: Survey,
    settings: TrainSettings = TrainSettings(),
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> Model:
    """Train a model, and measure it on fields that had no part in its training or its choices."""
    stack = open_stack(stack)
    work = Work.on(executor, progress)
    samples = collect(stack, survey, work.part(0, 0.1))
    fitting = Work.on(None, progress.part(0.1, 1))
    with _one_blas_thread():
        return train_on(
            samples, settings, fitting, trained_on=place_and_time(stack), column=survey.column
        )


def train_on(samples: Samples, settings: TrainSettings, work: Work, **origin: object) -> Model:
    if samples.fields_per_class().max() < 2:
        raise InputError(
            tr(
                "No class has two separate fields, so accuracy cannot be measured. Survey more "
                "fields."
            )
        )
    others = [m for m in CropMethod if m != settings.method] if settings.compare else []
    own_share = 0.35 if others else 0.8
    accuracy = cross_validate(
        samples, settings, _MOST_FOLD_PIXELS, work.part(0, own_share)
    ).summary()
    compared = {CROP_METHOD_NAMES[settings.method]: _headline(accuracy)}
    for i, method in enumerate(others):
        part = work.part(own_share, 0.8).part(i / len(others), (i + 1) / len(others))
        found = cross_validate(
            samples, replace(settings, method=method), _MOST_COMPARED_PIXELS, part
        )
        compared[CROP_METHOD_NAMES[method]] = _headline(found.summary())
    (fitted,) = work.part(0.8, 1).map(
        partial(fit, settings=settings, progress=work.progress), [samples]
    )
    curves = evaluate(greenness, samples.layout, samples.rows)[..., 0]
    facts = {
        "format": FORMAT,
        "method": CROP_METHOD_NAMES[settings.method] + f" ({fitted})" * isinstance(fitted, Blend),
        "classes": samples.classes,
        "blocks": [
            {**vars(block), "days": list(map(str, block.days))} for block in samples.layout.blocks
        ],
        "typical": samples.rows.mean(0).tolist(),
        "fields": samples.fields_per_class().tolist(),
        "curves": [
            np.percentile(curves[samples.label == i], [25, 50, 75], axis=0).round(4).tolist()
            for i in range(len(samples.classes))
        ],
        "accuracy": accuracy,
        "compared": compared if others else {},
        **origin,
    }
    saved = onnx.load_from_string(as_model(fitted, samples).content)
    onnx.helper.set_model_props(saved, {KEY: json.dumps(facts)})
    return Model(saved.SerializeToString())


def _headline(accuracy: dict[str, Any]) -> dict[str, Any]:
    return {name: accuracy["pixels"][name] for name in ("accuracy", "macro_f1", "kappa")}


def fit(samples: Samples, settings: TrainSettings, progress: Progress = LOGGED) -> Fitted:
    with _one_blas_thread():
        # With a single class left in a fold, every method gives the same answer.
        if settings.method == CropMethod.AUTO or len(np.unique(samples.label)) < 2:
            return fit_auto(samples, progress)
        if settings.method not in (CropMethod.FOREST, CropMethod.SVM):
            return fit_network(samples, settings, progress)
        # Imported late, so that only these two need scikit-learn.
        from .baselines import fit_forest, fit_svm

        forest = settings.method == CropMethod.FOREST
        return fit_forest(samples, progress) if forest else fit_svm(samples)


def as_model(fitted: Fitted, samples: Samples) -> Model:
    graph = Graph(samples.layout)
    with _one_blas_thread():
        novelty = fit_novelty(samples)
    return Model(graph.serialised({"probabilities": fitted(graph), "novelty": novelty(graph)}))


def cross_validate(
    samples: Samples,
    settings: TrainSettings,
    most: int,
    work: Work,
    folds: np.ndarray | None = None,
) -> Assessment:
    """Each fold is predicted by a model that is trained, and chosen, on the others alone."""
    parts = samples.folds(_FOLDS) if folds is None else folds

    def predict(fold: int) -> np.ndarray:
        rest = samples[parts != fold].thinned(most)
        return as_model(fit(rest, settings, work.progress), rest).predict(
            samples.rows[parts == fold]
        )[0]

    numbers, predicted = np.unique(parts).tolist(), np.empty(len(samples), np.intp)
    for fold, found in zip(numbers, work.map(predict, numbers), strict=True):
        predicted[parts == fold] = found
    _, first, field = np.unique(
        samples.field * len(samples.classes) + samples.label, return_index=True, return_inverse=True
    )
    votes = votes_of(field, predicted, len(first), len(samples.classes))
    return Assessment(samples.classes, samples.label[first], votes, samples.group[first])
