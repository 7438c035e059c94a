"""The doubtful fields of a layer, the worst first."""

from qgis.core import QgsVectorLayer

from ..bridge.columns import ACCEPTED, REJECTED, REVIEW, attributes_only, position
from ..core.text import tr

# An IoU of 0 says nothing where there was nothing to compare with.
_NOT_JUDGED = ("no reference", "too small", "no area")


def orders(layer: QgsVectorLayer) -> dict[str, tuple[str, float]]:
    """Return the columns that can order this layer: a label, and the value under which to doubt."""
    every = {
        "iou": (tr("Worst matched first"), 0.5),
        "crop_prob": (tr("Least certain crop first"), 0.7),
        "confidence": (tr("Least confident first"), 0.7),
        "compactness": (tr("Least compact first"), 0.4),
    }
    return {name: entry for name, entry in every.items() if _has_numbers(layer, name)}


def _has_numbers(layer: QgsVectorLayer, column: str) -> bool:
    at = position(layer.fields(), column)
    if at < 0 or not layer.fields().at(at).isNumeric():
        return False
    request = attributes_only([at]).setLimit(1)
    request.setFilterExpression(f'"{layer.fields().at(at).name()}" IS NOT NULL')
    return any(True for _ in layer.getFeatures(request))


class Queue:
    """Holds only ids. What was decided is read from the layer, so undoing needs no bookkeeping."""

    def __init__(self, layer: QgsVectorLayer, column: str | None, limit: float) -> None:
        self.layer, self.at = layer, 0
        columns = layer.fields()
        at, verdict = position(columns, column or ""), position(columns, "verdict")
        tests = [f'"{REVIEW}" IS NULL'] * (position(columns, REVIEW) >= 0)
        if at >= 0:
            name = f'"{columns.at(at).name()}"'
            # A field of unknown crop has no probability, and is the most doubtful of all.
            unknown = f" OR {name} IS NULL" if column == "crop_prob" else ""
            tests.append(f"({name} < {limit}{unknown})")
        if column == "iou" and verdict >= 0:
            tests.append(f'"verdict" NOT IN {_NOT_JUDGED}')
        request = attributes_only([at])
        if tests:
            request.setFilterExpression(" AND ".join(tests))
        found = [
            ((f.attribute(at) or 0) if at >= 0 else 0, f.id()) for f in layer.getFeatures(request)
        ]
        self.ids = [fid for _, fid in sorted(found)]

    @property
    def current(self) -> int | None:
        return self.ids[self.at] if self.at < len(self.ids) else None

    def forward(self) -> None:
        """Go to the next field that is still open, or past the last."""
        later = range(self.at + 1, len(self.ids))
        self.at = next(
            (i for i in later if self._review(i) not in (ACCEPTED, REJECTED, "gone")), len(self.ids)
        )

    def back(self) -> None:
        self.at = next(
            (i for i in range(self.at - 1, -1, -1) if self._review(i) != "gone"), self.at
        )

    def follow_with(self, ids: list[int]) -> None:
        self.ids[self.at + 1 : self.at + 1] = ids

    def return_to(self, fid: int) -> None:
        self.at = self.ids.index(fid) if fid in self.ids else self.at

    def _review(self, place: int) -> object:
        feature, at = self.layer.getFeature(self.ids[place]), position(self.layer.fields(), REVIEW)
        return "gone" if not feature.isValid() else feature.attribute(at) if at >= 0 else None
