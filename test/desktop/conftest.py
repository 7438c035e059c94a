import sys
import time
import traceback

import pytest
from qgis import utils
from qgis.core import QgsProject
from qgis.PyQt.QtTest import QTest


@pytest.fixture(autouse=True)
def iface():
    """An empty project. An error in a slot fails the test, where QGIS would only show it."""
    errors, hook = [], sys.excepthook
    sys.excepthook = lambda kind, error, trace: errors.append(error)
    utils.iface.mainWindow().activateWindow()
    yield utils.iface
    for layer in QgsProject.instance().mapLayers().values():
        if layer.isEditable():
            layer.rollBack()
    QgsProject.instance().clear()
    QTest.qWait(20)
    sys.excepthook = hook
    for error in errors:
        raise error


def wait_for(condition):
    end = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < end, what_each_thread_does()
        QTest.qWait(20)


def what_each_thread_does():
    frames = sys._current_frames().values()
    return "\n".join("".join(traceback.format_stack(frame, 12)) for frame in frames)
