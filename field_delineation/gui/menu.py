"""The plugin's menu. What it opens is loaded only then, to keep QGIS's start quick."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication, QgsProcessingModelAlgorithm
from qgis.gui import QgisInterface
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QMenu

from ..chains import Chain
from ..core.text import tr
from ..provider import Provider

if TYPE_CHECKING:
    from .review import ReviewPanel


class Menu:
    def __init__(self, iface: QgisInterface, provider: Provider) -> None:
        self.iface = iface
        self.panel: ReviewPanel | None = None
        self.menu = QMenu(tr("Field Delineation"), iface.mainWindow())
        self.menu.setIcon(provider.icon())
        chains = [algorithm for algorithm in provider.algorithms() if isinstance(algorithm, Chain)]
        for chain in chains:
            _add(self.menu, f"{chain.displayName()}…", partial(_run, chain.id()), chain.icon())
        copies = self.menu.addMenu(tr("Open a Chain in the Model Designer"))
        for chain in chains:
            _add(copies, chain.displayName(), partial(_open_copy, chain.id()), chain.icon())
        self.menu.addSeparator()
        self.review = _add(self.menu, tr("Review Fields"), self.open_review, provider.icon())
        _add(self.menu, tr("Check Packages…"), self.open_check, QIcon())
        if tr("en") != "en":
            self.menu.addAction(tr("Machine-translated")).setEnabled(False)
        iface.pluginMenu().addMenu(self.menu)
        iface.addToolBarIcon(self.review)

    def open_review(self) -> None:
        if self.panel is None:
            from .review import ReviewPanel

            self.panel = ReviewPanel(self.iface)
            self.iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.panel)
        self.panel.setUserVisible(True)

    def open_check(self) -> None:
        from .check import DependencyCheck

        dialog = DependencyCheck(self.iface.mainWindow())
        dialog.exec()
        sip.delete(dialog)

    def remove(self) -> None:
        if self.panel is not None:
            self.iface.removeDockWidget(self.panel)
            self.panel.dispose()
            sip.delete(self.panel)
        self.iface.removeToolBarIcon(self.review)
        self.iface.pluginMenu().removeAction(self.menu.menuAction())
        sip.delete(self.menu)


def _add(menu: QMenu, text: str, slot: Callable[[], None], icon: QIcon) -> Any:
    action = menu.addAction(icon, text)
    action.triggered.connect(lambda: slot())
    return action


def _run(algorithm: str) -> None:
    import processing

    processing.execAlgorithmDialog(algorithm)


def _open_copy(algorithm: str) -> None:
    """The copy has no file, so saving it asks for one and leaves the plugin's own alone."""
    from processing.modeler.ModelerDialog import ModelerDialog

    copy = QgsProcessingModelAlgorithm()
    copy.loadVariant(QgsApplication.processingRegistry().algorithmById(algorithm).toVariant())
    ModelerDialog.create(copy).show()
