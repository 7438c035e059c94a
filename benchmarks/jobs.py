"""One piece of work by one tool, in a process of its own, so that its memory can be told.

`python -m benchmarks.jobs STEP TOOL FOLDER SMALL` prints the seconds. SMALL is a small season on
which the process warms up first.
"""

import sys
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from .timing import seconds

Job = Callable[[], object]


def by_processing(run: Callable[..., object], step: str, at: Path) -> Job:
    stack, fields, parcels, out = (
        at / "stack.tif",
        at / "fields.gpkg",
        at / "parcels.gpkg",
        at / "out.gpkg",
    )
    survey = {"TRAINING": at / "survey.gpkg", "CLASS_FIELD": "sown"}
    jobs: dict[str, tuple[str, dict[str, Any]]] = {
        "stack": ("buildtemporalstack", {"FOLDER": at / "images", "OUTPUT": stack}),
        "segment": ("segmentfields", {"INPUT": stack, "OUTPUT": fields}),
        "felzenszwalb": (
            "segmentfields",
            {"INPUT": stack, "METHOD": 1, "OUTPUT": at / "segments.gpkg"},
        ),
        "slic": ("segmentfields", {"INPUT": stack, "METHOD": 2, "OUTPUT": out}),
        "watershed": ("segmentfields", {"INPUT": stack, "METHOD": 3, "OUTPUT": out}),
        "merge": ("mergesegments", {"INPUT": to_merge(at), "STACK": stack, "OUTPUT": out}),
        "filter": ("filterfields", {"INPUT": fields, "OUTPUT": out}),
        "validate": ("validateagainstparcels", {"INPUT": fields, "PARCELS": parcels}),
        "tune": ("tunesegmentation", {"INPUT": stack, "PARCELS": parcels, "METHOD": 1}),
        "train": ("traincerealmodel", {"INPUT": stack, **survey, "MODEL": at / "model.onnx"}),
        "classify": (
            "classifycereals",
            {"INPUT": stack, "MODEL": at / "model.onnx", "OUTPUT": at / "crops.tif"},
        ),
        "export": ("exportfiboa", {"INPUT": fields, "OUTPUT": at / "fiboa.geojson"}),
    }
    algorithm, inputs = jobs[step]

    def job() -> None:
        for name in {"OUTPUT"} & inputs.keys():
            inputs[name].unlink(missing_ok=True)
        run(algorithm, **inputs)

    return job


def to_merge(at: Path) -> Path:
    """Where the recipe ran, both merge its segments."""
    return next(
        path
        for path in (at / "recipe.gpkg", at / "segments.gpkg", at / "fields.gpkg")
        if path.exists() or path.stem == "fields"
    )


def by_python(step: str, at: Path) -> Job:
    from field_delineation.core import api, crops
    from scripts.vectors import read_layer

    stack, methods = at / "stack.tif", ["segment", "felzenszwalb", "slic", "watershed"]
    if step in methods:
        return partial(
            api.segment_fields, stack, api.SegmentSettings(api.Method(methods.index(step)))
        )

    def layer(name: str) -> api.Polygons:
        return read_layer(at / f"{name}.gpkg")[0]

    def survey() -> crops.Survey:
        polygons, rows = read_layer(at / "survey.gpkg")
        return crops.Survey(polygons.geometries, polygons.crs, [row["sown"] for row in rows])

    jobs: dict[str, Callable[[], Job]] = {
        "stack": lambda: partial(api.build_stack, at / "images", stack),
        "merge": lambda: partial(api.merge_segments, layer(to_merge(at).stem), stack),
        "filter": lambda: partial(api.reasons_to_reject, layer("fields")),
        "validate": lambda: partial(api.validate, layer("fields"), layer("parcels")),
        "tune": lambda: partial(api.tune, stack, layer("parcels"), api.TuneSettings(api.Method(1))),
        "train": lambda: partial(crops.train_model, stack, survey()),
        "classify": lambda: partial(crops.classify, stack, at / "model.onnx", at / "crops.tif"),
        "export": lambda: partial(api.export_fiboa, layer("fields"), at / "fiboa.geojson"),
    }
    return jobs[step]()


def by_peer(step: str, tool: str, at: Path) -> Job:
    from . import guide, peers

    if tool == "recipe":
        return {"segment": guide.segmenting, "merge": guide.merging, "validate": guide.validating}[
            step
        ](at)
    if step == "classify":
        return partial(peers.apply_forest, peers.train_forest(at, measured=False), at)
    plain = {"GDAL": peers.copy_into_one_file, "Orfeo": peers.orfeo, "GRASS": peers.grass}
    return partial(plain.get(tool, peers.train_forest), at)


def main() -> None:
    warnings.simplefilter("ignore")
    step, tool, folder, small = sys.argv[1:]

    def measure(prepare: Callable[[Path], Job]) -> None:
        if tool not in ("Orfeo", "GRASS", "scikit-learn") and step not in ("tune", "train"):
            prepare(Path(small))()
        print(seconds(prepare(Path(folder))), flush=True)

    if tool == "Processing":
        from scripts.running import running_qgis

        with running_qgis() as run:
            measure(partial(by_processing, run, step))
    else:
        measure(partial(by_python, step) if tool == "Python" else partial(by_peer, step, tool))


if __name__ == "__main__":
    main()
