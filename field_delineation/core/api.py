"""The core's public names.

>>> from field_delineation.core.api import build_stack, segment_fields
"""

from .errors import CancelledError, InputError
from .fiboa import export_fiboa
from .fields import Fields
from .net.connection import Connection
from .net.signing import Login
from .parcels import download_parcels
from .polygons import Polygons
from .progress import Progress
from .segment.delineate import segment_fields, stream_fields
from .segment.merge import merge_segments
from .segment.sieve import reasons_to_reject
from .settings import (
    Catalogue,
    FilterSettings,
    Method,
    Provider,
    SegmentSettings,
    StackSettings,
    TuneSettings,
    ValidationSettings,
)
from .stack.area import Extent
from .stack.build import build_stack
from .stack.fetch import fetch_stack
from .stack.file import open_stack
from .tune.choose import tune
from .validate.report import write_report
from .validate.score import validate

__all__ = [
    "CancelledError",
    "Catalogue",
    "Connection",
    "Extent",
    "Fields",
    "FilterSettings",
    "InputError",
    "Login",
    "Method",
    "Polygons",
    "Progress",
    "Provider",
    "SegmentSettings",
    "StackSettings",
    "TuneSettings",
    "ValidationSettings",
    "build_stack",
    "download_parcels",
    "export_fiboa",
    "fetch_stack",
    "merge_segments",
    "open_stack",
    "reasons_to_reject",
    "segment_fields",
    "stream_fields",
    "tune",
    "validate",
    "write_report",
]
