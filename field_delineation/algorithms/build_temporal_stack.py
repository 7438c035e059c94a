"""Build Temporal Stack."""

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDateTime,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFile,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterString,
)

from ..bridge.crs import crs_text
from ..bridge.run import Run
from ..core.errors import InputError
from ..core.settings import StackSettings
from .base import Algorithm, number

if TYPE_CHECKING:
    from ..core.stack.area import Extent


class BuildTemporalStack(Algorithm):
    def displayName(self) -> str:
        return self.tr("Build Temporal Stack")

    def shortHelpString(self) -> str:
        return self.tr(
            "Puts a season of images on one grid, in one GeoTIFF with a band for each layer and "
            "date. Give raster layers or a folder: one file per date, one per band and date, or "
            "one file for all. Dates and bands are read from the files' metadata or names, as in "
            "20250612_B04.tif.\n"
            "Clouds are removed where there is an SCL layer, cloudy dates are dropped, the files "
            "of one day are mosaicked, and the dates are moved into line. The log names each "
            "dropped date, and says how well the season is covered."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        self._add_sources()
        self.add(
            QgsProcessingParameterString("LAYERS", self.tr("Layers"), optional=True),
            self.tr(
                "Bands and indices, such as 'B04, B08, NDRE', or the preset 'fields' or 'fields "
                "and cereals'. Left empty: all that the files offer."
            ),
        )
        self.add(
            number("MIN_CLEAR", self.tr("Minimum clear share"), StackSettings.min_clear, high=1),
            self.tr("A date is dropped if less than this share of the area is clear."),
        )
        self.add(
            QgsProcessingParameterBoolean("FILL_GAPS", self.tr("Fill cloud gaps"), False),
            self.tr("Interpolates in time, for use in other tools. This plugin does not need it."),
        )
        self._add_advanced()
        self.add(QgsProcessingParameterRasterDestination("OUTPUT", self.tr("Stack")))
        self.addOutput(QgsProcessingOutputNumber("DATES_KEPT", self.tr("Dates kept")))
        self.addOutput(QgsProcessingOutputNumber("DATES_DROPPED", self.tr("Dates dropped")))

    def _add_sources(self) -> None:
        raster, folder = (
            Qgis.ProcessingSourceType.Raster,
            Qgis.ProcessingFileParameterBehavior.Folder,
        )
        day = Qgis.ProcessingDateTimeParameterDataType.Date
        self.add(
            QgsProcessingParameterMultipleLayers("INPUT", self.tr("Images"), raster, optional=True)
        )
        self.add(
            QgsProcessingParameterFile(
                "FOLDER", self.tr("Folder of images"), folder, optional=True
            ),
            self.tr("Folders inside it are read too."),
        )
        self.add(QgsProcessingParameterExtent("EXTENT", self.tr("Area"), optional=True))
        self.add(QgsProcessingParameterDateTime("START", self.tr("First day"), day, optional=True))
        self.add(QgsProcessingParameterDateTime("END", self.tr("Last day"), day, optional=True))

    def _add_advanced(self) -> None:
        self.add(
            QgsProcessingParameterBoolean("COREGISTER", self.tr("Move dates into line"), True),
            self.tr("Removes shifts of up to three pixels between dates."),
            advanced=True,
        )
        self.add(
            number("RESOLUTION", self.tr("Pixel size (m)"), None),
            self.tr("Left empty: that of the finest layer."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterCrs("CRS", self.tr("CRS"), optional=True),
            self.tr("Left empty: that of the images if it is in true metres, else the UTM zone."),
            advanced=True,
        )
        units = self.tr("Value = stored number × scale + offset, in place of what the files say.")
        for name, label in (("SCALE", self.tr("Scale")), ("OFFSET", self.tr("Offset"))):
            parameter = number(name, label, None, low=None)
            parameter.setMetadata({"widget_wrapper": {"decimals": 8}})
            self.add(parameter, units, advanced=True)

    def execute(self, run: Run) -> dict[str, Any]:
        from ..core.stack.build import build_stack

        rasters, folder = run.rasters("INPUT"), run.get("File", "FOLDER")
        if bool(rasters) == bool(folder):
            raise InputError(self.tr("Give either images or a folder of images."))
        settings = StackSettings(
            layers=run.get("String", "LAYERS"),
            start=run.day("START"),
            end=run.day("END"),
            min_clear=run.number("MIN_CLEAR"),
            resolution=run.optional_number("RESOLUTION") or None,
            crs=crs_text(run.get("Crs", "CRS")),
            scale=run.optional_number("SCALE"),
            offset=run.optional_number("OFFSET"),
            fill_gaps=run.get("Boolean", "FILL_GAPS"),
            coregister=run.get("Boolean", "COREGISTER"),
        )
        output = run.get("OutputLayer", "OUTPUT")
        built = build_stack(
            rasters or folder, output, settings, _extent(run), progress=run.progress
        )
        return {
            "OUTPUT": output,
            "DATES_KEPT": len(built.kept),
            "DATES_DROPPED": len(built.dropped),
        }


def _extent(run: Run) -> "Extent | None":
    from ..core.stack.area import Extent

    box = run.get("Extent", "EXTENT")
    if box.isNull():
        return None
    crs = crs_text(run.get("ExtentCrs", "EXTENT"))
    return Extent(box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum(), crs)
