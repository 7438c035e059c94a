"""Trains a network until it stops improving on fields that are held back."""

from functools import partial

import numpy as np
from scipy.special import log_softmax, softmax

from ..progress import Progress
from ..settings import TrainSettings
from .graph import Fitted, evaluate
from .networks import build
from .samples import Samples

_BATCH = 128
# An epoch is a random draw of pixels, so that its time does not grow with the survey.
_EPOCH_PIXELS = (1024, 6144)
_MOST_EPOCHS, _PATIENCE = 100, 12
_HELD_BACK_FOLDS, _FEWEST_HELD_BACK = 6, 15
# Keeps the momentum of idle units from decaying into subnormal numbers, which are slow.
_FLOOR = 1e-15


def fit_network(samples: Samples, settings: TrainSettings, progress: Progress) -> Fitted:
    rng, count = np.random.default_rng(0), len(samples.classes)
    network = build(settings.method, samples.layout, count, rng, settings.lstm_layers)
    raw = [evaluate(branch.source, samples.layout, samples.rows) for branch in network.branches]
    scalings = [(x.mean(0), x.std(0) + 1e-6 + 1e-3 * x.std()) for x in raw]
    inputs = [(x - mean) / spread for x, (mean, spread) in zip(raw, scalings, strict=True)]
    # A class of few fields needs them all.
    spare = (samples.folds(_HELD_BACK_FOLDS) == 0) & (samples.fields_per_class()[samples.label] > 3)
    # A handful of fields would stop it by chance, so then it runs until the fit levels off.
    spare &= len(np.unique(samples.group[spare])) >= _FEWEST_HELD_BACK
    train = np.flatnonzero(~spare)
    check = rng.permutation(np.flatnonzero(spare) if spare.any() else train)[:2048]
    weights, step = network.weights, (_Momentum if settings.sgd else _Adam)(network.weights)
    best, best_epoch, best_weights = np.inf, 0, weights
    for epoch in range(_MOST_EPOCHS):
        for batch in rng.choice(
            train, (int(np.clip(len(train), *_EPOCH_PIXELS)) // _BATCH, _BATCH)
        ):
            error = softmax(network.forward([x[batch] for x in inputs], rng), 1)
            error[np.arange(_BATCH), samples.label[batch]] -= 1
            step(network.gradients(error / _BATCH))
        progress.check()
        logs = log_softmax(network.forward([x[check] for x in inputs]), 1)
        # Capped, so that one odd field does not end the training.
        loss = np.minimum(-logs[np.arange(len(check)), samples.label[check]], 3).mean()
        if loss < best - 1e-3:
            best, best_epoch, best_weights = loss, epoch, [array.copy() for array in weights]
        elif epoch - best_epoch >= _PATIENCE:
            break
    for array, kept in zip(weights, best_weights, strict=True):
        array[:] = kept
    return partial(network.export, scalings)


class _Momentum:
    def __init__(self, weights: list[np.ndarray]) -> None:
        self.weights, self.speeds = weights, [np.zeros_like(array) for array in weights]

    def __call__(self, gradients: list[np.ndarray]) -> None:
        for array, speed, gradient in zip(self.weights, self.speeds, gradients, strict=True):
            speed *= 0.9
            speed += gradient + _FLOOR
            array -= 0.01 * speed


class _Adam:
    def __init__(self, weights: list[np.ndarray]) -> None:
        self.weights, self.steps = weights, 0
        self.moments = [np.zeros((2, *array.shape), np.float32) for array in weights]

    def __call__(self, gradients: list[np.ndarray]) -> None:
        self.steps += 1
        rate = 0.002 * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for array, (mean, square), gradient in zip(
            self.weights, self.moments, gradients, strict=True
        ):
            gradient = gradient + _FLOOR
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            array -= rate * mean / (np.sqrt(square) + 1e-7)
