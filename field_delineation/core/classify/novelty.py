"""Tells land that is unlike anything in the training data."""

from functools import partial

import numpy as np

from .graph import Fitted, Graph
from .runtime import ROWS
from .samples import Samples

_PROTOTYPES, _PROBES = 96, 3000
# Times the distance within which nearly all training pixels find another field like their own.
_MARGIN = 1.5


def fit_novelty(samples: Samples) -> Fitted:
    """Return a graph of the distance to the nearest known field, on which over 1 is unknown."""
    probes = samples.thinned(_PROBES)
    mean, parts = probes.rows.mean(0), samples.layout.split(probes.rows)
    # One spread for each layer: a date on which all fields are alike should not become a tripwire.
    spreads = [
        np.broadcast_to(np.sqrt(part.var(0).mean(0)), part.shape[1:]).ravel() for part in parts
    ]
    spread = np.concatenate(spreads) + 1e-6
    points = ((probes.rows - mean) / spread).astype(float)
    _, first, field, sizes = np.unique(
        probes.field, return_index=True, return_inverse=True, return_counts=True
    )
    centres = np.zeros((len(first), points.shape[1]))
    np.add.at(centres, field, points / sizes[field, None])
    chosen = _spread_out(centres)
    apart = (
        (points**2).sum(1)[:, None] - 2 * points @ centres[chosen].T + (centres[chosen] ** 2).sum(1)
    )
    others = np.where(probes.group[:, None] == probes.group[first][chosen], np.inf, apart).min(1)
    # The farthest field of a class that has only one says how classes differ, not how fields do.
    usable = np.isfinite(others) & (probes.fields_per_class()[probes.label] > 1)
    limit = np.quantile(others[usable] if usable.any() else 4 * apart.min(1), 0.98) * _MARGIN**2
    scale = 1 / spread / np.sqrt(max(limit, 1e-6))
    return partial(_export, mean, scale, centres[chosen] * spread * scale)


def _spread_out(centres: np.ndarray) -> np.ndarray:
    """Choose fields at random, then those that are farthest from all the chosen ones."""
    chosen = np.random.default_rng(0).permutation(len(centres))[: _PROTOTYPES // 2].tolist()
    nearest = np.min([((centres - centres[i]) ** 2).sum(1) for i in chosen], axis=0)
    while len(chosen) < min(_PROTOTYPES, len(centres)):
        chosen.append(int(nearest.argmax()))
        nearest = np.minimum(nearest, ((centres - centres[chosen[-1]]) ** 2).sum(1))
    return np.array(chosen)


def _export(mean: np.ndarray, scale: np.ndarray, centres: np.ndarray, graph: Graph) -> str:
    points = graph.op("Mul", graph.op("Sub", ROWS, mean), scale)
    return graph.op("ReduceMin", graph.squared_distances(points, centres), axes=[1])
