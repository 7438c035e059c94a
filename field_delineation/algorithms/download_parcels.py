"""Download Parcels."""

from typing import Any

from qgis.core import (
    QgsProcessingOutputString,
    QgsProcessingParameterAuthConfig,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterExtent,
    QgsProcessingParameterString,
)

from .. import dependencies
from ..bridge import looks
from ..bridge.crs import qgis_crs
from ..bridge.feedback import NetworkFeedback
from ..bridge.pool import QtExecutor
from ..bridge.run import Run
from ..core.errors import InputError
from ..core.settings import BRP_URL
from ..core.text import tr
from .base import Algorithm, polygons_out


class DownloadParcels(Algorithm):
    packages = dependencies.GEOMETRY

    def displayName(self) -> str:
        return tr("Download Parcels")

    def shortHelpString(self) -> str:
        return tr(
            "Downloads the parcels of an area, with all their attributes, from the Dutch crop "
            "register (BRP) or from any OGC API Features collection. A register serves one year: "
            "the log says which, so that you can compare it with the season of your images."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        self.add(QgsProcessingParameterExtent("EXTENT", tr("Area")))
        self.add(QgsProcessingParameterString("URL", tr("Address of the collection"), BRP_URL))
        self.add(
            QgsProcessingParameterBoolean("ONLY_FIELDS", tr("Leave out ditches and hedges"), True),
            tr("The Dutch register's categories Sloot and Landschapselement."),
        )
        self.add(
            QgsProcessingParameterAuthConfig("AUTHCFG", tr("Sign-in"), optional=True),
            advanced=True,
        )
        self.add(polygons_out("OUTPUT", tr("Parcels")), look=looks.parcels)
        self.addOutput(QgsProcessingOutputString("YEAR", tr("Year of the parcels")))

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.network import connection
        from ..bridge.table import foreign_table
        from ..core.parcels import download_parcels

        extent, progress = run.extent("EXTENT"), NetworkFeedback(run.feedback)
        if extent is None:
            raise InputError(tr("The area is empty. Draw one with a width and a height."))
        url, only_fields = run.get("String", "URL"), run.get("Boolean", "ONLY_FIELDS")
        link = connection(run.get("String", "AUTHCFG"))
        with QtExecutor(1) as pool:
            parcels = download_parcels(
                extent, url, only_fields, link, executor=pool, progress=progress.part(0, 0.9)
            )
        table = foreign_table(parcels.geometries, qgis_crs(parcels.crs), parcels.columns)
        return {
            "OUTPUT": run.write("OUTPUT", table, progress.part(0.9, 1)),
            "YEAR": ", ".join(parcels.years),
        }
