"""The network's inputs: edges and values pooled over any number of planes, free of their units."""

from collections.abc import Iterator

import numpy as np

from ..arrays import nan_to_zero
from .planes import Role
from .scaling import Scaling, having, mean_seen

FINE_CHANNELS, COARSE_CHANNELS = 10, 21
BRIGHTNESS_CHANNELS = slice(14, 18)
"""Among the coarse ones."""
REACH = 2
"""Pixels on each side that `features` uses up."""
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
_BRIGHTNESS = (Role.BLUE_GREEN, Role.RED, Role.NIR, Role.SWIR)
# Strips small enough for the processor's cache, and large enough that threads seldom wait.
_VALUES_AT_ONCE = 160_000


def features(values: np.ndarray, scaling: Scaling, pixel_m: float) -> dict[str, np.ndarray]:
    """Return channels of each pixel, and of each square of four, from planes with NaN in gaps."""
    fine, strips = _strips(values, FINE_CHANNELS)
    for strip, out in strips:
        _fine_edges(_Neighbours(strip, values.shape[2], scaling), scaling, out)
    pairs = values[:, ::2] + values[:, 1::2]
    squares = (pairs[..., ::2] + pairs[..., 1::2]) * 0.25
    coarse, strips = _strips(squares, COARSE_CHANNELS)
    for strip, out in strips:
        around = _Neighbours(strip, squares.shape[2], scaling)
        _coarse_edges(around, out[:8])
        _values(strip[:, around.margin : -around.margin], scaling, out[8:18])
    coarse[18] = {Role.INDEX: 1, Role.COLOUR: -1}.get(scaling.roles[0], 0)
    coarse[19] = np.clip(np.log2(pixel_m / 10), 0, 1)
    # On very even land, a step of many times the texture may still be a slight one.
    coarse[20] = np.clip(np.log(scaling.contrast / 30), -1.3, 1.3)
    return {"fine": fine[None, :, 2:-2, 2:-2], "coarse": coarse[None, :, 1:-1, 1:-1]}


def _strips(
    values: np.ndarray, channels: int
) -> tuple[np.ndarray, Iterator[tuple[np.ndarray, np.ndarray]]]:
    """Return empty channels, and flat strips of the values with the part that each is to fill."""
    count, height, width = values.shape
    flat, margin = values.reshape(count, -1), width + 1
    out = np.empty((channels, height * width), np.float32)
    step, inner = max(_VALUES_AT_ONCE // count, 2 * margin), out[:, margin:-margin]
    return out.reshape(channels, height, width), (
        (flat[:, start : start + step + 2 * margin], inner[:, start : start + step])
        for start in range(0, inner.shape[1], step)
    )


class _Neighbours:
    """A flat strip, in which each neighbour lies at a fixed offset and so is a contiguous slice."""

    def __init__(self, strip: np.ndarray, width: int, scaling: Scaling) -> None:
        self.width, self.margin = width, width + 1
        self.scaled = strip * (np.sqrt(scaling.weights) / scaling.texture)[:, None]
        self.seen = np.isfinite(self[0, 0])
        self.share = 1 / np.maximum(self.seen.sum(0, np.uint16), 1, dtype=np.float32)
        # numpy compares with an array four times as fast as with a number.
        self.zeros = np.zeros_like(self.share)

    def __getitem__(self, offset: tuple[int, int]) -> np.ndarray:
        start = self.margin + offset[0] * self.width + offset[1]
        return self.scaled[:, start : start + self.scaled.shape[1] - 2 * self.margin]

    def strong(self, differences: np.ndarray) -> np.ndarray:
        """Root mean square: high where any date shows an edge."""
        return np.sqrt(np.einsum("pn,pn->n", differences, differences) * self.share)

    def pool(self, differences: np.ndarray, out: np.ndarray) -> None:
        """Fill two channels with the strong and the lasting difference."""
        sizes = np.fmax(np.abs(differences, out=differences), self.zeros, out=differences)
        out[0] = self.strong(sizes)
        # The squared mean root is high only where many dates show an edge.
        np.square(np.sqrt(sizes, out=sizes).sum(0) * self.share, out=out[1])


def _fine_edges(at: _Neighbours, scaling: Scaling, out: np.ndarray) -> None:
    for i, neighbour in enumerate(_DIRECTIONS):
        at.pool(at[neighbour] - at[0, 0], out[2 * i :])
    ridge = nan_to_zero(at[0, 0] * 2 - (at[0, 1] + at[0, -1] + at[1, 0] + at[-1, 0]) * 0.5)
    out[8] = at.strong(ridge)
    np.log(out[:9] + 0.4, out=out[:9])
    lead = slice(scaling.leading)
    out[9] = np.arcsinh(1.5 * ridge[lead].sum(0) / np.maximum(at.seen[lead].sum(0, np.uint16), 1))


def _coarse_edges(at: _Neighbours, out: np.ndarray) -> None:
    """Like land on both sides tells a tramline from a boundary."""
    for i, (row, column) in enumerate(_DIRECTIONS):
        at.pool(at[row, column] - at[-row, -column], out[2 * i :])
    np.log(out * 0.5 + 0.3, out=out)


def _values(strip: np.ndarray, scaling: Scaling, out: np.ndarray) -> None:
    lead = scaling.leading
    low, span = scaling.low[:lead, None], (scaling.high - scaling.low)[:lead, None]
    level = ((strip[:lead] - low) / span).clip(-0.3, 1.2)
    usual = (scaling.mean[:lead, None] - low) / span
    # Departures from each date's mean change less at the rim of a cloud than the values do.
    departure, dates = mean_seen(level - usual)
    out[0] = (departure + usual.mean() - 0.6) * 4
    out[1] = np.sqrt(mean_seen((level - usual - departure) ** 2)[0]) * 8 - 1
    out[2] = np.fmax(np.fmin.reduce(level), -0.3) * 3 - 1
    out[3] = np.fmin(np.fmax.reduce(level), 1.2) * 4 - 3
    out[4] = mean_seen(np.abs(np.diff(level, axis=0)))[0] * 8 - 1
    out[5] = np.log(np.minimum(dates, 24) + 0.3) - 1.3
    for row, role in zip(out[6:], _BRIGHTNESS, strict=True):
        same = having(scaling.roles, role)
        relative = strip[same] / np.maximum(scaling.mean[same, None], 1e-9) - 1
        row[:] = (mean_seen(relative)[0] * 6).clip(-4, 4) if len(relative) else 0
