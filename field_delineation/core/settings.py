"""The settings of each step, with their defaults and limits.

This imports nothing heavy, so that the plugin can show its dialogs while packages are missing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from math import inf

from .errors import InputError
from .text import tr


def _check(settings: object, **ranges: tuple[float, float]) -> None:
    for name, (low, high) in ranges.items():
        value = getattr(settings, name)
        if value is not None and not low <= value <= high:
            if high == inf:
                text = tr("{0} is {1:g}, but has to be {2:g} or more.")
            else:
                text = tr("{0} is {1:g}, but has to be from {2:g} to {3:g}.")
            raise InputError(text.format(name.upper(), value, low, high))


@dataclass(frozen=True)
class StackSettings:
    layers: str | Sequence[str] | None = None
    start: date | None = None
    end: date | None = None
    min_clear: float = 0.6
    cloud_margin: float = 20
    resolution: float | None = None
    crs: str | None = None
    scale: float | None = None
    offset: float | None = None
    fill_gaps: bool = False
    coregister: bool = True
    repeat_pixels: bool = False

    def __post_init__(self) -> None:
        _check(self, min_clear=(0, 1), cloud_margin=(0, 500), resolution=(0.01, 10_000))
        if self.start and self.end and self.start > self.end:
            raise InputError(
                tr("The start, {0}, is after the end, {1}. Swap them.").format(self.start, self.end)
            )


class Method(IntEnum):
    """Saved models hold these numbers."""

    NETWORK = 0
    FELZENSZWALB = 1
    SLIC = 2
    WATERSHED = 3


@dataclass(frozen=True)
class SegmentSettings:
    method: Method = Method.NETWORK
    detail: float = 0.5
    min_area: float = 0.25
    components: int = 4
    smoothing: float = 0
    scale: float | None = None
    """Felzenszwalb's own scale, in place of the one that `detail` gives."""

    def __post_init__(self) -> None:
        _check(self, method=(0, 3), detail=(0, 1), min_area=(0, inf), components=(1, 20))
        _check(self, smoothing=(0, 100), scale=(0.01, inf))


MERGE_THRESHOLD = 0.05


@dataclass(frozen=True)
class FilterSettings:
    """Hectares, metres and shares. Zero switches a test off."""

    min_area: float = 0.1
    max_area: float = 0
    min_width: float = 8
    min_compactness: float = 0.05
    min_confidence: float = 0

    def __post_init__(self) -> None:
        _check(self, min_area=(0, inf), max_area=(0, inf), min_width=(0, inf))
        _check(self, min_compactness=(0, 1), min_confidence=(0, 1))
        if 0 < self.max_area < self.min_area:
            raise InputError(tr("MAX_AREA is under MIN_AREA, so no field could pass."))


@dataclass(frozen=True)
class ValidationSettings:
    min_area: float = 0.5
    share_min_area: float = 2
    match: float = 0.8
    span: float = 0.2

    def __post_init__(self) -> None:
        _check(self, min_area=(0, inf), share_min_area=(0, inf), match=(0, 1), span=(0, 1))


@dataclass(frozen=True)
class TuneSettings:
    method: Method = Method.NETWORK
    min_area: float = SegmentSettings.min_area
    span_penalty: float = 0
    """The panoptic quality that is given up to be rid of all spanning."""

    def __post_init__(self) -> None:
        _check(self, method=(0, 3), min_area=(0, inf), span_penalty=(0, inf))


class Provider(IntEnum):
    """Whose rules for signing and for the offset apply. Saved models hold these numbers."""

    EARTH_SEARCH = 0
    PLANETARY_COMPUTER = 1
    DATA_SPACE = 2


_ADDRESSES = {
    Provider.EARTH_SEARCH: "https://earth-search.aws.element84.com/v1",
    Provider.PLANETARY_COMPUTER: "https://planetarycomputer.microsoft.com/api/stac/v1",
    Provider.DATA_SPACE: "https://stac.dataspace.copernicus.eu/v1",
}
BRP_URL = "https://api.pdok.nl/rvo/gewaspercelen/ogc/v1/collections/brpgewas/items?f=json"
CACHE_MB = 2000


@dataclass(frozen=True)
class Catalogue:
    provider: Provider = Provider.EARTH_SEARCH
    url: str | None = None
    """Any STAC API, in place of the provider's own."""
    collection: str | None = None
    max_cloud: float = 0.9
    """The share of a whole scene. The area itself is judged later."""

    def __post_init__(self) -> None:
        _check(self, provider=(0, 2), max_cloud=(0, 1))

    @property
    def address(self) -> str:
        return (self.url or _ADDRESSES[self.provider]).strip()

    @property
    def collections(self) -> list[str]:
        if self.collection:
            return [name.strip() for name in self.collection.split(",")]
        # Each of Earth Search's two lacks scenes that the other has.
        return ["sentinel-2-c1-l2a"] * (self.provider == Provider.EARTH_SEARCH) + ["sentinel-2-l2a"]

    @property
    def connections(self) -> int:
        return 4 if self.provider == Provider.DATA_SPACE else 16


class CropMethod(IntEnum):
    """Saved models hold these numbers."""

    AUTO = 0
    CEREALNET = 1
    FOREST = 2
    SVM = 3
    CNN = 4
    LSTM = 5


CROP_METHOD_NAMES = ("Auto", "CerealNet", "Random forest", "SVM", "CNN", "LSTM")


def crop_method_label(name: str) -> str:
    return {"Auto": tr("Auto"), "Random forest": tr("Random forest")}.get(name, name)


@dataclass(frozen=True)
class TrainSettings:
    method: CropMethod = CropMethod.AUTO
    sgd: bool = False
    lstm_layers: int = 1
    compare: bool = False
    """Also cross-validate all the other methods, for the report."""

    def __post_init__(self) -> None:
        _check(self, method=(0, 5), lstm_layers=(1, 2))
