"""Field polygons with the attributes that every step gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np
import shapely

from .polygons import M2_PER_HA, Polygons, compactness


@dataclass(frozen=True)
class Fields(Polygons):
    confidence: np.ndarray
    """NaN where the method has none."""
    days: Sequence[date]
    clear: np.ndarray
    """Fields by `days`: whether at least half of the field was seen. One column if undated."""

    def attributes(self) -> dict[str, list]:
        """Return the columns, in which None is an empty value."""
        metric = self.in_metres().geometries
        count = self.clear.sum(1)
        days = [*self.days, None]

        def dates(positions: np.ndarray) -> list[date | None]:
            return [days[i] for i in np.where(count > 0, positions, -1)]

        return {
            "field_id": list(range(1, len(self) + 1)),
            "area_ha": (shapely.area(metric) / M2_PER_HA).round(6).tolist(),
            "compactness": compactness(metric).round(4).tolist(),
            "confidence": [None if np.isnan(c) else round(c, 3) for c in self.confidence.tolist()],
            "first_date": dates(self.clear.argmax(1)),
            "last_date": dates(self.clear.shape[1] - 1 - self.clear[:, ::-1].argmax(1)),
            "n_dates": count.tolist(),
        }
