"""Times, in the real QGIS window, the plugin's start and the review panel on 100,000 fields."""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import shapely
from qgis import utils
from qgis.PyQt.QtWidgets import QApplication

from scripts.desktop import run_in_desktop
from scripts.vectors import write_layer

_FIELDS = 100_000


def measure() -> None:
    print("The plugin's start:", utils.plugin_times["field_delineation"])
    utils.iface.addVectorLayer("fields.gpkg", "", "ogr")
    utils.iface.mapCanvas().waitWhileRendering()
    start = time.perf_counter()
    menu = utils.plugins["field_delineation"].menu
    menu.open_review()
    QApplication.processEvents()
    print(f"The panel opens in {time.perf_counter() - start:.2f} s:", menu.panel.form.place.text())
    start = time.perf_counter()
    for _ in range(20):
        menu.panel.form.buttons["accept"].click()
    print(f"A decision takes {(time.perf_counter() - start) / 20:.3f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        x, y = np.array(np.divmod(np.arange(_FIELDS), 316)) * 100 + np.array([[6e5], [58e5]])
        sure = np.random.default_rng(0).random(_FIELDS).tolist()
        columns = {"field_id": list(range(_FIELDS)), "confidence": sure, "compactness": sure}
        write_layer(
            Path(folder) / "fields.gpkg",
            shapely.box(x, y, x + 100, y + 100),
            "EPSG:32631",
            **columns,
        )
        status, log = run_in_desktop(Path(folder), "benchmarks.desktop", "measure()")
    print(log if status else "\n".join(log.splitlines()[:3]))
    sys.exit(status)
