"""A crop model: one ONNX file that carries its own classes, bands, dates and accuracy."""

import json
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError
from ..stack.file import Stack
from ..staging import staged
from ..text import tr
from .layout import Block, Layout
from .runtime import run, session

FORMAT = 1
KEY = "field_delineation"
_LARGEST_BYTES = 500 * 2**20


@dataclass(frozen=True)
class Model:
    content: bytes = field(repr=False)

    def __reduce__(self) -> tuple:
        return Model, (self.content,)

    @cached_property
    def _session(self) -> Any:
        return session(self.content)

    @cached_property
    def facts(self) -> dict[str, Any]:
        return dict(json.loads(self._session.get_modelmeta().custom_metadata_map[KEY]))

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(self.facts["classes"])

    @cached_property
    def layout(self) -> Layout:
        blocks = [
            Block(tuple(map(date.fromisoformat, b["days"])), tuple(b["layers"]), b["physical"])
            for b in self.facts["blocks"]
        ]
        return Layout(*blocks)

    def predict(self, rows: np.ndarray, unknown: bool = True) -> tuple[np.ndarray, np.ndarray]:
        """Return each row's class, with one past the last for unknown, and its probabilities."""
        probabilities, novelty = run(self._session, rows)
        return np.where(
            unknown & (novelty[:, 0] > 1), probabilities.shape[1], probabilities.argmax(1)
        ), probabilities

    def was_trained_on(self, stack: Stack) -> bool:
        return bool(self.facts["trained_on"] == place_and_time(stack))

    def save(self, path: str | Path) -> None:
        with staged(path) as draft:
            draft.write_bytes(self.content)


def place_and_time(stack: Stack) -> dict[str, Any]:
    bounds = [round(degrees, 3) for degrees in stack.grid.outline("EPSG:4326").bounds]
    return {"bounds": bounds, "first": str(stack.days[0]), "last": str(stack.days[-1])}


def open_model(source: str | Path | Model) -> Model:
    if isinstance(source, Model):
        return source
    path = Path(source)
    if not path.is_file():
        raise InputError(tr("The model {0} does not exist.").format(path))
    try:
        model = Model(path.read_bytes() if path.stat().st_size < _LARGEST_BYTES else b"")
        if model.facts["format"] <= FORMAT:
            model.predict(np.zeros((1, model.layout.size), np.float32))
            return model
    # onnxruntime's errors have no common class of their own.
    except Exception:
        raise InputError(
            tr("{0} is not a crop model, or is damaged. Make one with Train Cereal Model.").format(
                path
            )
        ) from None
    raise InputError(
        tr("{0} was made by a newer Field Delineation. Update the plugin.").format(path)
    )
