"""Export to fiboa."""

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingParameterFileDestination, QgsProcessingParameterString

from .. import dependencies
from ..bridge.run import Run
from ..core.errors import InputError
from ..core.text import tr
from .base import Algorithm, polygons_in


class ExportFiboa(Algorithm):
    packages = dependencies.GEOMETRY

    def displayName(self) -> str:
        return tr("Export to fiboa")

    def shortHelpString(self) -> str:
        return tr(
            "Writes fields in fiboa 0.3.0, the open format for exchanging field boundaries: as "
            "GeoJSON, or as GeoParquet if this QGIS can write it.\n"
            "Fields that were rejected in review are left out. The confidence and the crop go "
            "along; your own columns do not."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        self.add(polygons_in("INPUT", tr("Fields")))
        self.add(
            QgsProcessingParameterString("COLLECTION", tr("Name of the collection"), optional=True),
            tr("Left empty: that of the output file."),
        )
        formats = "GeoJSON (*.geojson *.json);;GeoParquet (*.parquet)"
        self.add(QgsProcessingParameterFileDestination("OUTPUT", tr("fiboa file"), formats))

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.geoparquet import write_geoparquet
        from ..core.fiboa import COLUMNS, Collection, write_geojson

        path = Path(run.get("FileOutput", "OUTPUT"))
        writers = {".geojson": write_geojson, ".json": write_geojson, ".parquet": write_geoparquet}
        if path.suffix.lower() not in writers:
            raise InputError(tr("Give {0} a name that ends in .geojson or .parquet.").format(path))
        layer = run.polygons("INPUT", run.progress.part(0, 0.3))
        name = run.get("String", "COLLECTION") or path.stem
        collection = Collection(name, layer.polygons, layer.ours(COLUMNS))
        count = writers[path.suffix.lower()](collection, path, run.progress.part(0.3, 1))
        run.progress.info(tr("Exported {0:,} fields").format(count))
        return {"OUTPUT": str(path)}
