"""Filter Fields."""

from typing import Any

from .. import dependencies
from ..bridge import looks
from ..bridge.columns import ACCEPTED, REJECTED
from ..bridge.run import Run
from ..core.settings import FilterSettings
from ..core.text import tr
from .base import Algorithm, number, polygons_in, polygons_out


class FilterFields(Algorithm):
    packages = dependencies.GEOMETRY

    def displayName(self) -> str:
        return tr("Filter Fields")

    def shortHelpString(self) -> str:
        return tr(
            "Removes slivers, ribbons and sprawling shapes. Outlines traced from pixels are "
            "straightened before they are measured, and sizes are true in any CRS. Each rejected "
            "polygon says why. The defaults keep real narrow strips; 0 switches a test off."
        )

    def initAlgorithm(self, config: dict | None = None) -> None:
        defaults = FilterSettings()
        self.add(polygons_in("INPUT", tr("Fields")))
        self.add(number("MIN_AREA", tr("Minimum area (ha)"), defaults.min_area))
        self.add(number("MAX_AREA", tr("Maximum area (ha; 0 for none)"), defaults.max_area))
        self.add(
            number("MIN_WIDTH", tr("Minimum width (m)"), defaults.min_width),
            tr("The short side of the rectangle with the same area and perimeter."),
        )
        self.add(
            number("MIN_COMPACTNESS", tr("Minimum compactness"), defaults.min_compactness, high=1),
            tr("1 for a disc, 0.79 for a square, 0.14 for a strip 20 times as long as wide."),
        )
        self.add(
            number("MIN_CONFIDENCE", tr("Minimum confidence"), defaults.min_confidence, high=1),
            tr("A field without a confidence passes."),
        )
        self.add(polygons_out("OUTPUT", tr("Kept fields")), look=looks.fields)
        self.add(
            polygons_out("REJECTED", tr("Rejected fields"), optional=True, by_default=False),
            look=looks.rejected,
        )

    def execute(self, run: Run) -> dict[str, Any]:
        from ..bridge.table import extended
        from ..core.segment.sieve import reasons_to_reject

        settings = FilterSettings(
            **{name: run.number(name.upper()) for name in vars(FilterSettings())}
        )
        progress = run.progress
        layer = run.polygons("INPUT", progress.part(0, 0.3), with_rejected=True)
        reasons = reasons_to_reject(
            layer.polygons, settings, layer.confidence, progress=progress.part(0.3, 0.6)
        )
        # What the analyst decided goes before any test.
        overruled = {ACCEPTED: "", REJECTED: tr("rejected in review")}
        reasons = list(map(overruled.get, layer.review, reasons))
        kept = [i for i, reason in enumerate(reasons) if not reason]
        rejected = {i: reason for i, reason in enumerate(reasons) if reason}
        progress.info(tr("Kept {:,} fields, rejected {:,}").format(len(kept), len(rejected)))
        results = {
            "OUTPUT": run.write("OUTPUT", extended(layer, {}, kept), progress.part(0.6, 0.9))
        }
        if run.wants("REJECTED"):
            table = extended(layer, {"reason": list(rejected.values())}, rejected)
            results["REJECTED"] = run.write("REJECTED", table, progress.part(0.9, 1))
        return results
