"""Field Delineation: field boundaries from a season of Sentinel-2 images."""

from typing import Any


def classFactory(iface: Any) -> Any:  # noqa: N802
    """Create the plugin. QGIS is imported late, so that the core works without it."""
    from .plugin import Plugin

    return Plugin()
