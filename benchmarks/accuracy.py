"""Measures accuracy on the real sites through `qgis_process`, and draws the results."""

import argparse
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from field_delineation.core.api import Polygons, StackSettings, build_stack, open_stack, validate
from field_delineation.core.imagery.folders import files_in
from field_delineation.core.imagery.names import find_date
from scripts.headless import QgisProcess
from scripts.package import ROOT
from scripts.picture import draw_outlines
from scripts.vectors import read_layer

from .reliability import auc, calibration
from .sites import GUIDE_SETTINGS, Site, sites

OUT = ROOT / "build" / "accuracy"


@dataclass(frozen=True)
class Bench:
    qgis: QgisProcess
    site: Site

    def stack(self) -> Path:
        if self.site.images.is_file():
            return self.site.images
        path = OUT / f"{self.site.name}.tif"
        self.qgis.run("buildtemporalstack", FOLDER=self.site.images, OUTPUT=path)
        return path

    def fields(self, stack: Path, label: str, merged: bool = False, **settings: object) -> Path:
        path = OUT / f"{self.site.name}, {label}.gpkg"
        first = self.qgis.folder / "segments.gpkg" if merged else path
        self.qgis.run("segmentfields", INPUT=stack, OUTPUT=first, **settings)
        if merged:
            self.qgis.run("mergesegments", INPUT=first, STACK=stack, OUTPUT=path)
        return path

    def validation(self, fields: Path) -> Any:
        area = read_layer(self.site.area)[0] if self.site.area else None
        return validate(read_layer(fields)[0], read_layer(self.site.parcels)[0], area)

    def quality(self, stack: Path, label: str, merged: bool = False, **settings: object) -> str:
        return f"{self.validation(self.fields(stack, label, merged, **settings)).figures['pq']:.2f}"

    def reduced_stacks(self, full: Path) -> dict[str, Path]:
        """Return stacks of dates spread evenly through the season, of NDVI alone, and at 20 m."""
        days, files = open_stack(full).days, files_in(self.site.images)
        variants = {
            "NDVI only": (files, StackSettings(layers="NDVI")),
            "20 m": (files, StackSettings(resolution=20)),
        }
        for count in (n for n in (6, 3, 1) if n < len(days)):
            chosen = {days[(2 * i + 1) * len(days) // (2 * count)] for i in range(count)}
            variants[f"Dates: {count}"] = (
                [f for f in files if find_date(Path(f).name, "") in chosen],
                StackSettings(),
            )
        folder = self.qgis.folder
        return {
            name: Path(build_stack(f, folder / f"{name}.tif", s).path)
            for name, (f, s) in variants.items()
        }


def report_confidence(bench: Bench, fields: Path) -> None:
    """Judge the fields that `f1_all` counts: those of 0.5 ha that are centred in the area."""
    polygons, rows = read_layer(fields)
    matched = bench.validation(fields).fields.verdict == "matched"
    area, confidence = (np.array([row[name] for row in rows]) for name in ("area_ha", "confidence"))
    outline = shapely.union_all(read_layer(str(bench.site.area))[0].to_crs(polygons.crs).geometries)
    counted = (area >= 0.5) & shapely.contains(outline, shapely.centroid(polygons.geometries))
    matched, area, confidence = matched[counted], area[counted], confidence[counted]
    print(
        f"Confidence on {counted.sum()} fields: AUC {auc(confidence, matched):.2f}; "
        f"that of their area {auc(area, matched):.2f}"
    )
    print(
        "Mean confidence, share matched:",
        *(f"{c:.2f}, {m:.2f};" for c, m in calibration(confidence, matched)),
    )


def draw(site: Site, stack: Path, fields: Polygons) -> None:
    parcels = read_layer(site.parcels)[0].to_crs(fields.crs)
    centre = shapely.GeometryCollection(list(parcels.geometries)).centroid.coords[0]
    pixels = int(np.clip(np.sqrt(np.median(shapely.area(parcels.geometries))) * 1.5, 220, 600))
    layers = [(parcels, "#ff3030"), (fields, "white")]
    draw_outlines(stack, layers, centre, pixels).save(OUT / f"{site.name}.png")


def measure(bench: Bench) -> None:
    site, stack = bench.site, bench.stack()
    fields = bench.fields(stack, "network")
    figures = bench.validation(fields).figures
    print(f"\n## {site.name}\n")
    print("Network:", ", ".join(f"{name} {v:.3f}" for name, v in figures.items() if v is not None))
    draw(site, stack, read_layer(fields)[0])
    if site.area:
        report_confidence(bench, fields)
    print("Network, merged: pq", bench.quality(stack, "network merged", True))
    print("The published settings: pq", bench.quality(stack, "published", False, **GUIDE_SETTINGS))
    for method, name in enumerate(["Felzenszwalb", "SLIC", "Watershed"], 1):
        print(f"{name}, merged: pq", bench.quality(stack, name, True, METHOD=method), flush=True)
    for name, less in bench.reduced_stacks(stack).items() if site.images.is_dir() else ():
        network, classical = (
            bench.quality(less, name),
            bench.quality(less, f"{name} classical", True, METHOD=1),
        )
        print(f"{name}: pq {network}; Felzenszwalb, merged: {classical}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of real sites")
    data = parser.parse_args().data.resolve()
    if not (data / "de_marke").is_dir():
        parser.error("give the folder that holds de_marke: make accuracy DATA=...")
    OUT.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as profile:
        qgis = QgisProcess(Path(profile))
        for site in sites(data):
            measure(Bench(qgis, site))
    print(f"\nFields and pictures (ours white, parcels red) are in {OUT}")


if __name__ == "__main__":
    main()
