"""What QGIS loads."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale, QTranslator

from .core.text import CONTEXT, translate_with
from .core.work import stop_threads
from .provider import Provider

if TYPE_CHECKING:
    from .gui.menu import Menu


class Plugin:
    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.provider: Provider | None = None
        self.menu: Menu | None = None

    def initProcessing(self) -> None:
        if self.provider is None:
            _choose_language()
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)
            self.provider.add_chains()

    def initGui(self) -> None:
        self.initProcessing()
        if self.iface is not None and self.provider is not None:
            from .gui.menu import Menu

            self.menu = Menu(self.iface, self.provider)

    def unload(self) -> None:
        if self.menu is not None:
            self.menu.remove()
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
        self.menu = self.provider = None
        translate_with(str)
        stop_threads()
        # QGIS unloads the modules that it has seen imported by name, and misses their packages.
        for name in [name for name in sys.modules if name.startswith(f"{__package__}.")]:
            __import__(name, fromlist=["__name__"])


def _choose_language() -> None:
    # The window's language may come from `--lang`; qgis_process has only the settings.
    locale = QgsApplication.instance().translation() or QgsApplication.locale()
    catalogue, language = QTranslator(), QLocale(locale).name().split("_")[0]
    if catalogue.load(str(Path(__file__).parent / "i18n" / f"{language}.qm")):
        translate_with(lambda text: catalogue.translate(CONTEXT, text.encode()) or text)
