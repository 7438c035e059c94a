"""The plugin's entry in the Processing toolbox."""

from pathlib import Path

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .algorithms.build_temporal_stack import BuildTemporalStack
from .algorithms.classify_cereals import ClassifyCereals
from .algorithms.download_parcels import DownloadParcels
from .algorithms.export_fiboa import ExportFiboa
from .algorithms.filter_fields import FilterFields
from .algorithms.merge_segments import MergeSegments
from .algorithms.segment_fields import SegmentFields
from .algorithms.train_cereal_model import TrainCerealModel
from .algorithms.tune_segmentation import TuneSegmentation
from .algorithms.validate_against_parcels import ValidateAgainstParcels
from .chains import FILES, Chain
from .core.text import tr

ALGORITHMS = (
    BuildTemporalStack,
    SegmentFields,
    MergeSegments,
    FilterFields,
    ValidateAgainstParcels,
    TuneSegmentation,
    DownloadParcels,
    TrainCerealModel,
    ClassifyCereals,
    ExportFiboa,
)


class Provider(QgsProcessingProvider):
    def __init__(self) -> None:
        super().__init__()
        self._with_chains = False

    def add_chains(self) -> None:
        """A model finds its steps only once their provider is registered."""
        self._with_chains = True
        self.refreshAlgorithms()

    def id(self) -> str:
        return "field_delineation"

    def name(self) -> str:
        return tr("Field Delineation")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(Path(__file__).parent / "assets" / "icon.svg")

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
        for path in FILES if self._with_chains else ():
            self.addAlgorithm(Chain(path))
