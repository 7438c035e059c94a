"""Field Delineation: field boundaries from a season of Sentinel-2 images."""

import sys
from typing import Any


def classFactory(iface: Any) -> Any:  # noqa: N802
    """Create the plugin. QGIS is imported late, so that the core works without it."""
    if sys.version_info < (3, 10):  # noqa: UP036
        raise ImportError(
            "Field Delineation needs a QGIS with Python 3.10 or later, as conda-forge has."
        )
    from .plugin import Plugin

    return Plugin(iface)
