"""A QGIS without a window, in this process, with the plugin loaded from the checkout."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from qgis.core import QgsApplication

from field_delineation import classFactory


def start_qgis(profile: str, widgets: bool = False) -> QgsApplication:
    """Start QGIS in a profile folder, with the Processing framework within reach."""
    # Otherwise the settings, the logins and the cache would be those of the user's own QGIS.
    os.environ["QGIS_CUSTOM_CONFIG_PATH"] = os.environ["QGIS_AUTH_DB_DIR_PATH"] = profile
    application = QgsApplication([], widgets, profile)
    application.initQgis()
    sys.path.append(str(Path(application.pkgDataPath()) / "python" / "plugins"))
    return application


@contextmanager
def running_qgis() -> Iterator[Callable[..., object]]:
    """Yield a function that runs one of our algorithms, in a QGIS with a profile of its own."""
    with tempfile.TemporaryDirectory() as profile:
        application = start_qgis(profile)
        import processing

        plugin = classFactory(None)
        plugin.initProcessing()
        yield lambda algorithm, **inputs: processing.run(
            f"field_delineation:{algorithm}", {name: str(value) for name, value in inputs.items()}
        )
        plugin.unload()
        application.exitQgis()
