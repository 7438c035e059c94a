"""Tune Segmentation."""

from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely

from ..errors import ApartError
from ..fields import Fields
from ..polygons import M2_PER_HA, Polygons, in_compact_batches
from ..progress import LOGGED, Progress
from ..raster import Raster
from ..segment.delineate import segment_fields
from ..segment.merge import merge_segments
from ..settings import SegmentSettings, TuneSettings, ValidationSettings
from ..stack.file import Stack, open_stack
from ..text import tr
from ..validate.overlaps import duplicates
from ..validate.tally import Sums, figures, resampled
from ..work import Work
from .sweep import Setting, Sweep

FOLDS = 5
FEWEST_PARCELS = 10
_MOST_PARCELS = 5000
Figures = dict[str, float]


@dataclass(frozen=True)
class Tuning:
    best: Setting
    """The default, unless tuning beat it beyond noise."""
    default: Setting
    leading: Setting
    """The setting that scores highest on all the parcels."""
    trials: dict[Setting, Figures]
    """On all the parcels, which flatters the highest."""
    unseen: Figures
    """With each parcel under the setting that was tuned without it and its neighbours."""
    gain: tuple[float, float, float]
    """That score less the default's, and the 90% interval of it."""
    parcels: int
    settings: TuneSettings
    fields: Fields | None
    """Of the whole stack with the best setting, if asked for."""

    @property
    def expected(self) -> Figures:
        """The figures of the best setting, on parcels that had no say in it."""
        return self.trials[self.default] if self.best == self.default else self.unseen


def tune(
    stack: str | Path | Raster | Stack,
    parcels: Polygons,
    settings: TuneSettings = TuneSettings(),
    with_fields: bool = False,
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> Tuning:
    """Find the detail and the merge threshold that suit some parcels, which may be a sample."""
    stack, work = open_stack(stack), Work.on(executor, progress)
    reference, scored = _usable(parcels, stack, progress)
    segmenting = SegmentSettings(settings.method, min_area=settings.min_area)
    sweep = Sweep(stack, reference, segmenting, work.part(0, 0.85 if with_fields else 1))
    trials, default = dict(sweep.trials()), Setting.default(settings.method)

    def score(sums: Sums) -> np.ndarray:
        found = figures(sums)
        return np.nan_to_num(found["pq"]) - settings.span_penalty * np.nan_to_num(found["spanning"])

    def highest(among: np.ndarray | slice) -> Setting:
        # The default comes first, and so wins a tie.
        return max([default, *trials], key=lambda tried: float(score(_total(trials[tried], among))))

    fold = _folds(reference.geometries, scored)
    tuned = [trials[highest(fold != number)] for number in range(FOLDS)]
    unseen = {name: np.choose(fold, [sums[name] for sums in tuned]) for name in trials[default]}
    gain = score(_total(unseen)) - score(_total(trials[default]))
    low, high = np.percentile(score(resampled(unseen)) - score(resampled(trials[default])), [5, 95])
    leading = highest(slice(None))
    best = leading if low > 0 else default
    return Tuning(
        best,
        default,
        leading,
        {tried: _figures(sums) for tried, sums in trials.items()},
        _figures(unseen),
        (float(gain), float(low), float(high)),
        int(scored.sum()),
        settings,
        _fields(sweep, best, work.part(0.85, 1)) if with_fields else None,
    )


def _usable(parcels: Polygons, stack: Stack, progress: Progress) -> tuple[Polygons, np.ndarray]:
    """Return the parcels that the stack shows, in metres, and which are large enough to score."""
    metric = parcels.in_metres()
    shapes, shown = metric.geometries, stack.grid.outline(metric.crs)
    shapely.prepare(shown)
    shapes = shapes[shapely.contains(shown, shapely.centroid(shapes)) & ~duplicates(shapes)]
    if len(shapes) > _MOST_PARCELS:
        patches = in_compact_batches(shapes, _MOST_PARCELS // 10)
        shapes = shapes[np.concatenate([patches[i * len(patches) // 10] for i in range(10)])]
        progress.info(tr("Tuning on {0:,} of the parcels, in ten patches").format(len(shapes)))
    scored = shapely.area(shapes) >= ValidationSettings.min_area * M2_PER_HA
    if scored.sum() < FEWEST_PARCELS:
        raise ApartError(
            tr(
                "Tuning needs {0} parcels of half a hectare or more on {1}, and there are {2}. Add "
                "parcels, or check that both show the same area and have their true CRS set."
            ).format(FEWEST_PARCELS, stack.raster.name, scored.sum())
        )
    return Polygons(shapes, metric.crs), scored


def _folds(parcels: np.ndarray, scored: np.ndarray) -> np.ndarray:
    """Cut the land into strips with as many parcels each, since neighbours fail together."""
    centres = shapely.get_coordinates(shapely.centroid(parcels))
    along = centres[:, np.ptp(centres, axis=0).argmax()]
    return np.searchsorted(np.quantile(along[scored], np.arange(1, FOLDS) / FOLDS), along)


def _total(sums: Mapping[str, np.ndarray], among: np.ndarray | slice = slice(None)) -> Sums:
    return {name: terms[among].sum() for name, terms in sums.items()}


def _figures(sums: Sums) -> Figures:
    found = figures(_total(sums))
    return {name: float(value) for name, value in found.items() if name != "f1_all"}


def _fields(sweep: Sweep, best: Setting, work: Work) -> Fields:
    fields = sweep.whole_runs.get(best.detail)
    if fields is None:
        settings, progress = replace(sweep.settings, detail=best.detail), work.progress.part(0, 0.7)
        fields = segment_fields(sweep.stack, settings, executor=work.executor, progress=progress)
    if not (best.threshold and len(fields)):
        return fields
    progress = work.progress.part(0.7, 1)
    return merge_segments(
        fields, sweep.stack, best.threshold, executor=work.executor, progress=progress
    )
