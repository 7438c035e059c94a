"""Felzenszwalb, SLIC and watershed, on the principal components of the gap-filled series."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from skimage import measure, segmentation

from ..grid import Window
from ..polygons import M2_PER_HA
from ..progress import Progress
from ..settings import Method, SegmentSettings
from ..stack.file import Stack
from ..stack.gaps import fill_gaps
from ..text import tr
from ..work import Work
from .basins import basins
from .graph import Regions, mean_strength
from .pieces import Labelling
from .sampling import sample
from .series import Series, choose_series, gaps_by_date, usual_range

# What `detail` 0.5 gives. Each end of its range is `_DETAIL_RANGE` times coarser or finer.
_FELZENSZWALB_SCALE = 120
_SLIC_HECTARES = 3.5
_WATERSHED_STRENGTH = 0.09
_DETAIL_RANGE = 5
# The mixed pixels along an edge form segments of their own, which are no fields.
_RIBBON_M, _RIBBON_PIXELS = 28, 2.8
_HALO = 16

# The components are meant to be its channels, however many there are.
warnings.filterwarnings("ignore", "Got image with third dimension", RuntimeWarning)


@dataclass(frozen=True)
class Classical:
    series: Series
    settings: SegmentSettings
    pixel_m: float
    typical: np.ndarray
    """Each entry's median, which stands in where a layer was never seen."""
    projection: np.ndarray
    """Components by entries, scaled so that each component spans 1."""

    cells_per_pixel = 1
    window = 320
    tolerance = 0.8
    leaves_no_gaps = True

    @classmethod
    def fitted(cls, stack: Stack, settings: SegmentSettings, work: Work) -> "Classical":
        series = choose_series(stack)
        work.progress.info(
            tr("Segmenting {0}: {1} values per pixel").format(series.name, len(series.entries))
        )
        samples = series.values(sample(stack, series.bands, work))
        spans = usual_range(series, samples)
        samples = samples[:, np.isfinite(samples).any(0)]
        typical = np.array(
            [np.median(row[np.isfinite(row)]) if np.isfinite(row).any() else 0 for row in samples]
        )
        table = _filled(series, samples, typical) / spans[:, None]
        table -= table.mean(1, keepdims=True)
        variances, axes = np.linalg.eigh(table.astype(float) @ table.T)
        count = max(1, min(settings.components, (variances > variances[-1] * 1e-9).sum()))
        axes = axes[:, ::-1][:, :count].T
        ranges = np.ptp(axes @ table, axis=1)
        # A component that holds only noise must not be stretched to drown the others.
        projection = axes / spans / np.maximum(ranges, max(0.2 * ranges[0], 1e-9))[:, None]
        return cls(series, settings, stack.grid.pixel_m(), typical, projection.astype(np.float32))

    def with_detail(self, detail: float) -> "Classical":
        return replace(self, settings=replace(self.settings, detail=detail))

    @property
    def stack(self) -> Stack:
        return self.series.stack

    @property
    def dates(self) -> int:
        return len(self.stack.occasions)

    @property
    def _coarseness(self) -> float:
        return float(_DETAIL_RANGE ** (1 - 2 * self.settings.detail))

    def label(self, window: Window) -> Labelling:
        stack = self.stack
        view = window.padded(_HALO).clipped(stack.grid.whole)
        values = self.series.read(view)
        missing = np.isnan(values)
        gaps, seen = gaps_by_date(stack, self.series.entries, missing), ~missing.all(0)
        image = np.einsum(
            "ce,eyx->cyx", self.projection, _filled(self.series, values, self.typical)
        )
        if seen.any() and not seen.all():
            # Nodata takes after the nearest pixel, so that it does not bleed into the fields.
            nearest = ndimage.distance_transform_edt(
                ~seen, return_distances=False, return_indices=True
            )
            image = image[:, nearest[0], nearest[1]]
        blur = min(self.settings.smoothing / self.pixel_m, _HALO / 4)
        image = ndimage.gaussian_filter(image, (0, blur, blur))
        gradient = _gradient(image)
        labels = np.where(seen, self._segments(image, gradient) + 1, 0)
        # Parts that touch only at a corner cannot be one polygon.
        return Labelling(view, measure.label(labels, connectivity=1), gradient.clip(max=1), gaps)

    def _segments(self, image: np.ndarray, gradient: np.ndarray) -> np.ndarray:
        pixels_per_ha, channels = M2_PER_HA / self.pixel_m**2, np.moveaxis(image, 0, -1)
        if self.settings.method == Method.FELZENSZWALB:
            scale = self.settings.scale or _FELZENSZWALB_SCALE * self._coarseness
            smallest = round(self.settings.min_area * pixels_per_ha)
            return segmentation.felzenszwalb(channels, scale, sigma=0, min_size=min(smallest, 400))
        if self.settings.method == Method.SLIC:
            size = max(_SLIC_HECTARES * self._coarseness * pixels_per_ha, 9)
            # SLIC rescales each window's values to 0..1, which its compactness has to undo.
            channels = channels - channels.min((0, 1))
            compactness = 0.06 / max(float(channels.max()), 1e-6)
            count = max(1, round(gradient.size / size))
            return segmentation.slic(
                channels, count, compactness, 5, convert2lab=False, min_size_factor=0.2
            )
        return basins(gradient, 0)

    def merging(self, regions: Regions, smallest: float, progress: Progress) -> Iterator[Regions]:
        if self.settings.method == Method.WATERSHED:
            regions = regions.merged(
                _WATERSHED_STRENGTH * self._coarseness**0.6, progress, mean_strength
            )
        if self.settings.scale is None:
            regions = regions.without_ribbons(
                min(_RIBBON_M / self.pixel_m, _RIBBON_PIXELS), progress
            )
        yield regions.absorbed(smallest, np.inf, progress, mean_strength)

    def is_field(self, regions: Regions) -> np.ndarray:
        return np.ones(len(regions.sums), bool)

    def confidence(self, regions: Regions) -> np.ndarray:
        return np.full(len(regions.sums), np.nan)


def _filled(series: Series, values: np.ndarray, typical: np.ndarray) -> np.ndarray:
    for entries in series.by_layer():
        days = [series.entries[i].day for i in entries]
        if len(entries) > 1 and all(days):
            values[entries] = fill_gaps(values[entries], [day.toordinal() for day in days if day])
    for layer, value in zip(values, typical, strict=True):
        np.copyto(layer, value, where=np.isnan(layer))
    return values


def _gradient(image: np.ndarray) -> np.ndarray:
    padded = np.pad(image, ((0, 0), (1, 1), (1, 1)), "edge")
    across, down = (
        padded[:, 1:-1, 2:] - padded[:, 1:-1, :-2],
        padded[:, 2:, 1:-1] - padded[:, :-2, 1:-1],
    )
    return np.sqrt((across**2 + down**2).sum(0)) / 2
