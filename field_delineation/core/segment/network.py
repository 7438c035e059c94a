"""The default method: a network finds boundaries and fields, and basins between them are merged."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from scipy import ndimage

from ..grid import Window
from ..progress import Progress
from ..settings import SegmentSettings
from ..stack.file import Stack
from ..work import Work
from .basins import basins
from .confidence import confidence, evidence
from .features import REACH, features
from .graph import Regions, mean_strength
from .pieces import Labelling
from .planes import Plane, bands_needed, choose_planes, make_planes
from .sampling import SIDE, sample
from .scaling import Scaling, fit_scaling
from .separation import Separation, by_boundary, field_share, profile_samples
from .series import gaps_by_date
from .sharpness import is_too_sharp, softened

MODEL = Path(__file__).parents[2] / "assets" / "boundary_network.onnx"
_VAST_PIXELS = 50_000_000
STRIDE = 8
"""Windows agree exactly only if they start on multiples of the network's coarsest cell."""
HALO = 48
"""Pixels: no output depends on anything further away."""


@dataclass(frozen=True)
class Thresholds:
    """Chosen on De Marke's train block and on simulated scenes."""

    faint: float = 0.12
    """Regions with a weaker boundary between them are one field, whatever else is known."""
    separation: float = 0.48
    """Regions less likely than this to be two fields are one, at `detail` 0.5."""
    field: float = 0.25
    """The mean probability that makes a region a field."""
    verge: float = 0.5
    """Cells on a boundary that are less likely to be field are left out."""
    sliver: float = 0.55
    """A region under the minimum area joins a neighbour at a lower separation than this."""
    floor: float = 0.04
    """Boundary probabilities under this are level ground."""
    speck: int = 12
    shortest_verge: int = 16
    """These two are numbers of cells."""


@dataclass(frozen=True)
class Network:
    stack: Stack
    planes: tuple[Plane, ...]
    scaling: Scaling
    pixel_m: float
    detail: float
    soften: bool
    assets: Path = MODEL.parent
    thresholds: Thresholds = Thresholds()

    cells_per_pixel = 2
    tolerance = 1.1
    leaves_no_gaps = False

    @classmethod
    def fitted(cls, stack: Stack, settings: SegmentSettings, work: Work) -> "Network":
        planes = tuple(choose_planes(stack.bands))
        samples = make_planes(planes, sample(stack, bands_needed(planes), work))
        tiles = samples.reshape(len(planes), -1, min(SIDE, stack.grid.height), samples.shape[2])
        soften = is_too_sharp(tiles[: [p.role for p in planes].count(planes[0].role)])
        scaling = fit_scaling(planes, softened(tiles).reshape(samples.shape) if soften else samples)
        return cls(stack, planes, scaling, stack.grid.pixel_m(), settings.detail, soften)

    def with_detail(self, detail: float) -> "Network":
        return replace(self, detail=detail)

    @property
    def window(self) -> int:
        """Smaller for a deep or a vast stack, to bound the memory. The fields stay the same."""
        largest = 384 if np.prod(self.stack.grid.whole.shape) > _VAST_PIXELS else 640
        return int(np.clip(largest * np.sqrt(40 / len(bands_needed(self.planes))), 200, largest))

    @property
    def dates(self) -> int:
        return len(self.stack.occasions)

    def label(self, window: Window) -> Labelling:
        view = window.padded(STRIDE).clipped(self.stack.grid.whole)
        (boundary, field), gaps, unseen, thinned = self._observed(window, view)
        height = boundary
        if unseen.any():
            height = np.where(unseen.repeat(2, 0).repeat(2, 1), np.inf, boundary)
        labels, verge = basins(height, self.thresholds.floor), self._verge(boundary, field)
        quantities = [field, boundary, boundary * (1 - boundary)]
        profile = profile_samples(thinned, boundary, self.scaling)
        return Labelling(view, labels, boundary, gaps, quantities, verge, profile)

    def _observed(
        self, window: Window, view: Window
    ) -> tuple[np.ndarray, dict[int, np.ndarray], np.ndarray, np.ndarray]:
        """Return a view's probabilities, its gaps by date and on all, and every second pixel."""
        stack = self.stack
        rounded = Window(0, 0, *(-(-side // STRIDE) * STRIDE for side in stack.grid.whole.shape))
        wide = window.padded(HALO).clipped(rounded)
        values = make_planes(self.planes, stack.read(bands_needed(self.planes), wide.padded(REACH)))
        values = softened(values) if self.soften else values
        inner = values[(..., *view.within(wide.padded(REACH)))]
        missing = np.isnan(inner)
        gaps = gaps_by_date(stack, [stack.bands[plane.bands[0]] for plane in self.planes], missing)
        unseen, thinned = missing.all(0), inner[:, ::2, ::2].copy()
        if unseen.all():
            return np.zeros((2, *view.scaled(2).shape), np.float32), gaps, unseen, thinned
        inputs = features(values, self.scaling, self.pixel_m)
        del values, inner, missing
        outputs = _session(self.assets / MODEL.name).run(None, inputs)[0][0]
        return outputs[(..., *view.scaled(2).within(wide.scaled(2)))], gaps, unseen, thinned

    def _verge(self, boundary: np.ndarray, field: np.ndarray) -> np.ndarray:
        """Both edges of a road or hedge fall in one ridge, so basins would not leave it out."""
        outside = field < self.thresholds.verge
        stretch = ndimage.label(outside)[0][outside]
        outside[outside] = (np.bincount(stretch) >= self.thresholds.shortest_verge)[stretch]
        return outside & (boundary > 0.25)

    def merging(self, regions: Regions, smallest: float, progress: Progress) -> Iterator[Regions]:
        """The first two stages make the joins that are beyond doubt."""
        limits = self.thresholds
        yield (regions := regions.absorbed(limits.speck, np.inf, progress, mean_strength))
        yield (regions := regions.merged(limits.faint, progress, by_boundary))
        final = float(np.interp(self.detail, [0, 0.5, 1], [0.93, limits.separation, 0.08]))
        yield (regions := regions.merged(final, progress, self.separation))
        yield regions.absorbed(smallest, limits.sliver, progress, self.separation)

    @property
    def separation(self) -> Separation:
        return Separation(self.scaling, self.pixel_m, self.assets)

    def is_field(self, regions: Regions) -> np.ndarray:
        return field_share(regions) > self.thresholds.field

    def confidence(self, regions: Regions) -> np.ndarray:
        return confidence(evidence(regions, self.separation(regions)))


@cache
def _session(model: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Windows are what runs in parallel. The arena would keep their memory while QGIS is open.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(model.read_bytes(), options, ["CPUExecutionProvider"])
