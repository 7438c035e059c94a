"""The default method: candidates weighed by cross-validation inside the training data."""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax, softmax

from ..progress import Progress
from .accuracy import confusion, figures
from .discriminant import CANDIDATES, Discriminants, fit_discriminants, pixel_weights
from .graph import Graph, evaluate
from .samples import Samples

_FOLDS = 5
_MOST_PIXELS, _MOST_TRIAL_PIXELS = 40_000, 6000
_TEMPERATURES = 2.0 ** np.arange(0, 12, 0.5)
# Between treating all classes as equally likely, which overmaps rare ones, and their frequency.
_PRIOR_POWER = 0.5
# A candidate that is this much worse in macro F1 gets a third of the weight.
_MARGIN = 0.01


@dataclass(frozen=True)
class Blend:
    candidates: Discriminants
    weights: np.ndarray
    temperatures: np.ndarray
    prior: np.ndarray

    def __call__(self, graph: Graph) -> str:
        used = self.weights > 0
        parts = []
        for scores, weight, heat in zip(
            self.candidates.scores(used, graph),
            self.weights[used],
            self.temperatures[used],
            strict=True,
        ):
            logits = graph.op("Mul", graph.op("Add", scores, self.prior), 1 / heat)
            parts.append(graph.op("Mul", graph.op("Softmax", logits), weight))
        return graph.op("Sum", *parts)

    def __str__(self) -> str:
        return ", ".join(
            f"{name} {weight:.0%}" for name, weight in zip(CANDIDATES, self.weights, strict=True)
        )


def fit_auto(samples: Samples, progress: Progress) -> Blend:
    trial, count = samples.thinned(_MOST_TRIAL_PIXELS), len(samples.classes)
    prior = _PRIOR_POWER * np.log(np.bincount(samples.label, minlength=count) + 1e-3)
    tested, scores = [np.empty(0, np.intp)], [np.empty((0, len(CANDIDATES) * count))]
    folds = trial.folds(_FOLDS, seed=1)
    for fold in np.unique(folds):
        progress.check()
        rest = trial[folds != fold]
        # A pixel says nothing of the candidates if its class had no other field to learn from.
        fair = np.flatnonzero((folds == fold) & np.isin(trial.label, rest.label))
        if len(fair):
            candidates = fit_discriminants(rest).all_scores()
            tested.append(fair)
            scores.append(evaluate(candidates, trial.layout, trial.rows[fair]))
    by_candidate = np.concatenate(scores).reshape(-1, len(CANDIDATES), count).swapaxes(0, 1)
    weights, temperatures = np.eye(len(CANDIDATES))[1], np.full(len(CANDIDATES), 8.0)
    if by_candidate.size:
        weights, temperatures = _weighed(by_candidate, trial[np.concatenate(tested)], prior)
    return Blend(fit_discriminants(samples.thinned(_MOST_PIXELS)), weights, temperatures, prior)


def _weighed(
    scores: np.ndarray, samples: Samples, prior: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return each candidate's weight, and the temperature that makes its probabilities honest."""
    count, truth, by_pixel = len(samples.classes), samples.label, pixel_weights(samples)
    merits, temperatures = [], []
    for own in scores:
        logs = [
            log_softmax((own + prior) / heat, 1)[np.arange(len(truth)), truth]
            for heat in _TEMPERATURES
        ]
        temperatures.append(_TEMPERATURES[(np.maximum(logs, -5) @ by_pixel).argmax()])
        predicted = (own + prior).argmax(1)
        merits.append(figures(confusion(truth, predicted, count))["macro_f1"])
    weights = softmax(np.array(merits) / _MARGIN)
    weights *= weights > 0.1
    return weights / weights.sum(), np.array(temperatures)
