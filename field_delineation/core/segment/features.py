"""The network's inputs: edges and values pooled over any number of planes, free of their units."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .planes import Plane, Role

CHANNELS = 32
BRIGHTNESS_CHANNELS = slice(26, 30)
REACH = 3
"""Pixels on each side that `features` uses up."""
_WEIGHTS = {Role.INDEX: 1.5, Role.BLUE_GREEN: 0.7, Role.RED_EDGE: 0.4, Role.SWIR: 0.4}
_BRIGHTNESS = (Role.BLUE_GREEN, Role.RED, Role.NIR, Role.SWIR)
# Strips small enough for the processor's cache, and large enough that threads seldom wait.
_VALUES_AT_ONCE = 240_000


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
        return np.array([_WEIGHTS.get(role, 1) for role in self.roles], np.float32)

    @cached_property
    def leading(self) -> int:
        """How many planes, from the first on, carry the season's curve."""
        return self.roles.count(self.roles[0])


def fit_scaling(planes: Sequence[Plane], samples: np.ndarray) -> Scaling:
    """Measure the planes on samples, given as planes by rows by columns."""
    roles = tuple(plane.role for plane in planes)
    thinned = samples[:, :: max(3, samples[0].size // 60_000)]
    steps = np.abs(np.diff(thinned, axis=2)).reshape(len(planes), -1)
    texture = _quantiles(np.where(steps > 0, steps, np.nan), [0.6])[0]
    values = thinned[:, :, ::3].reshape(len(planes), -1)
    low, high = _quantiles(values, [0.03, 0.98])
    mean = _mean(values.T.clip(low, high))[0]
    for role in set(roles) - {Role.UNKNOWN}:
        same = _having(roles, role)
        low[same], high[same] = _quantiles(values[same].reshape(1, -1), [0.03, 0.98])
        # A date of even green would otherwise have its noise blown up.
        own = np.where(texture[same] > 0, texture[same], np.nan)
        usual = _quantiles(own[None], [0.5])[0]
        texture[same] = np.where(own > 0, own**0.6 * usual**0.4, usual)
    span = np.where(high > low, high - low, np.float32(1))
    return Scaling(roles, np.maximum(texture, span * 1e-3), mean, low, low + span)


def _having(roles: tuple[Role, ...], role: Role) -> slice:
    start = roles.index(role) if role in roles else 0
    return slice(start, start + roles.count(role))


def _quantiles(rows: np.ndarray, shares: list[float]) -> np.ndarray:
    """Return shares by rows, passing over NaN; zero for a row that has nothing else."""
    if not rows.size:
        return np.zeros((len(shares), len(rows)), np.float32)
    ranks = np.outer(shares, np.isfinite(rows).sum(1)).astype(int)
    return np.nan_to_num(np.sort(rows)[np.arange(len(rows)), ranks])


def features(values: np.ndarray, scaling: Scaling, pixel_m: float) -> np.ndarray:
    """Return `CHANNELS` by rows by columns, from planes with NaN in their gaps."""
    count, height, width = values.shape
    # In a flattened image every neighbour lies at a fixed offset, so all slices are contiguous.
    flat = values.reshape(count, -1)
    margin = REACH * width + REACH
    out = np.empty((CHANNELS, height * width), np.float32)
    step = max(_VALUES_AT_ONCE // count, 2 * margin)
    for start in range(margin, height * width - margin, step):
        stop = min(start + step, height * width - margin)
        strip = flat[:, start - margin : stop + margin]
        _edges(strip, width, scaling, out[:20, start:stop])
        _values(strip[:, margin:-margin], scaling, out[20:30, start:stop])
    out[30] = {Role.INDEX: 1, Role.COLOUR: -1}.get(scaling.roles[0], 0)
    out[31] = np.clip(np.log2(pixel_m / 10), 0, 1)
    return out.reshape(CHANNELS, height, width)[:, REACH:-REACH, REACH:-REACH]


def _edges(strip: np.ndarray, width: int, scaling: Scaling, out: np.ndarray) -> None:
    margin, lead = REACH * width + REACH, scaling.leading
    length = strip.shape[1] - 2 * margin
    scaled = strip / scaling.texture[:, None]
    has_gaps = bool(np.isnan(scaled.sum()))

    def at(rows: int, columns: int) -> np.ndarray:
        start = margin + rows * width + columns
        return scaled[:, start : start + length]

    def total(terms: np.ndarray) -> np.ndarray:
        return np.einsum("p,pn->n", scaling.weights[: len(terms)], terms)

    seen = np.isfinite(at(0, 0)).astype(np.float32)
    share = 1 / np.maximum(total(seen), 0.1)

    def squared(difference: np.ndarray) -> np.ndarray:
        np.square(difference, out=difference)
        return np.fmax(difference, 0, out=difference) if has_gaps else difference

    def strong(squares: np.ndarray) -> np.ndarray:
        """Root mean square: high where any date shows an edge."""
        return np.sqrt(total(squares) * share)

    def lasting(squares: np.ndarray) -> np.ndarray:
        """Squared mean root: high only where many dates do."""
        return (total(np.sqrt(np.sqrt(squares))) * share) ** 2

    for i, neighbour in enumerate([(0, 1), (1, 0), (1, 1), (1, -1)]):
        squares = squared(at(*neighbour) - at(0, 0))
        out[i], out[4 + i] = strong(squares), lasting(squares)
        if i < 2:
            out[8 + i] = np.sqrt(squares.max(0))
    rising, falling = at(1, 1) - at(-1, -1), at(-1, 1) - at(1, -1)
    across = squared(at(0, 1) - at(0, -1) + rising + falling)
    down = squared(at(1, 0) - at(-1, 0) + rising - falling)
    out[10], out[11] = strong(across) / 3, strong(down) / 3
    across += down
    out[12], out[13] = lasting(across) / 3, np.sqrt(across.max(0)) / 3
    # Like land on both sides tells a tramline from a boundary.
    out[14] = strong(squared(at(0, 3) - at(0, -3))) / 2
    out[15] = strong(squared(at(3, 0) - at(-3, 0))) / 2
    ridge = at(0, 0) - (at(0, 1) + at(0, -1) + at(1, 0) + at(-1, 0)) * 0.25
    if has_gaps:
        ridge[np.isnan(ridge)] = 0
    out[16], out[17] = np.maximum(ridge.max(0), 0) * 2, np.maximum(-ridge.min(0), 0) * 2
    out[19] = np.arcsinh(3 * total(ridge[:lead]) / np.maximum(total(seen[:lead]), 0.1))
    out[18] = strong(np.square(ridge, out=ridge)) * 2
    out[:19] = np.log(out[:19] + 0.4)


def _values(strip: np.ndarray, scaling: Scaling, out: np.ndarray) -> None:
    lead = scaling.leading
    low, span = scaling.low[:lead, None], (scaling.high - scaling.low)[:lead, None]
    level = ((strip[:lead] - low) / span).clip(-0.3, 1.2)
    usual = (scaling.mean[:lead, None] - low) / span
    # Departures from each date's mean change less at the rim of a cloud than the values do.
    departure, dates = _mean(level - usual)
    out[0] = (departure + usual.mean() - 0.6) * 4
    out[1] = np.sqrt(_mean((level - usual - departure) ** 2)[0]) * 8 - 1
    out[2] = np.fmax(np.fmin.reduce(level), -0.3) * 3 - 1
    out[3] = np.fmin(np.fmax.reduce(level), 1.2) * 4 - 3
    out[4] = _mean(np.abs(np.diff(level, axis=0)))[0] * 8 - 1
    out[5] = np.log(np.minimum(dates, 24) + 0.3) - 1.3
    for row, role in zip(out[6:], _BRIGHTNESS, strict=True):
        same = _having(scaling.roles, role)
        relative = strip[same] / np.maximum(scaling.mean[same, None], 1e-9) - 1
        row[:] = (_mean(relative)[0] * 6).clip(-4, 4) if len(relative) else 0


def _mean(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the mean over the planes that have a value, or zero, and how many have."""
    total, count = values.sum(0), np.full(values.shape[1], len(values), np.float32)
    if np.isnan(total).any():
        count -= np.isnan(values).sum(0, dtype=np.uint16)
        total = (np.fmax(values, 0) + np.fmin(values, 0)).sum(0)
    return total / np.maximum(count, 1), count
