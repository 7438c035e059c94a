"""Loading, unloading and loading again, and the dependency check."""

import sys
import threading

from qgis import utils
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QTimer
from qgis.PyQt.QtWidgets import (
    QApplication,
    QDockWidget,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QTreeWidget,
)

from ..helpers import box, memory_layer, process
from .conftest import wait_for

NAME = "field_delineation"


def traces(iface):
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    window = iface.mainWindow()
    return {
        "provider": bool(QgsApplication.processingRegistry().providerById(NAME)),
        "menus": sum(menu.title() == "Field Delineation" for menu in window.findChildren(QMenu)),
        "buttons": sum(a.text() == "Review Fields" for a in iface.pluginToolBar().actions()),
        "panels": len(window.findChildren(QDockWidget, "FieldDelineationReview")),
    }


def test_the_plugin_came_from_the_zip():
    assert "profiles" in sys.modules[NAME].__file__


def test_unloading_leaves_nothing_and_loading_again_works(iface):
    for _ in range(2):
        utils.plugins[NAME].menu.open_review()
        layer = memory_layer((box(0, 0, 90, 90).wkt, "a"))
        assert process("filterfields", INPUT=layer, OUTPUT="memory:")["OUTPUT"].featureCount() == 1
        assert set(traces(iface).values()) == {1}
        assert utils.unloadPlugin(NAME)
        assert set(traces(iface).values()) == {0}
        assert not [module for module in sys.modules if module.startswith(NAME)]
        wait_for(lambda: not any("ThreadPool" in thread.name for thread in threading.enumerate()))
        assert utils.loadPlugin(NAME)
        assert utils.startPlugin(NAME)


def test_the_check_shows_what_is_present_missing_and_broken(monkeypatch, tmp_path):
    packages, seen = sys.modules[f"{NAME}.dependencies"].PACKAGES, {}
    (tmp_path / "cracked.py").write_text("raise ImportError('_ARRAY_API not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(packages, "cracked", ("cracked", "1.0"))
    monkeypatch.setitem(packages, "not_there", ("not-there", "2.0"))

    def look():
        dialog = QApplication.activeModalWidget()
        table = dialog.findChild(QTreeWidget)
        rows = map(table.topLevelItem, range(table.topLevelItemCount()))
        seen.update({row.text(0): row.text(2) for row in rows})
        dialog.findChild(QPushButton).click()
        seen["command"] = dialog.findChild(QPlainTextEdit).toPlainText()
        dialog.reject()

    QTimer.singleShot(0, look)
    utils.plugins[NAME].menu.open_check()
    assert [seen[name][2:] for name in ("numpy", "cracked", "not-there")] == [
        "present",
        "broken",
        "missing",
    ]
    assert '"not-there>=2.0" "numpy==' in seen["command"] == QApplication.clipboard().text()
