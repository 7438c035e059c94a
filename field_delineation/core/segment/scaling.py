"""The usual level and texture of each plane, which free the network's inputs of their units."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import nan_to_zero
from .planes import Plane, Role

_WEIGHTS = {Role.INDEX: 1.5, Role.BLUE_GREEN: 0.7, Role.RED_EDGE: 0.4, Role.SWIR: 0.4}


@dataclass(frozen=True)
class Scaling:
    """Figures of each plane over the whole stack, so that no window differs from another."""

    roles: tuple[Role, ...]
    texture: np.ndarray
    """The usual difference between neighbouring pixels."""
    mean: np.ndarray
    low: np.ndarray
    high: np.ndarray

    @cached_property
    def weights(self) -> np.ndarray:
        weights = np.array([_WEIGHTS.get(role, 1) for role in self.roles], np.float32)
        return weights / weights.mean()

    @cached_property
    def leading(self) -> int:
        """How many planes, from the first on, carry the season's curve."""
        return self.roles.count(self.roles[0])

    @cached_property
    def contrast(self) -> float:
        """The leading planes' range, in units of their texture."""
        return float(((self.high - self.low) / self.texture)[: self.leading].mean())


def fit_scaling(planes: Sequence[Plane], samples: np.ndarray) -> Scaling:
    """Measure the planes on samples, given as planes by rows by columns."""
    roles = tuple(plane.role for plane in planes)
    thinned = samples[:, :: max(3, samples[0].size // 60_000)]
    steps = np.abs(np.diff(thinned, axis=2)).reshape(len(planes), -1)
    texture = _quantiles(np.where(steps > 0, steps, np.nan), [0.6])[0]
    values = thinned[:, :, ::3].reshape(len(planes), -1)
    low, high = _quantiles(values, [0.03, 0.98])
    mean = mean_seen(values.T.clip(low, high))[0]
    for role in set(roles) - {Role.UNKNOWN}:
        same = having(roles, role)
        low[same], high[same] = _quantiles(values[same].reshape(1, -1), [0.03, 0.98])
        # A date of even green would otherwise have its noise blown up.
        own = np.where(texture[same] > 0, texture[same], np.nan)
        usual = _quantiles(own[None], [0.5])[0]
        texture[same] = np.where(own > 0, own**0.6 * usual**0.4, usual)
    span = np.where(high > low, high - low, np.float32(1))
    return Scaling(roles, np.maximum(texture, span * 1e-3), mean, low, low + span)


def having(roles: tuple[Role, ...], role: Role) -> slice:
    start = roles.index(role) if role in roles else 0
    return slice(start, start + roles.count(role))


def _quantiles(rows: np.ndarray, shares: list[float]) -> np.ndarray:
    """Return shares by rows, passing over NaN; zero for a row that has nothing else."""
    if not rows.size:
        return np.zeros((len(shares), len(rows)), np.float32)
    ranks = np.outer(shares, np.isfinite(rows).sum(1)).astype(int)
    return np.nan_to_num(np.sort(rows)[np.arange(len(rows)), ranks])


def mean_seen(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the mean over the planes that have a value, or zero, and how many have."""
    total, count = values.sum(0), np.full(values.shape[1], len(values), np.float32)
    if np.isnan(total).any():
        count -= np.isnan(values).sum(0, dtype=np.uint16)
        total = nan_to_zero(values).sum(0)
    return total / np.maximum(count, 1), count
