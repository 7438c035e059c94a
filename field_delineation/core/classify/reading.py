"""Reads a stack as the rows that a model takes, also in another year than the model's."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from ..errors import InputError
from ..grid import Window
from ..stack.file import Stack
from ..stack.gaps import fill_gaps
from ..text import tr
from .layout import Block, Layout

_NEAR_DAYS, _USEFUL_DAYS = 20, 45
_LEAST_COVER = 0.75
_YEAR = 365.25
# Blue reflectance. No crop brightens so much for one date alone.
_CLOUD_SPIKE = 0.08


@dataclass(frozen=True)
class _Source:
    """Where a block comes from."""

    block: Block
    times: tuple[float, ...]
    """The stack's dates, moved into the model's year."""
    bands: np.ndarray
    """Those dates by the block's layers: the stack's band, or -1."""


@dataclass(frozen=True)
class Reader:
    stack: Stack
    sources: tuple[_Source, ...]

    @classmethod
    def matched(cls, stack: Stack, layout: Layout) -> "Reader":
        """Match bands by name and dates by time of season, or say what is missing."""
        return cls(stack, tuple(_source(stack, block) for block in layout.blocks))

    @property
    def depth(self) -> int:
        return sum(source.bands.size + source.block.size for source in self.sources)

    def rows(self, window: Window, pixels: np.ndarray | None = None) -> np.ndarray:
        """Return a row for each pixel, or for some. NaN is left where a layer was never seen."""
        parts = []
        for source in self.sources:
            there = source.bands >= 0
            values = self.stack.read(source.bands[there].tolist(), window).reshape(there.sum(), -1)
            values = values if pixels is None else values[:, pixels]
            series = np.full((*there.shape, values.shape[1]), np.nan, np.float32)
            series[there] = values
            parts.append(cleaned(series, source.times, source.block).reshape(source.block.size, -1))
        return np.ascontiguousarray(np.concatenate(parts).T)


def cleaned(series: np.ndarray, times: Sequence[float], block: Block) -> np.ndarray:
    """Remove cloud, fill gaps, and move to the block's dates. Takes dates by layers by pixels."""
    if "B02" in block.layers and block.physical and len(times) > 2:
        blue = fill_gaps(series[:, block.layers.index("B02")].copy(), times)
        padded = np.concatenate([blue[1:2], blue, blue[-2:-1]])
        spike = blue - np.maximum(padded[:-2], padded[2:]) > _CLOUD_SPIKE
        np.copyto(series, np.nan, where=spike[:, None])
    series = fill_gaps(series, times)
    wanted = [day.toordinal() for day in block.days]
    if wanted == list(times):
        return series
    before, share = np.divmod(np.interp(wanted, times, np.arange(len(times))), 1)
    first = series[before.astype(int)]
    second = series[np.minimum(before.astype(int) + 1, len(times) - 1)]
    return first + (second - first) * share.astype(np.float32)[:, None, None]


def _source(stack: Stack, block: Block) -> _Source:
    name = stack.raster.name
    at = {(band.day, band.layer): i for i, band in enumerate(stack.bands) if band.day}
    if missing := [layer for layer in block.layers if all(key[1] != layer for key in at)]:
        raise InputError(
            tr("The model needs {0}, which {1} lacks. Build the stack with those layers.").format(
                ", ".join(missing), name
            )
        )
    if all(band.physical for band in stack.bands if band.layer in block.layers) != block.physical:
        raise InputError(
            tr(
                "{0} and the model's stack are not in the same units: one is unscaled. Build both "
                "with the same scale."
            ).format(name)
        )
    days = sorted({day for day, layer in at if day and layer in block.layers})
    own, wanted = (np.array([day.toordinal() for day in listed]) for listed in (days, block.days))
    years = np.arange(
        block.days[0].year - days[-1].year - 1, block.days[-1].year - days[0].year + 2
    )
    shifts = np.round(years * _YEAR)
    apart = np.abs(own + shifts[:, None, None] - wanted[:, None]).min(2)
    best = np.minimum(apart, _USEFUL_DAYS).sum(1).argmin()
    if (apart[best] <= _NEAR_DAYS).mean() < _LEAST_COVER:
        unseen = [day for day, gap in zip(block.days, apart[best], strict=True) if gap > _NEAR_DAYS]
        raise InputError(
            tr(
                "{0} lacks much of the model's season: it has no date within {1} days of {2}. Add "
                "those dates, or train a model on this stack."
            ).format(name, _NEAR_DAYS, _listed(unseen))
        )
    times = own + shifts[best]
    useful = np.flatnonzero(
        (times >= wanted[0] - _USEFUL_DAYS) & (times <= wanted[-1] + _USEFUL_DAYS)
    )
    bands = np.array([[at.get((days[i], layer), -1) for layer in block.layers] for i in useful])
    if missing := [block.layers[i] for i in np.flatnonzero(bands.max(0) < 0)]:
        raise InputError(
            tr("{0} has {1} only outside the model's season. Add them for that season.").format(
                name, ", ".join(missing)
            )
        )
    return _Source(block, tuple(times[useful].tolist()), bands)


def _listed(days: Sequence[date]) -> str:
    return ", ".join(f"{day.day} {day:%b}" for day in days)
