"""All access to raster files."""

import json
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import rasterio
from rasterio import windows
from rasterio.enums import MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from .errors import InputError
from .grid import Grid, Window
from .staging import staged
from .text import tr
from .work import WORKERS

BLOCK = 128
"""Side of the tiles written. Small ones spare the reading of much that lies outside a window."""
_CACHE_BYTES = 64 * 2**20
# No image holds these as measurements, and many files use them without saying so.
# So is zero, in a file that names no other value: it is what Sentinel-2 and most tools fill with.
_UNDECLARED_NODATA = (-9999, -32768)

warnings.filterwarnings("ignore", category=NotGeoreferencedWarning, module="rasterio")


class Remote(Protocol):
    def dataset(self, window: Window | None) -> AbstractContextManager[Any]:
        """Open the file with rasterio, knowing which window will be read."""


@dataclass(frozen=True)
class RasterBand:
    description: str
    colour: str
    scale: float
    offset: float
    nodata: float | None
    tags: Mapping[str, str]


@dataclass(frozen=True)
class Raster:
    """What a file says of itself. Bands are counted from zero."""

    path: str
    grid: Grid
    dtype: str
    bands: tuple[RasterBand, ...]
    tags: Mapping[str, str]
    also_nodata: tuple[tuple[int, float, float], ...] = ()
    """Band, lowest and highest value of further ranges that stand for no data."""
    mask_band: int | None = None
    """Zero where there is no data."""
    remote: Remote | None = None

    @property
    def name(self) -> str:
        return Path(self.path).name


@contextmanager
def _opened(
    path: str, remote: Remote | None, window: Window | None = None, placed: bool = False
) -> Iterator[Any]:
    # Looking up the CRS is much of the work on a remote file, and only the header needs it.
    unplaced = {} if placed or not remote else {"GDAL_GEOREF_SOURCES": "NONE"}
    try:
        # Options are per thread, so each task sets its own.
        with (
            rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES, **unplaced),
            remote.dataset(window) if remote else rasterio.open(path) as dataset,
        ):
            yield dataset
    except RasterioError as error:
        raise InputError(
            tr(
                "Cannot read {0} ({1}). If it is damaged or cut off, download or export it again."
            ).format(path, error.__cause__ or error)
        ) from error


def open_raster(path: str | Path, crs: str | None = None, remote: Remote | None = None) -> Raster:
    """Read a raster's header. `crs` takes the place of the file's own."""
    with _opened(str(path), remote, placed=True) as file:
        crs = crs or (file.crs.to_wkt() if file.crs else None)
        if not file.count:
            raise InputError(
                tr(
                    "{0} holds several rasters. Stack it as a folder, or add one as a layer."
                ).format(path)
            )
        if not crs or file.transform.is_identity:
            raise InputError(
                tr(
                    "{0} has no CRS or no position. Give it one with Assign Projection or the "
                    "Georeferencer, or leave it out."
                ).format(path)
            )
        colours = [colour.name for colour in file.colorinterp]
        described = zip(
            file.descriptions, colours, file.scales, file.offsets, file.nodatavals, strict=True
        )
        bands = tuple(
            RasterBand(text or "", colour, scale, offset, nodata, file.tags(number))
            for number, (text, colour, scale, offset, nodata) in enumerate(described, 1)
        )
        grid = Grid(crs, file.transform, file.height, file.width)
        alpha = colours.index("alpha") if "alpha" in colours else None
        return Raster(str(path), grid, file.dtypes[0], bands, file.tags(), (), alpha, remote)


def open_rasters(path: str | Path) -> list[Raster]:
    """Return a file's raster, or each map in a file that holds several, as NetCDF can."""
    with _opened(str(path), None) as file:
        inner = [] if file.count else file.subdatasets
    found = []
    for name in inner:
        with suppress(InputError):
            found.append(open_raster(name))
    return found or [open_raster(path)]


