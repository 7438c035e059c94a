"""Classifies one window, and counts what falls in each zone and field."""

from dataclasses import dataclass

import numpy as np

from ..arrays import ranges, sum_by
from ..burn import covered, runs
from ..grid import Window
from .accuracy import votes_of
from .model import Model
from .reading import Reader
from .samples import is_seen, with_typical
from .survey import pure_pixels


@dataclass(frozen=True)
class Task:
    window: Window
    mask: np.ndarray | None
    zones: np.ndarray
    plots: np.ndarray
    """Fields and reference features, in columns and rows."""
    corrected: np.ndarray
    corrected_class: np.ndarray


@dataclass(frozen=True)
class Classified:
    classes: np.ndarray
    """From 0: the model's classes, then unknown, unseen and masked."""
    confidence: np.ndarray
    zone_pixels: np.ndarray
    """The window and its zones, by those classes."""
    plot_sums: np.ndarray
    """Plots by their votes, then by their summed probabilities."""


def classify_window(model: Model, reader: Reader, unknown: bool, task: Task) -> Classified:
    count, window = len(model.classes), task.window
    grid, unseen, masked = reader.stack.grid.part(window), count + 1, count + 2
    wanted = np.arange(window.height * window.width)
    classes = np.full(len(wanted), masked, np.uint8)
    probabilities = np.zeros((len(wanted), count), np.float32)
    if task.mask is not None:
        wanted = np.flatnonzero(covered(task.mask, grid))
    if len(wanted):
        classes[wanted] = unseen
        rows = reader.rows(window, wanted if len(wanted) < len(classes) else None)
        seen = is_seen(rows, model.layout.optical.size)
        if seen.any():
            rows = with_typical(
                rows if seen.all() else rows[seen], np.array(model.facts["typical"], np.float32)
            )
            classes[wanted[seen]], probabilities[wanted[seen]] = model.predict(rows, unknown)
    field, start, end = runs(task.corrected, grid)
    given, pixel = task.corrected_class[field].repeat(end - start), ranges(start, end - start)
    given, pixel = given[classes[pixel] < unseen], pixel[classes[pixel] < unseen]
    classes[pixel], probabilities[pixel] = given, np.eye(count + 1, count)[given]
    inside: list[slice | np.ndarray] = [
        slice(None),
        *(covered(task.zones[i : i + 1], grid) for i in range(len(task.zones))),
    ]
    zone_pixels = np.array([np.bincount(classes[part], minlength=masked + 1) for part in inside])
    plot, pixel = pure_pixels(task.plots, window)
    plot, pixel = plot[classes[pixel] < unseen], pixel[classes[pixel] < unseen]
    votes = votes_of(plot, classes[pixel], len(task.plots), count)
    plot_sums = np.hstack([votes, sum_by(plot, probabilities[pixel], len(task.plots))])
    confidence = np.where(classes < count, probabilities.max(1), np.nan)
    return Classified(
        classes.reshape(window.shape), confidence.reshape(window.shape), zone_pixels, plot_sums
    )
