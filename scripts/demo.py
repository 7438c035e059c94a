"""Runs the whole chain through `qgis_process`, on a simulated season or on a folder of images."""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from field_delineation.core.stack.file import open_stack

from .headless import QgisProcess
from .package import ROOT
from .picture import draw_outlines
from .simulated import simulated_season
from .vectors import read_layer

OUT = ROOT / "build" / "demo"


def run_chain(
    qgis: QgisProcess, source: dict[str, Any], parcels: Path | None, out: Path
) -> dict[str, Any]:
    """Leave a stack, a GeoPackage and a picture in `out`, and return the figures."""

    def step(algorithm: str, **inputs: object) -> dict[str, Any]:
        print(f"\n{algorithm}", flush=True)
        results = qgis.run(algorithm, **inputs)
        print("\n".join(f"  {line}" for line in results.pop("log")))
        return results

    def layer(name: str) -> str:
        return f"{out / 'fields.gpkg'}|layername={name}"

    stack = out / "stack.tif"
    built = step("buildtemporalstack", OUTPUT=stack, **source)
    step("segmentfields", INPUT=stack, OUTPUT=layer("segments"))
    # The network has already weighed each boundary, so only near twins are left to join.
    step(
        "mergesegments",
        INPUT=layer("segments"),
        STACK=stack,
        THRESHOLD=0.005,
        OUTPUT=layer("merged"),
    )
    step("filterfields", INPUT=layer("merged"), OUTPUT=layer("fields"), REJECTED=layer("rejected"))
    fields, rows = read_layer(layer("fields"))
    figures = {
        "FIELDS": len(fields),
        "HECTARES": round(sum(row["area_ha"] for row in rows)),
        **built,
    }
    if parcels:
        figures |= step(
            "validateagainstparcels",
            INPUT=layer("fields"),
            PARCELS=parcels,
            OUTPUT_PARCELS=layer("parcels"),
            REPORT=out / "report.html",
        )
    pixels = min(max(open_stack(stack).grid.whole.shape), 500)
    draw_outlines(stack, [(fields, "white")], pixels=pixels, side=1200).save(out / "fields.png")
    return {name: value for name, value in figures.items() if not isinstance(value, str)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=lambda text: Path(text).expanduser().resolve())
    parser.add_argument("--parcels", type=lambda text: Path(text).expanduser().resolve())
    arguments = parser.parse_args()
    OUT.mkdir(parents=True, exist_ok=True)
    for earlier in ("fields.gpkg", "report.html"):
        (OUT / earlier).unlink(missing_ok=True)
    images, parcels = arguments.folder, arguments.parcels
    if images is None:
        images, parcels = simulated_season(OUT)
    with tempfile.TemporaryDirectory() as profile:
        try:
            figures = run_chain(QgisProcess(Path(profile)), {"FOLDER": images}, parcels, OUT)
        except RuntimeError as error:
            sys.exit(str(error))
    simulated = arguments.folder is None
    text = json.dumps({"SIMULATED": simulated, **figures}, indent=2)
    (OUT / "figures.json").write_text(text + "\n", encoding="utf-8")
    print(f"\nSee fields.gpkg, fields.png and figures.json in {OUT}")
    if simulated:
        print("This scene is simulated, and easier than real ones. Try yours: make demo FOLDER=...")


if __name__ == "__main__":
    main()
