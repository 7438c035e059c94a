"""Discriminant analysis on bands and their contrasts: straight, or bent by a kernel."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from .graph import Fitted, Graph, evaluate
from .runtime import ROWS
from .samples import Samples
from .spectral import CONTRASTS, contrasts

# How far each candidate's covariance is drawn towards a sphere. Few pixels need more of that.
_STRAIGHT = {"Discriminant": 0.002, "Cautious discriminant": 0.03}
_BENT = {"Kernel discriminant": 0.12}
CANDIDATES = (*_STRAIGHT, *_BENT)
_LANDMARKS, _COMPONENTS, _KERNEL_WIDTH = 448, 96, 0.25
_ABSENT = -1e4


@dataclass(frozen=True)
class Discriminants:
    """All candidates, fitted together because they share most of the work."""

    straight: list[tuple[np.ndarray, np.ndarray]]
    projection: tuple[np.ndarray, np.ndarray]
    landmarks: np.ndarray
    bent: list[tuple[np.ndarray, np.ndarray]]

    def scores(self, wanted: np.ndarray, graph: Graph) -> list[str]:
        """Add the wanted candidates, and return each one's log-likelihoods."""
        table, count = _features(graph), len(self.straight)
        found = [graph.affine(table, *self.straight[i]) for i in np.flatnonzero(wanted[:count])]
        if wanted[count:].any():
            distances = graph.squared_distances(
                graph.affine(table, *self.projection), self.landmarks
            )
            kernel = graph.op("Exp", graph.op("Neg", distances))
            found += [graph.affine(kernel, *self.bent[i]) for i in np.flatnonzero(wanted[count:])]
        return found

    def all_scores(self) -> Fitted:
        return partial(_side_by_side, self)


def _side_by_side(fitted: Discriminants, graph: Graph) -> str:
    return graph.op("Concat", *fitted.scores(np.ones(len(CANDIDATES), bool), graph), axis=1)


def _features(graph: Graph) -> str:
    ratios = contrasts(graph, CONTRASTS)
    return graph.op("Concat", ROWS, graph.op("Flatten", ratios), axis=1) if ratios else ROWS


def pixel_weights(samples: Samples) -> np.ndarray:
    """Let large fields and common classes count for more, but only by their square roots."""
    _, unit, sizes = np.unique(
        samples.group * len(samples.classes) + samples.label,
        return_inverse=True,
        return_counts=True,
    )
    weights = sizes[unit] ** -0.5
    weights /= np.bincount(samples.label, weights)[samples.label] ** 0.5
    return weights / weights.sum()


def fit_discriminants(samples: Samples) -> Discriminants:
    table = evaluate(_features, samples.layout, samples.rows).astype(float)
    mean, spread = table.mean(0), table.std(0)
    spread = np.where(spread > 1e-6 * np.abs(mean) + 1e-9, spread, np.inf)
    table, weights = (table - mean) / spread, pixel_weights(samples)

    def on_raw(matrix: np.ndarray, bias: np.ndarray | float) -> tuple[np.ndarray, np.ndarray]:
        return matrix / spread[:, None], bias - (mean / spread) @ matrix

    straight = [
        on_raw(*pair) for pair in _linear(table, samples, weights, list(_STRAIGHT.values()))
    ]
    # Half whitened: the small differences that part cereals count, but noise does not rule.
    variances, axes = (
        part[..., -_COMPONENTS:] for part in np.linalg.eigh(table.T @ table / len(table))
    )
    axes = axes / (variances.clip(0) + 0.02) ** 0.25
    axes *= np.sqrt(_KERNEL_WIDTH / max(((table @ axes) ** 2).sum(1).mean(), 1e-9))
    points = table @ axes
    rng = np.random.default_rng(0)
    landmarks = points[
        rng.choice(len(points), min(_LANDMARKS, len(points)), replace=False, p=weights)
    ]
    strengths, directions = np.linalg.eigh(_kernel(landmarks, landmarks))
    basis = directions[:, strengths > 1e-4] / np.sqrt(strengths[strengths > 1e-4])
    bent = _linear(_kernel(points, landmarks) @ basis, samples, weights, list(_BENT.values()))
    return Discriminants(straight, on_raw(axes, 0), landmarks, [(basis @ w, b) for w, b in bent])


def _kernel(points: np.ndarray, landmarks: np.ndarray) -> np.ndarray:
    return np.exp(2 * points @ landmarks.T - (points**2).sum(1)[:, None] - (landmarks**2).sum(1))


def _linear(
    table: np.ndarray, samples: Samples, weights: np.ndarray, shrinkages: list[float]
) -> list[tuple[np.ndarray, np.ndarray]]:
    members = (samples.label == np.arange(len(samples.classes))[:, None]) * weights
    present, centre = members.any(1), weights @ table
    means = members @ table / np.maximum(members.sum(1, keepdims=True), 1e-30)
    residuals = (table - means[samples.label]) * np.sqrt(weights)[:, None]
    covariance, offsets = residuals.T @ residuals, (means - centre) * present[:, None]
    sphere = np.eye(len(covariance)) * (
        np.trace(covariance) / len(covariance) + 1e-4 * table.var(0).mean() + 1e-12
    )
    slopes = [
        np.linalg.solve((1 - share) * covariance + share * sphere, offsets.T)
        for share in shrinkages
    ]
    return [
        (s, np.where(present, -centre @ s - (offsets * s.T).sum(1) / 2, _ABSENT)) for s in slopes
    ]
