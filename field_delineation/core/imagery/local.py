"""Finds the scenes in files on disk."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from ..bands import RADAR, REFLECTANCE, SCL
from ..errors import InputError
from ..raster import Raster, open_rasters
from ..text import tr
from ..work import Work
from .describe import describe, with_data_mask
from .folders import files_in
from .names import scene_name
from .offset import with_offset_decided
from .safe import Product, product_of
from .scenes import Asset, Scene
from .units import UNDECIDED, Units, by_baseline, units_of

STACK_TAG = "FIELD_DELINEATION_FORMAT"
_ESA_IMAGE = re.compile(r"T\d\d[A-Z]{3}_\d{8}T\d{6}_B\w\w(_\d\dm)?\.jp2$")
_BASELINE_IN_PATH = re.compile(r"MSIL2A_\d{8}T\d{6}_N(\d{4})_")


def rasters_in(source: str | Path, work: Work) -> list[Raster]:
    rasters = [r for found in work.map(open_rasters, files_in(source)) for r in found]
    # What an earlier run saved among the images is not one of them.
    return [raster for raster in rasters if STACK_TAG not in raster.tags] or rasters


def find_scenes(rasters: Sequence[Raster], units: Units | None, work: Work) -> list[Scene]:
    """Sort the rasters' bands into scenes. `units` overrides what the files say."""
    ordered = sorted({r.path: r for r in rasters}.values(), key=lambda r: (r.name, r.path))
    named: dict[tuple[date, str], Scene] = {}
    for raster, (product, bands) in zip(ordered, work.map(_assets, ordered), strict=True):
        for day, layer, asset in bands:
            # One file can hold two tiles of a day, told apart only by their bands' names.
            own_name = (
                scene_name(raster.bands[asset.position].description)
                if layer in (*REFLECTANCE, SCL)
                else ""
            )
            key = day, f"{scene_name(raster.path)} {own_name}"
            name = product.name if product else Path(raster.path).stem
            rank = (product.baseline, product.made) if product else (0, "")
            scene = named.setdefault(key, Scene(name, day, {}, rank))
            rival = scene.assets.get(layer)
            if rival is None or _pixel_area(asset) < _pixel_area(rival):
                chosen = (
                    replace(asset, units=units) if units and layer not in (SCL, *RADAR) else asset
                )
                named[key] = replace(scene, assets={**scene.assets, layer: chosen})
    return list(work.map(_decided, _united(named.values())))


def _assets(raster: Raster) -> tuple[Product | None, list[tuple[date, str, Asset]]]:
    raster, product, found = with_data_mask(raster), product_of(raster.path), []
    for position, band in describe(raster).items():
        if band.day is None:
            raise InputError(
                tr(
                    "{0} has no date in its name, bands or tags. Put the date in its name (as "
                    "20250612 or 2025-06-12), or leave it out. Segment Fields also takes a single "
                    "image as it is."
                ).format(raster.path)
            )
        if band.layer in REFLECTANCE and product:
            units = product.units(band.layer)
        elif band.layer in REFLECTANCE and _ESA_IMAGE.search(raster.name):
            baseline = _BASELINE_IN_PATH.search(raster.path)
            units = by_baseline(int(baseline[1]) / 100) if baseline else UNDECIDED
        else:
            units = units_of(raster, position, band.layer)
        found.append((band.day, band.layer, Asset(raster, position, units)))
    return product, found


def _decided(scene: Scene) -> Scene:
    decided = with_offset_decided(scene)
    if decided is None:
        raise InputError(
            tr(
                "{0} was taken out of its product, and its pixels do not show whether they hold "
                "the offset of 1000. Give the whole SAFE folder or zip, or set the scale (0.0001) "
                "and the offset (-0.1 from processing baseline 04.00, else 0)."
            ).format(scene.name)
        )
    return decided


def _pixel_area(asset: Asset) -> float:
    return abs(asset.raster.grid.transform.determinant)


def _united(scenes: Iterable[Scene]) -> list[Scene]:
    """Join files of one day and place that are named apart, such as bands and their SCL."""
    days: dict[date, list[Scene]] = {}
    for scene in sorted(scenes, key=lambda scene: set(scene.assets) == {SCL}):
        united = days.setdefault(scene.day, [])
        free = [
            i for i, other in enumerate(united) if not other.assets.keys() & scene.assets.keys()
        ]
        partners = [i for i in free if _covered(united[i], scene) > 0.9]
        if set(scene.assets) != {SCL}:
            partners = [i for i in partners if _covered(scene, united[i]) > 0.9][:1]
        elif not partners:
            partners = [i for i in free if _covered(united[i], scene) > 0]
        for i in partners:
            united[i] = replace(united[i], assets={**united[i].assets, **scene.assets})
        if not partners and set(scene.assets) != {SCL}:
            united.append(scene)
    return [scene for day in sorted(days) for scene in days[day]]


def _covered(scene: Scene, other: Scene) -> float:
    """Return the share of a scene's ground that the other shows too."""
    own, others = (next(iter(s.assets.values())).raster.grid for s in (scene, other))
    outline = own.outline()
    return float(outline.intersection(others.outline(own.crs)).area / outline.area)
