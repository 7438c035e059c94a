"""A model, or a crop map, as one self-contained page."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..colours import UNKNOWN
from ..pages import heading, paragraph, table, write_page
from .apply import CropMap
from .chart import curves_svg
from .model import Model

_OVERALL = {"accuracy": "Accuracy", "macro_f1": "Macro F1", "kappa": "Kappa"}
_AREA_COLUMNS = {
    "zone": "Zone",
    "crop": "Class",
    "mapped_ha": "Mapped area (ha)",
    "share": "Share",
    "adjusted_ha": "Error-adjusted (ha)",
    "low_ha": "95% from",
    "high_ha": "to",
}


def with_interval(triple: Sequence[float | None]) -> str:
    value, low, high = triple
    return "none" if value is None else f"{value:.2f} ({low or 0:.2f} to {high or 0:.2f})"


def in_words(accuracy: dict[str, Any]) -> str:
    return ", ".join(
        f"{label.lower().replace('f1', 'F1')} {with_interval(accuracy['pixels'][key])}"
        for key, label in _OVERALL.items()
    )


def provenance(model: Model, elsewhere: bool) -> str:
    place = model.facts["trained_on"]
    if not elsewhere:
        return "Cross-validated on the training fields, each tested by a model that never saw it"
    west, south, east, north = place["bounds"]
    where = f"longitude {west} to {east}, latitude {south} to {north}"
    return f"Measured elsewhere, not on this map ({where}; {place['first']} to {place['last']})"


def write_report(path: str | Path, result: Model | CropMap) -> None:
    if isinstance(result, Model):
        return write_page(path, "Crop model", _model_parts(result, elsewhere=False))
    write_page(
        path, "Crop map", [*_map_parts(result), *_model_parts(result.model, result.elsewhere)]
    )


def _map_parts(result: CropMap) -> Iterator[str]:
    def shown(column: str, value: Any) -> str:
        if value is None or isinstance(value, str):
            return value or ""
        return f"{value:.1%}" if column == "share" else f"{value:,.1f}"

    yield heading("Areas")
    yield paragraph(
        "Mapped area counts pixels, and so holds the map's errors. Only a random sample can "
        "correct it."
    )
    columns = [[shown(name, value) for value in values] for name, values in result.areas.items()]
    yield table(zip(*columns, strict=True), [_AREA_COLUMNS[name] for name in result.areas])
    if result.accuracy:
        yield heading("Accuracy of this map")
        yield paragraph(
            "Against the reference. Any of its fields that were also trained on will flatter it."
        )
        yield from _accuracy_parts(result.accuracy)


def _model_parts(model: Model, elsewhere: bool) -> Iterator[str]:
    facts = model.facts
    inputs = " and ".join(
        f"{', '.join(b.layers)} on {len(b.days)} dates from {b.days[0]} to {b.days[-1]}"
        for b in model.layout.blocks
    )
    fields = ", ".join(
        f"{name} {count}" for name, count in zip(model.classes, facts["fields"], strict=True)
    )
    yield heading("Accuracy of the model")
    yield paragraph(f"{facts['method']}, on {inputs}. Separate fields per class: {fields}.")
    yield paragraph(f"{provenance(model, elsewhere)}.")
    yield from _accuracy_parts(facts["accuracy"])
    if facts["compared"]:
        yield heading("All methods")
        yield paragraph(
            "By pixel, on the same folds. To save time the others learn from at most 4,000 pixels."
        )
        rows = [
            [name, *(with_interval(found[key]) for key in _OVERALL)]
            for name, found in facts["compared"].items()
        ]
        yield table(rows, ["Method", *_OVERALL.values()])
    yield heading("Through the season")
    yield paragraph(
        "Each class's median NDVI (without it, the first layer), and the middle half of its pixels."
    )
    yield curves_svg(model.classes, model.layout.optical.days, np.array(facts["curves"]))


def _accuracy_parts(accuracy: dict[str, Any]) -> Iterator[str]:
    units, classes = ("pixels", "fields"), accuracy["classes"]
    rows = [
        [f"By {unit[:-1]}", *(with_interval(accuracy[unit][key]) for key in _OVERALL)]
        for unit in units
    ]
    yield table(rows, ["With 95% intervals from resampling fields", *_OVERALL.values()])
    for unit in units:
        found = accuracy[unit]
        columns = zip(classes, found["users"], found["producers"], found["f1"], strict=True)
        yield table(
            [[name, *map(with_interval, figures)] for name, *figures in columns],
            [f"By {unit[:-1]}", "User's accuracy", "Producer's accuracy", "F1"],
        )
        counts = [
            [name, *(f"{n:,}" for n in row)]
            for name, row in zip(classes, found["matrix"], strict=True)
        ]
        yield table(counts, [f"True class, by mapped class ({unit})", *classes, UNKNOWN])
