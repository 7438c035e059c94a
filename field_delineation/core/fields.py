"""Field polygons with the attributes that every step gives them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from math import isnan

import numpy as np
import shapely

from .polygons import M2_PER_HA, Polygons, compactness
from .progress import LOGGED
from .work import Work, batches

_AT_ONCE = 1000


@dataclass(frozen=True)
class Fields(Polygons):
    confidence: np.ndarray
    """NaN where the method has none."""
    days: Sequence[date]
    clear: np.ndarray
    """Fields by `days`: whether at least half of the field was seen. One column if undated."""
    first_id: int = field(default=1, kw_only=True)

    @staticmethod
    def joined(batches: Sequence["Fields"]) -> "Fields":
        columns = zip(*((b.geometries, b.confidence, b.clear) for b in batches), strict=True)
        geometries, confidence, clear = map(np.concatenate, columns)
        return Fields(geometries, batches[0].crs, confidence, batches[0].days, clear)

    def in_batches(self, size: int = 2000) -> Iterator["Fields"]:
        for part in batches(len(self), size):
            shapes, sure, first = (
                self.geometries[part],
                self.confidence[part],
                self.first_id + part.start,
            )
            yield Fields(shapes, self.crs, sure, self.days, self.clear[part], first_id=first)

    def attributes(self) -> dict[str, list]:
        """Return the columns, in which None is an empty value."""
        metric = self.in_metres().geometries
        parts = [metric[batch] for batch in batches(len(self), _AT_ONCE)]
        # A batch of a stream is measured at once, as the workers are busy drawing the next.
        compact = (
            Work.on(None, LOGGED).map(compactness, parts)
            if len(parts) > 2
            else map(compactness, parts)
        )
        count = self.clear.sum(1)
        days = [*self.days, None]

        def dates(positions: np.ndarray) -> list[date | None]:
            return [days[i] for i in np.where(count > 0, positions, -1).tolist()]

        return {
            "field_id": list(range(self.first_id, self.first_id + len(self))),
            "area_ha": (shapely.area(metric) / M2_PER_HA).round(6).tolist(),
            "compactness": [value for part in compact for value in part.round(4).tolist()],
            "confidence": [None if isnan(c) else c for c in self.confidence.round(3).tolist()],
            "first_date": dates(self.clear.argmax(1)),
            "last_date": dates(self.clear.shape[1] - 1 - self.clear[:, ::-1].argmax(1)),
            "n_dates": count.tolist(),
        }
