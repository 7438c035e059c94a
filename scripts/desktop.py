"""Runs Python in the real QGIS window, with the built zip in a fresh profile."""

import os
import subprocess
from pathlib import Path

from qgis.core import Qgis

from .headless import QgisProcess
from .package import ROOT

NEEDS_DISPLAY = Qgis.versionInt() < 34400
"""Off the screen, QGIS 3.40 crashes at its start, on a clipboard that is not there."""
# A fresh QGIS would ask its makers for news and for plugins.
_OFFLINE: dict[str, object] = {
    "app/news-feed/items/httpsfeedqgisorg/disabled": True,
    "core/NewsFeed/httpsfeedqgisorg/disabled": True,
    "plugins/automatically-check-for-updates": False,
}
_START = """
import faulthandler, os, sys, traceback
from qgis.PyQt.QtCore import QTimer

def start():
    sys.path[:0] = [os.path.dirname(sys.modules["field_delineation"].__path__[0]), {root!r}]
    sys.stdout = sys.stderr = open({log!r}, "w", encoding="utf-8", buffering=1)
    # An unforeseen dialog would wait for ever. This says where.
    faulthandler.dump_traceback_later({patience}, file=sys.stdout, exit=True)
    faulthandler.enable(sys.stdout)
    try:
        import {module}
        status = {module}.{call}
    except BaseException:
        traceback.print_exc()
        status = 1
    os._exit(int(status or 0))

QTimer.singleShot(200, start)
"""


def run_in_desktop(
    folder: Path, module: str, call: str, language: str = "en", patience: int = 400
) -> tuple[int, str]:
    """Call a module's function once QGIS is up. Return what it returns, and what was printed."""
    installed, log, script = QgisProcess(folder), folder / "desktop.log", folder / "start.py"
    installed.configure(_OFFLINE)
    script.write_text(
        _START.format(root=str(ROOT), log=str(log), patience=patience, module=module, call=call),
        "utf-8",
    )
    options = ["--noversioncheck", "--nologo", "--lang", language, "--code", str(script)]
    screen = {"QT_QPA_PLATFORM": os.environ.get("QT_QPA_PLATFORM", "xcb")}
    # QGIS insists on this name even where it draws off the screen.
    screen["DISPLAY"] = os.environ.get("DISPLAY", "none")
    launcher = []
    if NEEDS_DISPLAY and screen["QT_QPA_PLATFORM"] == "offscreen":
        launcher, screen = (
            ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24"],
            {"QT_QPA_PLATFORM": "xcb"},
        )
    done = subprocess.run(
        [*launcher, "qgis", *options],
        env=installed.environment | screen,
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=patience + 60,
        check=False,
    )
    return done.returncode, (log.read_text("utf-8") if log.exists() else "") + done.stderr[-2000:]