def read(raster: Raster, bands: Sequence[int], window: Window, step: int = 1) -> np.ndarray:
    """Return stored numbers as float32, with NaN where there is no data or no raster.

    With a `step`, only about every so many pixels are taken, of a window inside the raster.
    """
    inside = window.clipped(raster.grid.whole)
    if not (inside.height and inside.width):
        return np.full((len(bands), *window.shape), np.nan, np.float32)
    shape = (-(-inside.height // step), -(-inside.width // step))
    where = {"window": _rasterio_window(inside), "out_shape": shape}
    padded = np.empty((len(bands), *(window.shape if step == 1 else shape)), np.float32)
    rows, columns = inside.within(window)
    padded[:, : rows.start] = padded[:, rows.stop :] = np.nan
    padded[..., : columns.start] = padded[..., columns.stop :] = np.nan
    values = padded[:, rows, columns]
    with _opened(raster.path, raster.remote, inside if step == 1 else None) as file:
        stored = file.read([band + 1 for band in bands], **where)
        with np.errstate(over="ignore"):
            values[:] = stored
        for layer, numbers, band in zip(values, stored, bands, strict=True):
            np.copyto(layer, np.nan, where=_nodata(raster, band, numbers))
        if MaskFlags.per_dataset in file.mask_flag_enums[bands[0]]:
            values[:, file.read_masks(bands[0] + 1, **where) == 0] = np.nan
        elif raster.mask_band is not None:
            values[:, file.read(raster.mask_band + 1, **where) == 0] = np.nan
    return padded


def read_averaged(raster: Raster, bands: Sequence[int], window: Window, factor: int) -> np.ndarray:
    """Read a window of pixels that are each a square of the file's. Any gap in one is a gap."""
    if factor == 1:
        return read(raster, bands, window)
    strips, rows = [], max(1, 2 * BLOCK // factor)
    for row in range(window.row, window.row + window.height, rows):
        strip = Window(row, window.column, rows, window.width).clipped(window)
        fine = read(raster, bands, strip.scaled(factor))
        strips.append(
            fine.reshape(len(bands), strip.height, factor, strip.width, factor).mean((2, 4))
        )
    return np.concatenate(strips, axis=1)


def _nodata(raster: Raster, band: int, stored: np.ndarray) -> np.ndarray:
    declared = raster.bands[band].nodata
    if stored.dtype.kind == "f":
        missing = ~(np.abs(stored) < 1e30)
        values = [*_UNDECLARED_NODATA, declared or 0]
    else:
        missing = np.zeros(stored.shape, bool)
        values = [*_UNDECLARED_NODATA, 0] if declared is None else [int(declared)]
    for value in values:
        missing |= stored == value
    for number, low, high in raster.also_nodata:
        if number == band:
            missing |= (stored >= low) & (stored <= high)
    return missing


def _rasterio_window(window: Window) -> windows.Window:
    return windows.Window(window.column, window.row, window.width, window.height)


class RasterWriter:
    def __init__(self, file: Any) -> None:
        self._file = file

    def write(self, stored: np.ndarray, bands: Sequence[int], window: Window) -> None:
        self._file.write(stored, [band + 1 for band in bands], window=_rasterio_window(window))

    def tag(self, tags: Mapping[str, str]) -> None:
        self._file.update_tags(**tags)


@contextmanager
def create_geotiff(
    path: str | Path,
    grid: Grid,
    dtype: str,
    bands: Sequence[RasterBand],
    legend: Sequence[tuple[str, str]] = (),
) -> Iterator[RasterWriter]:
    """Write a tiled, compressed GeoTIFF, which appears only once it is whole.

    `legend` has the name and colour of each value from 1.
    """
    if Path(path).suffix.lower() not in (".tif", ".tiff"):
        raise InputError(
            tr("{0} will be a GeoTIFF. Give it a name that ends in .tif.").format(path)
        )
    layout = {"tiled": True, "blockxsize": BLOCK, "blockysize": BLOCK, "interleave": "band"}
    packing = {"compress": "deflate", "zlevel": 1, "predictor": 3 if dtype == "float32" else 2}
    with staged(path) as draft, rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES):
        with rasterio.open(
            draft,
            "w",
            "GTiff",
            grid.width,
            grid.height,
            len(bands),
            grid.crs,
            grid.transform,
            dtype,
            bands[0].nodata,
            bigtiff="if_safer",
            photometric="palette" if legend else "minisblack",
            num_threads=WORKERS,
            **layout,
            **packing,
        ) as file:
            file.descriptions = [band.description for band in bands]
            file.scales = [band.scale for band in bands]
            file.offsets = [band.offset for band in bands]
            for number, band in enumerate(bands, 1):
                file.update_tags(number, **band.tags)
            if legend:
                file.write_colormap(
                    1,
                    {
                        0: (0, 0, 0),
                        **{i: tuple(bytes.fromhex(c[1:])) for i, (_, c) in enumerate(legend, 1)},
                    },
                )
                file.update_tags(CLASSES=json.dumps({i: n for i, (n, _) in enumerate(legend, 1)}))
            yield RasterWriter(file)
        _check_whole(draft)
        if legend:
            # TIFF has no place for names that a GIS reads, so GDAL keeps them in a side file.
            names = "".join(
                f"<Category>{escape(name)}</Category>" for name, _ in [("", ()), *legend]
            )
            band_1 = (
                f'<PAMRasterBand band="1"><CategoryNames>{names}</CategoryNames></PAMRasterBand>'
            )
            Path(f"{draft}.aux.xml").write_text(
                f"<PAMDataset>{band_1}</PAMDataset>", encoding="utf-8"
            )


def _check_whole(path: Path) -> None:
    """Raise if tiles are missing: GDAL does not when the disk fills while it flushes."""
    size = path.stat().st_size
    with rasterio.open(path) as file:
        for band in file.indexes:
            spans = tile_spans(file, band, Window(0, 0, file.height, file.width))
            if not all(start < stop <= size for start, stop in spans):
                raise OSError(tr("the file was cut short"))


def tile_spans(file: Any, band: int, window: Window) -> Iterator[tuple[int, int]]:
    """Yield the bytes at which each of an open GeoTIFF's tiles in a window starts and stops."""
    height, width = file.block_shapes[band - 1]
    for row in range(window.row // height, (window.row + window.height - 1) // height + 1):
        for column in range(
            window.column // width, (window.column + window.width - 1) // width + 1
        ):
            start, length = (
                int(file.get_tag_item(f"BLOCK_{item}_{column}_{row}", "TIFF", band) or 0)
                for item in ("OFFSET", "SIZE")
            )
            yield start, start + length
