"""The stack file: reading it, or any raster as one, and writing it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..bands import RADAR, SCL, Band
from ..errors import InputError
from ..grid import Grid, Window
from ..imagery.describe import describe
from ..imagery.local import STACK_TAG
from ..imagery.units import QUANTIFICATION, Units, units_of
from ..raster import Raster, RasterBand, open_raster, read_averaged
from ..text import tr

FORMAT = 1
_NODATA = -32768
_RECORDS = ("SCENES", "SHIFTS", "DROPPED", "UNREADABLE", "FILLED")


@dataclass(frozen=True)
class Stack:
    raster: Raster
    bands: tuple[Band, ...]
    positions: tuple[int, ...]
    units: tuple[Units, ...]
    pooling: int = 1
    """So many of the file's pixels, each way, are averaged into one."""

    @cached_property
    def grid(self) -> Grid:
        height, width = (side // self.pooling for side in self.raster.grid.whole.shape)
        covered = Window(0, 0, height, width).scaled(self.pooling)
        return self.raster.grid.part(covered).resampled(height, width)

    def at_about(self, pixel_m: float) -> "Stack":
        """Return the stack with its pixels averaged, if they are much finer than this."""
        grid = self.raster.grid
        return replace(
            self, pooling=max(1, min(round(pixel_m / grid.pixel_m()), *grid.whole.shape))
        )

    @property
    def days(self) -> list[date]:
        return sorted({band.day for band in self.bands if band.day})

    @property
    def occasions(self) -> Sequence[date | None]:
        """The days, or one that is unknown if the raster has no dates."""
        return self.days or (None,)

    @property
    def records(self) -> dict[str, Any]:
        """The scenes used and unreadable, shifts, dropped dates, and whether gaps were filled."""
        tags = self.raster.tags
        return {name.lower(): json.loads(tags[name]) for name in _RECORDS if name in tags}

    def read(self, bands: Sequence[int], window: Window) -> np.ndarray:
        """Return physical values as float32, with NaN in gaps and outside the stack."""
        positions = [self.positions[band] for band in bands]
        values = read_averaged(self.raster, positions, window, self.pooling)
        for layer, band in zip(values, bands, strict=True):
            layer *= self.units[band].scale
            if self.units[band].offset:
                layer += self.units[band].offset
        return values


def open_stack(source: str | Path | Raster | Stack) -> Stack:
    """Open a stack, or any other raster as one."""
    if isinstance(source, Stack):
        return source
    raster = source if isinstance(source, Raster) else open_raster(source)
    version = raster.tags.get(STACK_TAG, "0")
    if not version.isdigit() or int(version) > FORMAT:
        raise InputError(
            tr("{0} was made by a newer Field Delineation. Update the plugin.").format(raster.name)
        )
    bands = {i: band for i, band in describe(raster).items() if band.layer != SCL}
    if not bands:
        raise InputError(
            tr("{0} holds only masks. Choose a raster with imagery in it.").format(raster.name)
        )
    units = [units_of(raster, i, band.layer) for i, band in bands.items()]
    described = [
        replace(b, physical=u.physical) for b, u in zip(bands.values(), units, strict=True)
    ]
    return Stack(raster, tuple(described), tuple(bands), tuple(units))


def _steps_per_unit(band: Band) -> int:
    return (100 if band.layer in RADAR else QUANTIFICATION) if band.physical else 1


def band_header(band: Band, dtype: str) -> RasterBand:
    scale = 1 / _steps_per_unit(band) if dtype == "int16" else 1
    tags = {} if band.physical else {"UNSCALED": "yes"}
    return RasterBand(band.description, "gray", scale, 0, _NODATA, tags)


def record_tags(**records: object) -> Mapping[str, str]:
    return {STACK_TAG: str(FORMAT), **{n.upper(): json.dumps(r) for n, r in records.items()}}


def encode(values: np.ndarray, bands: Sequence[Band], dtype: str) -> np.ndarray:
    """Return physical values as they are stored. `values` is used up."""
    if dtype == "int16":
        for layer, band in zip(values, bands, strict=True):
            layer *= _steps_per_unit(band)
            # A few saturated pixels may be cut off at the limit, but not an image.
            if (np.abs(layer[::7, ::7]) > 32767).sum() > max(
                np.isfinite(layer[::7, ::7]).sum() / 2, 3
            ):
                usual = np.nanmedian(layer) / _steps_per_unit(band)
                raise InputError(
                    tr(
                        "{0} of {1} comes to about {2:.4g}, which it cannot be. Set the scale and "
                        "offset so that stored number × scale + offset is its true value: for "
                        "Sentinel-2 since 2022, 0.0001 and -0.1."
                    ).format(band.layer, band.day, usual)
                )
        np.rint(values, out=values).clip(-32767, 32767, out=values)
        # numpy compares with an array four times as fast as with a number.
        nodata = np.full(values.shape[-1], _NODATA, values.dtype)
        return np.fmax(values, nodata, out=values).astype(dtype)
    return np.where(np.isnan(values), np.float32(_NODATA), values)
