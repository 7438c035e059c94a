"""Works out which layer and date each band of a raster is."""

from dataclasses import replace
from pathlib import Path

from ..bands import INDEX_BANDS, Band
from ..raster import Raster, RasterBand
from .names import BROWSER_EXPORT, date_in_tags, date_on_axis, find_date, find_layers, without_date

_COLOURS = {"red": "B04", "green": "B03", "blue": "B02"}
_NAME_TAGS = ("BANDNAME", "BAND_NAME", "long_name", "name", "NETCDF_VARNAME")
_NOT_IMAGERY = {
    "AOT",
    "WVP",
    "QA10",
    "QA20",
    "QA60",
    "DATAMASK",
    "CLM",
    "CLP",
    "CLD",
    "SNW",
    "MSK",
    "TCI",
}


def with_data_mask(raster: Raster) -> Raster:
    """Copernicus Browser adds its data mask as a second band, without saying so."""
    masked = BROWSER_EXPORT.match(raster.name) and len(raster.bands) == 2
    return replace(raster, mask_band=1) if masked else raster


def describe(raster: Raster) -> dict[int, Band]:
    """Return the bands that hold imagery, by position.

    What a band says of itself comes first, then the file's name, its tags and its folders.
    """
    path = Path(raster.path)
    imagery = {
        i: band
        for i, band in enumerate(raster.bands)
        if i != raster.mask_band and _is_imagery(band)
    }
    days = [
        find_date(band.description, raster.name)
        or date_in_tags(band.tags, raster.name)
        or date_on_axis(band.tags, raster.tags)
        for band in imagery.values()
    ]
    if not all(days):
        of_file = (
            find_date(path.stem, raster.name)
            or date_in_tags(raster.tags, raster.name)
            or find_date(path.parent.name, str(path.parent))
            or find_date("/".join(filter(str.isdigit, path.parts[-4:-1])), str(path.parent))
        )
        days = [day or of_file for day in days]
    in_name = find_layers(path.stem)
    if not in_name and path.parent.name.upper() in INDEX_BANDS:
        in_name = find_layers(path.parent.name)
    bands = {}
    for k, ((position, band), day) in enumerate(zip(imagery.items(), days, strict=True)):
        # The name's layers are those of each date, in order, if there are as many.
        rank, count = days[:k].count(day), days.count(day)
        by_name = None
        if len(in_name) == count:
            by_name = in_name[rank]
        elif in_name and (count == 1 or (in_name[-1] in INDEX_BANDS and not day)):
            by_name = next((name for name in in_name if name in INDEX_BANDS), in_name[-1])
        layer = _own_layer(band) or by_name or _COLOURS.get(band.colour)
        bands[position] = Band(layer or without_date(band.description) or f"band{rank + 1}", day)
    return bands


def _own_layer(band: RasterBand) -> str | None:
    texts = [band.description, *(band.tags.get(tag, "") for tag in _NAME_TAGS)]
    return next((layers[0] for text in texts if (layers := find_layers(text))), None)


def _is_imagery(band: RasterBand) -> bool:
    return not _NOT_IMAGERY.intersection(band.description.upper().split("_"))
