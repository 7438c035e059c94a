"""Classify Cereals."""

from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from ..colours import UNKNOWN, legend
from ..errors import ApartError, InputError
from ..grid import Grid
from ..mask import Mask
from ..polygons import M2_PER_HA, Polygons
from ..progress import LOGGED, Progress
from ..raster import BLOCK, Raster, RasterBand, create_geotiff
from ..stack.file import Stack, open_stack
from ..staging import refuse_overwriting
from ..text import tr
from ..work import Work
from .accuracy import Assessment
from .areas import area_table
from .model import Model, open_model
from .reading import Reader
from .samples import windows_for
from .survey import Labelled, Survey, by_window, in_pixels, labelled, spelling
from .windows import Task, classify_window

_NONE = np.empty(0, object)


@dataclass(frozen=True)
class Extras:
    """The optional layers of a classification."""

    fields: Polygons | None = None
    mask: Polygons | None = None
    zones: Polygons | None = None
    zone_names: Sequence[object] = ()
    reference: Survey | None = None
    random_sample: bool = False
    """The user's word that the reference was drawn at random over the map."""
    corrected: Sequence[str | None] = ()
    """For each field, the crop that the user gave it, which takes the place of the model's."""


@dataclass(frozen=True)
class CropMap:
    model: Model
    elsewhere: bool
    """Whether the model's own accuracy was measured on another stack."""
    areas: dict[str, list]
    fields: dict[str, list]
    accuracy: dict[str, Any] | None
    """Against the reference."""


