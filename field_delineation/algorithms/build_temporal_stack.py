"""Build Temporal Stack."""

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterAuthConfig,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDateTime,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFile,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterString,
)

from ..bridge import looks
from ..bridge.crs import crs_text
from ..bridge.feedback import NetworkFeedback
from ..bridge.pool import QtExecutor
from ..bridge.run import Run
from ..core.errors import InputError
from ..core.settings import CACHE_MB, Catalogue, Provider, StackSettings
from ..core.text import tr
from .base import Algorithm, number

if TYPE_CHECKING:
    from ..core.stack.finish import BuiltStack


class BuildTemporalStack(Algorithm):
    def displayName(self) -> str:
        return tr("Build Temporal Stack")

    def shortHelpString(self) -> str:
        return tr(
            "Puts a season of images on one grid, in one GeoTIFF with a band for each layer and "
            "date. Give an area and two days, and the images are fetched from a catalogue.\n"
            "Or give raster layers or a folder: SAFE products and their zips, one file per date, "
            "one per band and date, or one for all. Dates and bands are read from the files' "
            "metadata or names, as in 20250612_B04.tif.\n"
            "Clouds are removed where there is an SCL layer, cloudy dates are dropped, the files "
            "of one day are mosaicked, and the dates are moved into line. The log names each "
            "dropped date, and says how well the season is covered."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        self._add_sources()
        self._add_catalogue()
        self.add(
            QgsProcessingParameterString("LAYERS", tr("Layers"), optional=True),
            tr(
                "Bands and indices, such as 'B04, B08, NDRE', or the preset 'fields' or 'fields "
                "and cereals'. VV and VH add Sentinel-1. Left empty: all that the files offer, or "
                "from a catalogue 'fields'."
            ),
        )
        self.add(
            number("MIN_CLEAR", tr("Minimum clear share"), StackSettings.min_clear, high=1),
            tr("A date is dropped if less than this share of the area is clear."),
        )
        self.add(
            QgsProcessingParameterBoolean("FILL_GAPS", tr("Fill cloud gaps"), False),
            tr("Interpolates in time, for use in other tools. This plugin does not need it."),
        )
        self._add_advanced()
        self.add(QgsProcessingParameterRasterDestination("OUTPUT", tr("Stack")), look=looks.stack)
        self.addOutput(QgsProcessingOutputNumber("DATES_KEPT", tr("Dates kept")))
        self.addOutput(QgsProcessingOutputNumber("DATES_DROPPED", tr("Dates dropped")))

    def _add_sources(self) -> None:
        raster, folder = (
            Qgis.ProcessingSourceType.Raster,
            Qgis.ProcessingFileParameterBehavior.Folder,
        )
        day = Qgis.ProcessingDateTimeParameterDataType.Date
        self.add(QgsProcessingParameterMultipleLayers("INPUT", tr("Images"), raster, optional=True))
        self.add(
            QgsProcessingParameterFile("FOLDER", tr("Folder of images"), folder, optional=True),
            tr("Folders inside it are read too."),
        )
        self.add(QgsProcessingParameterExtent("EXTENT", tr("Area"), optional=True))
        self.add(QgsProcessingParameterDateTime("START", tr("First day"), day, optional=True))
        self.add(QgsProcessingParameterDateTime("END", tr("Last day"), day, optional=True))

    def _add_catalogue(self) -> None:
        names = ["Earth Search", "Planetary Computer", "Copernicus Data Space"]
        self.add(
            QgsProcessingParameterEnum("CATALOG", tr("Catalogue"), names, False, 0),
            tr("Used if no images are given. Only Copernicus Data Space needs an account."),
        )
        rare = [
            (QgsProcessingParameterAuthConfig("AUTHCFG", tr("Sign-in"), optional=True), ""),
            (
                QgsProcessingParameterString(
                    "CATALOG_URL", tr("Address of another STAC API"), optional=True
                ),
                tr("The catalogue chosen above still sets the rules for signing and offsets."),
            ),
            (QgsProcessingParameterString("COLLECTION", tr("Collection"), optional=True), ""),
            (
                number(
                    "MAX_CLOUD",
                    tr("Maximum cloud share of a scene"),
                    Catalogue.max_cloud,
                    high=1,
                ),
                tr("Cloudier scenes are not looked at. The others are judged over the area."),
            ),
            (
                number("CACHE_MB", tr("Download cache (MB)"), CACHE_MB, low=50),
                tr("Lets a stopped run resume, and a stack be widened, without fetching twice."),
            ),
        ]
        for parameter, hint in rare:
            self.add(parameter, hint, advanced=True)

    def _add_advanced(self) -> None:
        margin = number(
            "CLOUD_MARGIN", tr("Margin round clouds (m)"), StackSettings.cloud_margin, high=500
        )
        self.add(margin, advanced=True)
        self.add(
            QgsProcessingParameterBoolean("REPEAT_PIXELS", tr("Repeat 20 m pixels"), False),
            tr("Takes the nearest pixel, in place of interpolating."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterBoolean("COREGISTER", tr("Move dates into line"), True),
            tr("Removes shifts of up to three pixels between dates."),
            advanced=True,
        )
        self.add(
            number("RESOLUTION", tr("Pixel size (m)"), None),
            tr("Left empty: that of the finest layer."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterCrs("CRS", tr("CRS"), optional=True),
            tr("Left empty: that of the images if it is in true metres, else the UTM zone."),
            advanced=True,
        )
        units = tr("Value = stored number × scale + offset, in place of what the files say.")
        for name, label in (("SCALE", tr("Scale")), ("OFFSET", tr("Offset"))):
            parameter = number(name, label, None, low=None)
            parameter.setMetadata({"widget_wrapper": {"decimals": 8}})
            self.add(parameter, units, advanced=True)

    def execute(self, run: Run) -> dict[str, Any]:
        from ..core.stack.build import build_stack

        rasters, folder = run.rasters("INPUT"), run.get("File", "FOLDER")
        if rasters and folder:
            raise InputError(tr("Give either images or a folder of images, not both."))
        settings = StackSettings(
            layers=run.get("String", "LAYERS"),
            start=run.day("START"),
            end=run.day("END"),
            min_clear=run.number("MIN_CLEAR"),
            cloud_margin=run.number("CLOUD_MARGIN"),
            resolution=run.optional_number("RESOLUTION") or None,
            crs=crs_text(run.get("Crs", "CRS")),
            scale=run.optional_number("SCALE"),
            offset=run.optional_number("OFFSET"),
            repeat_pixels=run.get("Boolean", "REPEAT_PIXELS"),
            fill_gaps=run.get("Boolean", "FILL_GAPS"),
            coregister=run.get("Boolean", "COREGISTER"),
        )
        output, extent = run.get("OutputLayer", "OUTPUT"), run.extent("EXTENT")
        if rasters or folder:
            built = build_stack(rasters or folder, output, settings, extent, progress=run.progress)
        else:
            built = self._from_catalogue(run, output, settings)
        run.stack = output
        return {
            "OUTPUT": output,
            "DATES_KEPT": len(built.kept),
            "DATES_DROPPED": len(built.dropped),
        }

    def _from_catalogue(self, run: Run, output: str, settings: StackSettings) -> "BuiltStack":
        from ..bridge.network import connection
        from ..core.stack.fetch import fetch_stack

        provider, authcfg = Provider(run.get("Enum", "CATALOG")), run.get("String", "AUTHCFG")
        url, collection = run.get("String", "CATALOG_URL"), run.get("String", "COLLECTION")
        if provider == Provider.DATA_SPACE and not (authcfg or url):
            raise InputError(
                tr(
                    "Copernicus Data Space needs an account. Under Sign-in, add a Basic "
                    "configuration with your user name and password."
                )
            )
        catalogue = Catalogue(provider, url, collection, run.number("MAX_CLOUD"))
        link, progress = connection(authcfg, run.number("CACHE_MB")), NetworkFeedback(run.feedback)
        with QtExecutor(catalogue.connections) as pool:
            return fetch_stack(
                run.extent("EXTENT"),
                output,
                settings,
                catalogue,
                link,
                executor=pool,
                progress=progress,
            )
