"""Reads dates and layers from file names, band descriptions and tags."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta

from ..bands import ORDER, SCL
from ..errors import InputError
from ..text import tr

_YEAR = r"((?:19[789]|20\d)\d)"
_YEAR_FIRST = re.compile(rf"(?<!\d){_YEAR}([-_./]?)(\d\d)\2(\d\d)(?=\d{{4}}(?:\d\d)?(?!\d)|\D|$)")
_UNPADDED = re.compile(rf"(?<!\d){_YEAR}([-./])(\d\d?)\2(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(rf"(?<![\dBb])(\d\d?)([-_.])(\d\d?)\2{_YEAR}(?!\d)")
_DATE_TAGS = (
    "ACQUISITION_DATE",
    "ACQUISITIONDATETIME",
    "DATE_ACQUIRED",
    "SENSING_TIME",
    "SENSING_DATE",
    "PRODUCT_START_TIME",
    "DATETIME",
    "DATE",
    "TIME",
)
_ALIASES = {
    "COASTAL": "B01",
    "BLUE": "B02",
    "GREEN": "B03",
    "RED": "B04",
    "REDEDGE": "B05",
    "REDEDGE1": "B05",
    "REDEDGE2": "B06",
    "REDEDGE3": "B07",
    "NIR": "B08",
    "NIR08": "B8A",
    "B08A": "B8A",
    "NIR09": "B09",
    "SWIR1": "B11",
    "SWIR16": "B11",
    "SWIR2": "B12",
    "SWIR22": "B12",
    **{f"B{number}": f"B0{number}" for number in range(1, 10)},
    **{name: name for name in (*ORDER, SCL)},
}
BROWSER_EXPORT = re.compile(
    r"[-\d]{10}[-_ ]\d\d\W?_?\d\d[-_ ]+([-\d]{10})[-_ ]\d\d\W?_?\d\d.*Sentinel-2"
)
"""Copernicus Browser names a file for a span of time, and fills it with the latest image."""
_SECONDS = {"days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1, "milliseconds": 1e-3}
_SECONDS |= {"microseconds": 1e-6, "nanoseconds": 1e-9}
_ORIGIN = re.compile(r"(\d+)-(\d+)-(\d+)(?:[ T](\d+):(\d+))?")
_RESOLUTION = re.compile(r"R?\d\d?M")


def find_date(text: str, source: str) -> date | None:
    """Return the first date in a text. `source` names the file, should the date read two ways.

    >>> find_date("T31UES_20250612T105021_B04", "")
    datetime.date(2025, 6, 12)
    """
    if span := BROWSER_EXPORT.match(text):
        text = span[1]
    for match in (*_YEAR_FIRST.finditer(text), *_UNPADDED.finditer(text)):
        if day := _date(match[1], match[3], match[4]):
            return day
    for match in _YEAR_LAST.finditer(text):
        first, _, second, year = match.groups()
        readings = {day for day in (_date(year, first, second), _date(year, second, first)) if day}
        if len(readings) > 1:
            raise InputError(
                tr(
                    "The date {0} of {1} can be {2} or {3}. Rename it with the year first, as in "
                    "2025-06-12."
                ).format(match[0], source, min(readings), max(readings))
            )
        if readings:
            return readings.pop()
    return None


def _date(year: str, month: str, day: str) -> date | None:
    try:
        return date(int(year), int(month), int(day))
    except ValueError:
        return None


def date_in_tags(tags: Mapping[str, str], source: str) -> date | None:
    """Return the date of acquisition. TIFF's own date says when the file was written."""
    by_name = {name.upper(): value for name, value in tags.items()}
    days = (find_date(by_name.get(name, ""), source) for name in _DATE_TAGS)
    return next(filter(None, days), None)


def date_on_axis(band_tags: Mapping[str, str], file_tags: Mapping[str, str]) -> date | None:
    """Return the date of a band that is one step along a NetCDF file's time axis."""
    for name, value in band_tags.items():
        axis = name.removeprefix("NETCDF_DIM_")
        unit, _, origin = file_tags.get(f"{axis}#units", "").partition(" since ")
        if axis != name and unit in _SECONDS and (start := _ORIGIN.match(origin)):
            zero = datetime(*(int(number or 0) for number in start.groups()))  # type: ignore[arg-type]
            return (zero + timedelta(seconds=float(value) * _SECONDS[unit])).date()
    return None


def _words(text: str) -> list[str]:
    text = re.sub(r"RED[-_ ]?EDGE(?:[-_ ]?([123])(?!\d))?", r"REDEDGE\1", text.upper())
    text = re.sub(r"(?<![A-Z])BAND[-_ ]?(8A)", r"B\1", text)
    # Names such as NDVI20250612 have no separator.
    return re.findall(r"[^\W_]+", re.sub(rf"{_YEAR}\d{{4}}(?!\d)", r" \g<0> ", text))


def find_layers(text: str) -> list[str]:
    """Return the layers that a text names, in its order.

    >>> find_layers("2025-06-12_b4_NIR")
    ['B04', 'B08']
    """
    return list(dict.fromkeys(_ALIASES[word] for word in _words(text) if word in _ALIASES))


def without_date(text: str) -> str:
    return re.sub(r"\W+", "_", _YEAR_FIRST.sub("", text)).strip("_")


def scene_name(text: str) -> str:
    """Return what the files of one scene have in common: their names less band and resolution."""
    return "_".join(w for w in _words(text) if w not in _ALIASES and not _RESOLUTION.fullmatch(w))