def classify(
    stack: str | Path | Raster | Stack,
    model: str | Path | Model,
    output: str | Path,
    confidence: str | Path | None = None,
    extras: Extras = Extras(),
    unknown: bool = True,
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> CropMap:
    """Write the class raster, and return the hectares and each field's crop."""
    stack, model = open_stack(stack), open_model(model)
    reader, grid, count = Reader.matched(stack, model.layout), stack.grid, len(model.classes)
    for path in (output, confidence or output):
        refuse_overwriting(path, [stack.raster.path])
    if confidence and Path(confidence).resolve() == Path(output).resolve():
        raise InputError(
            tr("The crop map and the confidence would both be {0}. Rename one.").format(output)
        )
    if extras.random_sample and not extras.reference:
        raise InputError(
            tr("Corrected hectares need a reference layer. Give the random sample as that.")
        )
    reference = (
        labelled(extras.reference, grid, progress, model.classes) if extras.reference else None
    )
    fields = (
        _NONE
        if extras.fields is None
        else in_pixels(extras.fields.geometries, extras.fields.crs, grid)
    )
    plots = np.append(fields, reference.shapes if reference else _NONE)
    names, zones = _zones(extras, grid)
    on_stack = shapely.intersects(shapely.box(0, 0, grid.width, grid.height), fields)
    if len(fields) and not on_stack.any():
        raise ApartError(
            tr("The fields lie outside the stack. Check that both have their true CRS set.")
        )
    if len(zones) and not shapely.intersects(grid.outline(), zones).any():
        raise ApartError(
            tr("The zones lie outside the stack. Check that both have their true CRS set.")
        )
    windows = windows_for(reader, BLOCK)
    near = list(
        zip(
            grid.shapes_by_window(zones, windows),
            by_window(plots, grid, windows),
            strict=True,
        )
    )
    mask = None if extras.mask is None else Mask(extras.mask, grid)
    fixed, fixed_class = _corrections(extras, model.classes, grid, progress)
    tasks = [
        Task(w, mask.near(w) if mask else None, zones[z], plots[p], fixed[f], fixed_class[f])
        for w, (z, p), f in zip(windows, near, grid.shapes_by_window(fixed, windows), strict=True)
    ]
    pixels, sums = np.zeros((1 + len(zones), count + 3)), np.zeros((len(plots), 2 * count + 1))
    work = Work.on(executor, progress)
    with ExitStack() as files:
        crops = files.enter_context(
            create_geotiff(
                output,
                grid,
                "uint8",
                [RasterBand("crop", "palette", 1, 0, 0, {})],
                legend(model.classes),
            )
        )
        sure = confidence and files.enter_context(
            create_geotiff(
                confidence, grid, "uint8", [RasterBand("confidence", "gray", 1 / 250, 0, 255, {})]
            )
        )
        results = work.map(partial(classify_window, model, reader, unknown), tasks)
        for window, (in_zones, in_plots), found in zip(windows, near, results, strict=True):
            crops.write(((found.classes + 1) * (found.classes <= count))[None], [0], window)
            if sure:
                sure.write(
                    np.nan_to_num(found.confidence * 250 + 0.5, nan=255).astype(np.uint8)[None],
                    [0],
                    window,
                )
            pixels[np.append(0, in_zones + 1)] += found.zone_pixels
            sums[in_plots] += found.plot_sums
        sample = _assessment(reference, sums[len(fields) :, : count + 1]) if reference else None
    # What lies beyond the stack was not seen either, and a zone should add up to its area.
    pixels[1:, -2] += shapely.area(shapely.difference(zones, grid.outline())) / abs(
        grid.transform.determinant
    )
    hectares = pixels * grid.pixel_m() ** 2 / M2_PER_HA
    areas = area_table(model.classes, names, hectares, sample if extras.random_sample else None)
    crops_of_fields = _field_crops(model.classes, sums[: len(fields)])
    for field, crop in enumerate(extras.corrected):
        if crop:
            crops_of_fields["crop"][field], crops_of_fields["crop_prob"][field] = crop, None
    return CropMap(
        model,
        not model.was_trained_on(stack),
        areas,
        crops_of_fields,
        sample.summary() if sample else None,
    )


def _corrections(
    extras: Extras, classes: Sequence[str], grid: Grid, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Return the fields whose crop was corrected, and the class of each."""
    crops = {field: spelling(crop) for field, crop in enumerate(extras.corrected) if crop}
    if extras.fields is None or not crops:
        return _NONE, np.empty(0, np.uint8)
    number = {name.casefold(): i for i, name in enumerate([*classes, UNKNOWN])}
    progress.info(tr("Fields that keep their corrected crop: {0:,}").format(len(crops)))
    if new := sorted({crop for crop in crops.values() if crop.casefold() not in number}):
        progress.warn(
            tr(
                "The model has no class {0}, so the map and the hectares count it as unknown."
            ).format(", ".join(new))
        )
    shapes = Polygons(extras.fields.geometries[list(crops)], extras.fields.crs).on(grid)
    found = [number.get(crop.casefold(), len(classes)) for crop in crops.values()]
    return shapes.geometries, np.array(found, np.uint8)


def _zones(extras: Extras, grid: Grid) -> tuple[list[str], np.ndarray]:
    """Polygons of one name are one zone."""
    if extras.zones is None:
        return [], _NONE
    parts: dict[str, list] = {}
    names = extras.zone_names or range(1, len(extras.zones) + 1)
    for name, shape in zip(names, extras.zones.on(grid).geometries, strict=True):
        parts.setdefault(spelling(name), []).append(shape)
    return list(parts), np.array([shapely.union_all(shapes) for shapes in parts.values()])


def _assessment(reference: Labelled, votes: np.ndarray) -> Assessment:
    # Classes that the model does not know get columns that stay empty.
    known = votes.shape[1] - 1
    votes = np.insert(votes, [known] * (len(reference.classes) - known), 0, axis=1)
    seen = votes.any(1)
    if not seen.any():
        raise ApartError(
            tr("No feature of the reference lies on classified pixels. Check it, and the mask.")
        )
    return Assessment(reference.classes, reference.label[seen], votes[seen], reference.group[seen])


def _field_crops(classes: Sequence[str], sums: np.ndarray) -> dict[str, list]:
    """A field has the crop of most of its inner pixels, and their mean probability of it."""
    count = len(classes)
    votes, probabilities = sums[:, : count + 1], sums[:, count + 1 :]
    rows = list(
        zip(votes.argmax(1).tolist(), votes.sum(1).tolist(), probabilities.tolist(), strict=True)
    )
    return {
        "crop": [[*classes, UNKNOWN][best] if pixels else None for best, pixels, _ in rows],
        "crop_prob": [
            round(own[best] / pixels, 3) if pixels and best < count else None
            for best, pixels, own in rows
        ],
    }
