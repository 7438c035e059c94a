"""Filter Fields."""

from concurrent.futures import Executor
from functools import partial

import numpy as np
import shapely

from ..polygons import M2_PER_HA, Polygons, compactness, width
from ..progress import LOGGED, Progress
from ..settings import FilterSettings
from ..text import tr
from ..work import Work, batches


def reasons_to_reject(
    polygons: Polygons,
    settings: FilterSettings = FilterSettings(),
    confidence: np.ndarray | None = None,
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> list[str]:
    """Return for each polygon the tests that it fails, or an empty text if it is kept.

    A polygon without a confidence passes that test.
    """
    if confidence is None:
        confidence = getattr(polygons, "confidence", np.full(len(polygons), np.nan))
    if settings.min_confidence and np.isnan(confidence).all():
        progress.warn(tr("No polygon has a confidence, so the minimum confidence removes none."))
    metric = polygons.in_metres().geometries
    tasks = [(metric[batch], confidence[batch]) for batch in batches(len(metric), 2000)]
    work = Work.on(executor, progress)
    return [reason for part in work.map(partial(_reasons, settings), tasks) for reason in part]


def _reasons(settings: FilterSettings, task: tuple[np.ndarray, np.ndarray]) -> list[str]:
    metric, confidence = task
    area, across, compact = shapely.area(metric) / M2_PER_HA, width(metric), compactness(metric)
    largest = settings.max_area or np.inf
    tests = [
        (tr("area {:.3g} ha is under {:g}"), area, settings.min_area, np.less),
        (tr("area {:.4g} ha is over {:g}"), area, largest, np.greater),
        (tr("width {:.3g} m is under {:g}"), across, settings.min_width, np.less),
        (tr("compactness {:.2g} is under {:g}"), compact, settings.min_compactness, np.less),
        (tr("confidence {:.3g} is under {:g}"), confidence, settings.min_confidence, np.less),
    ]
    failed: list[list[str]] = [[] for _ in metric]
    for text, values, limit, fails in tests:
        for i in np.flatnonzero(fails(values.round(6), limit)):
            failed[i].append(text.format(values[i], limit))
    return [
        "; ".join(texts) if size else tr("no area")
        for texts, size in zip(failed, area, strict=True)
    ]
