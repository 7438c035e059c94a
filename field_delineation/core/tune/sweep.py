"""Scores many settings against the parcels, for little more than the price of a few runs.

Only the windows near parcels are segmented, and by the network only once. One merge passes every
lower threshold on its way, and a merged field's overlaps are the sums of its parts'.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from ..fields import Fields
from ..mask import Mask
from ..polygons import Polygons
from ..progress import Progress
from ..segment.delineate import assemble, fitted, label_windows
from ..segment.merge import find_joins
from ..segment.pieces import Pieces
from ..segment.series import choose_series
from ..settings import MERGE_THRESHOLD, Method, SegmentSettings, ValidationSettings
from ..stack.file import Stack
from ..validate.overlaps import Overlaps, overlaps
from ..validate.tally import Comparison, Sums
from ..work import Work

_DETAILS = {
    Method.NETWORK: (0.1, 0.3, 0.4, 0.5, 0.6, 0.7, 0.9),
    Method.FELZENSZWALB: (0.1, 0.3, 0.5, 0.7, 0.9),
    Method.SLIC: (0.1, 0.3, 0.5, 0.7, 0.9),
    Method.WATERSHED: (0.1, 0.3, 0.4, 0.5, 0.6, 0.7, 0.9),
}
_THRESHOLDS = (0, 0.01, 0.02, 0.035, MERGE_THRESHOLD, 0.07, 0.1)


@dataclass(frozen=True)
class Setting:
    detail: float
    threshold: float
    """Of Merge Segments; 0 leaves that step out."""

    @staticmethod
    def default(method: Method) -> "Setting":
        return Setting(SegmentSettings.detail, 0 if method == Method.NETWORK else MERGE_THRESHOLD)


class _Quiet(Progress):
    """Keeps each run's remarks from being repeated."""

    def __init__(self, whole: Progress) -> None:
        self.show, self.cancelled = whole.show, whole.cancelled  # type: ignore[method-assign]

    def info(self, message: str) -> None:
        pass


class Sweep:
    def __init__(self, stack: Stack, parcels: Polygons, settings: SegmentSettings, work: Work):
        """`parcels` are in true metres."""
        self.stack, self.parcels, self.settings = stack, parcels, settings
        self.work = replace(work, progress=_Quiet(work.progress))
        self.method = fitted(stack, settings, work.part(0, 0.02))
        grid = self.method.stack.grid
        every = grid.windows(self.method.window, multiple=8)
        self.windows = Mask(parcels, grid).windows(every)
        self.whole_runs: dict[float, Fields] = {}
        """The fields of each detail, if the parcels reach into every window."""
        self._is_whole = len(self.windows) == len(every)

    def trials(self) -> Iterator[tuple[Setting, Sums]]:
        """Yield each setting, with each parcel's terms of the figures."""
        details = _DETAILS[self.settings.method]
        start = 0.4 if self._labels_once else 0.02
        steps = np.linspace(start, 1, len(details) + 1)
        for detail, begin, end in zip(details, steps, steps[1:], strict=False):
            work = self.work.part(begin, end)
            fields = self._fields(detail, work.part(0, 0.7))
            if self._is_whole:
                self.whole_runs[detail] = fields
            for threshold, sums in self._merged(fields, work.part(0.7, 1)):
                yield Setting(detail, threshold), sums

    @property
    def _labels_once(self) -> bool:
        """These two use the detail only when they merge their basins."""
        return self.settings.method in (Method.NETWORK, Method.WATERSHED)

    @cached_property
    def _labelled(self) -> list[Pieces]:
        return list(label_windows(self.method, self.windows, None, self.work.part(0.02, 0.4)))

    def _fields(self, detail: float, work: Work) -> Fields:
        method = self.method.with_detail(detail)
        pieces = (
            self._labelled
            if self._labels_once
            else label_windows(method, self.windows, None, work.part(0, 0.8))
        )
        found = assemble(method, pieces, self.settings.min_area, None, work.part(0.8, 1))
        return Fields.joined(list(found))

    def _merged(self, fields: Fields, work: Work) -> Iterator[tuple[float, Sums]]:
        metric, parcels = fields.to_crs(self.parcels.crs).geometries, self.parcels.geometries
        pairs, parcel_m2 = overlaps(parcels, metric, work.part(0, 0.1)), shapely.area(parcels)
        groups, unmerged_m2 = [np.arange(len(fields))] * len(_THRESHOLDS), shapely.area(metric)
        if len(fields):
            series = choose_series(self.stack)
            joins = find_joins(fields, series, max(_THRESHOLDS), work.part(0.1, 1))[0]
            groups = [joins.groups(threshold) for threshold in _THRESHOLDS]
        for threshold, group in zip(_THRESHOLDS, groups, strict=True):
            field_m2 = np.bincount(group, unmerged_m2, len(group))
            keys, pair = np.unique(
                group[pairs.field] * len(parcels) + pairs.parcel, return_inverse=True
            )
            field, parcel = np.divmod(keys, len(parcels))
            shared = Overlaps.of(parcel, field, np.bincount(pair, pairs.area), parcel_m2, field_m2)
            yield (
                threshold,
                _by_parcel(Comparison(parcel_m2, field_m2, shared, ValidationSettings())),
            )


def _by_parcel(comparison: Comparison) -> Sums:
    count = len(comparison.parcel_m2)
    filling = comparison.filling(comparison.parcels_from(comparison.settings.share_min_area))
    spanning = np.bincount(comparison.pairs.field[filling], minlength=len(comparison.field_m2)) > 1
    return comparison.tally(spanning).by(np.arange(count), comparison.home_of_fields(), count)
