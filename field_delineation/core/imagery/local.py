"""Finds the scenes in files on disk."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from ..bands import SCL
from ..errors import InputError
from ..raster import Raster, open_raster
from ..work import Work
from .describe import describe
from .names import scene_name
from .scenes import Asset, Scene
from .units import Units, units_of

STACK_TAG = "FIELD_DELINEATION_FORMAT"
_SUFFIXES = {".tif", ".tiff", ".jp2", ".vrt", ".img", ".nc"}
_SIDE_FILE = re.compile(
    r"(^|[\W_])(tci|pvi|ql|quick-?_?look|preview|thumb(nail)?|browse|aot|wvp|msk)($|[\W_])", re.I
)


def files_in(folder: str | Path) -> list[Path]:
    """Return the images in a folder and below it, without quick-looks and side files."""
    folder = Path(folder)
    if not folder.is_dir():
        raise InputError(f"The folder {folder} does not exist.")
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in _SUFFIXES
        and not _SIDE_FILE.search(path.stem)
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if not paths:
        raise InputError(f"There are no images ({', '.join(sorted(_SUFFIXES))}) in {folder}.")
    return paths


def rasters_in(folder: str | Path, work: Work) -> list[Raster]:
    rasters = list(work.map(open_raster, files_in(folder)))
    # What an earlier run saved among the images is not one of them.
    return [raster for raster in rasters if STACK_TAG not in raster.tags] or rasters


def find_scenes(rasters: Sequence[Raster], units: Units | None, work: Work) -> list[Scene]:
    """Sort the rasters' bands into scenes. `units` overrides what the files say."""
    ordered = sorted({r.path: r for r in rasters}.values(), key=lambda r: (r.name, r.path))
    named: dict[tuple[date, str], Scene] = {}
    for raster, bands in zip(ordered, work.map(_assets, ordered), strict=True):
        for day, layer, asset in bands:
            key = day, scene_name(raster.path)
            scene = named.setdefault(key, Scene(Path(raster.path).stem, day, {}))
            rival = scene.assets.get(layer)
            if rival is None or _pixel_area(asset) < _pixel_area(rival):
                chosen = replace(asset, units=units) if units and layer != SCL else asset
                named[key] = replace(scene, assets={**scene.assets, layer: chosen})
    return _united(named.values())


def _assets(raster: Raster) -> list[tuple[date, str, Asset]]:
    found = []
    for position, band in describe(raster).items():
        if band.day is None:
            raise InputError(
                f"{raster.path} has no date in its name, bands or tags. Put the date in its name "
                "(as 20250612 or 2025-06-12), or leave it out. Segment Fields also takes a single "
                "image as it is."
            )
        asset = Asset(raster, position, units_of(raster, position, band.layer))
        found.append((band.day, band.layer, asset))
    return found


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
