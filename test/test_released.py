"""Files that a released version saved. They have to open, whole, in every later one."""

from pathlib import Path

import numpy as np
import pytest

from field_delineation.core import api, crops

from .crop_fixtures import farmland
from .helpers import layers_of

SAVED = Path(__file__).parent / "released"


def test_a_stack_of_format_1(tmp_path):
    stack, given = (
        api.open_stack(SAVED / "stack-1.tif"),
        layers_of(farmland(tmp_path / "s.tif", across=3).path),
    )
    values = dict(
        zip(
            (b.description for b in stack.bands),
            stack.read(range(len(stack.bands)), stack.grid.whole),
            strict=True,
        )
    )
    assert len(values) == 20
    for name, band in values.items():
        assert band == pytest.approx(given[name], abs=1e-4)
    assert set(stack.records) == {"scenes", "shifts", "dropped", "unreadable", "filled"}


def test_a_model_of_format_1(tmp_path):
    land, model = farmland(tmp_path / "s.tif", across=3), crops.open_model(SAVED / "model-1.onnx")
    found = crops.classify(
        SAVED / "stack-1.tif",
        model,
        tmp_path / "c.tif",
        extras=crops.Extras(api.Polygons(land.shapes, "EPSG:32631")),
    )
    assert found.fields["crop"] == land.crops
    crops.write_report(tmp_path / "r.html", found)
    assert "Cross-validated" in (tmp_path / "r.html").read_text()
    assert np.shape(model.facts["curves"]) == (3, 3, 10)
