"""A model, or a crop map, as one self-contained page."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..colours import UNKNOWN
from ..pages import heading, paragraph, table, write_page
from ..settings import crop_method_label
from ..text import tr
from .apply import CropMap
from .chart import curves_svg
from .model import Model


def _overall() -> dict[str, str]:
    return {"accuracy": tr("Accuracy"), "macro_f1": tr("Macro F1"), "kappa": tr("Kappa")}


def with_interval(triple: Sequence[float | None]) -> str:
    value, low, high = triple
    return (
        tr("none")
        if value is None
        else tr("{0:.2f} ({1:.2f} to {2:.2f})").format(value, low or 0, high or 0)
    )


def in_words(accuracy: dict[str, Any]) -> str:
    figures = (with_interval(accuracy["pixels"][key]) for key in _overall())
    return tr("accuracy {0}, macro F1 {1}, kappa {2}").format(*figures)


def provenance(model: Model, elsewhere: bool) -> str:
    place = model.facts["trained_on"]
    if not elsewhere:
        return tr(
            "Cross-validated on the training fields, each tested by a model that never saw it"
        )
    return tr(
        "Measured elsewhere, not on this map (longitude {0} to {2}, latitude {1} to {3}; {4} to "
        "{5})"
    ).format(*place["bounds"], place["first"], place["last"])


def write_report(path: str | Path, result: Model | CropMap) -> None:
    if isinstance(result, Model):
        return write_page(path, tr("Crop model"), _model_parts(result, elsewhere=False))
    write_page(
        path, tr("Crop map"), [*_map_parts(result), *_model_parts(result.model, result.elsewhere)]
    )


def _map_parts(result: CropMap) -> Iterator[str]:
    def shown(column: str, value: Any) -> str:
        if value is None or isinstance(value, str):
            return value or ""
        return f"{value:.1%}" if column == "share" else f"{value:,.1f}"

    yield heading(tr("Areas"))
    yield paragraph(
        tr(
            "Mapped area counts pixels, and so holds the map's errors. Only a random sample can "
            "correct it."
        )
    )
    titles = {
        "zone": tr("Zone"),
        "crop": tr("Class"),
        "mapped_ha": tr("Mapped area (ha)"),
        "share": tr("Share"),
        "adjusted_ha": tr("Error-adjusted (ha)"),
        "low_ha": tr("95% from (ha)"),
        "high_ha": tr("95% to (ha)"),
    }
    columns = [[shown(name, value) for value in values] for name, values in result.areas.items()]
    yield table(zip(*columns, strict=True), [titles[name] for name in result.areas])
    if result.accuracy:
        yield heading(tr("Accuracy of this map"))
        yield paragraph(
            tr(
                "Against the reference. Any of its fields that were also trained on will flatter "
                "it."
            )
        )
        yield from _accuracy_parts(result.accuracy)


def _model_parts(model: Model, elsewhere: bool) -> Iterator[str]:
    facts = model.facts
    inputs = "; ".join(
        tr("{0} on {1} dates from {2} to {3}").format(
            ", ".join(b.layers), len(b.days), b.days[0], b.days[-1]
        )
        for b in model.layout.blocks
    )
    fields = ", ".join(
        f"{name} {count}" for name, count in zip(model.classes, facts["fields"], strict=True)
    )
    yield heading(tr("Accuracy of the model"))
    yield paragraph(
        tr("{0}, on {1}. Separate fields per class: {2}.").format(facts["method"], inputs, fields)
    )
    yield paragraph(f"{provenance(model, elsewhere)}.")
    yield from _accuracy_parts(facts["accuracy"])
    if facts["compared"]:
        yield heading(tr("All methods"))
        yield paragraph(
            tr(
                "By pixel, on the same folds. To save time the others learn from at most 4,000 "
                "pixels."
            )
        )
        rows = [
            [crop_method_label(name), *(with_interval(found[key]) for key in _overall())]
            for name, found in facts["compared"].items()
        ]
        yield table(rows, [tr("Method"), *_overall().values()])
    yield heading(tr("Through the season"))
    yield paragraph(
        tr(
            "Each class's median NDVI (without it, the first layer), and the middle half of its "
            "pixels."
        )
    )
    yield curves_svg(model.classes, model.layout.optical.days, np.array(facts["curves"]))


def _accuracy_parts(accuracy: dict[str, Any]) -> Iterator[str]:
    units, classes = {"pixels": tr("By pixel"), "fields": tr("By field")}, accuracy["classes"]
    rows = [
        [units[unit], *(with_interval(accuracy[unit][key]) for key in _overall())] for unit in units
    ]
    yield table(rows, [tr("With 95% intervals from resampling fields"), *_overall().values()])
    for unit in units:
        found = accuracy[unit]
        columns = zip(classes, found["users"], found["producers"], found["f1"], strict=True)
        yield table(
            [[name, *map(with_interval, figures)] for name, *figures in columns],
            [units[unit], tr("User's accuracy"), tr("Producer's accuracy"), "F1"],
        )
        counts = [
            [name, *(f"{n:,}" for n in row)]
            for name, row in zip(classes, found["matrix"], strict=True)
        ]
        yield table(
            counts, [tr("{0}: true class, by mapped class").format(units[unit]), *classes, UNKNOWN]
        )
