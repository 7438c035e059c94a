"""Fields as fiboa 0.3.0 describes them, and as its GeoJSON."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely.affinity import translate

from .crs import DEGREES, near_longitude, reproject
from .fields import Fields
from .polygons import Polygons, polygon_parts, repair
from .progress import LOGGED, Progress
from .staging import staged
from .work import batches

SCHEMAS = (
    "https://vecorel.org/specification/v0.1.0/schema.yaml",
    "https://fiboa.org/specification/v0.3.0/schema.yaml",
)
CARRIED = {"confidence": float, "crop": str, "crop_prob": float, "review": str}
"""Columns of ours that fiboa has no name for, which go along under their own."""
COLUMNS = ("field_id", "last_date", *CARRIED)
_DETAILS = "Delineated in satellite imagery with the Field Delineation plugin"


@dataclass(frozen=True)
class Collection:
    name: str
    polygons: Polygons
    columns: Mapping[str, Sequence]
    """Any of `COLUMNS`."""

    @property
    def id(self) -> str:
        return re.sub(r"\s+", "_", self.name.strip()) or "fields"

    @property
    def shared(self) -> dict[str, Any]:
        """What holds for all features, and so stands once."""
        return {"schemas": {self.id: list(SCHEMAS)}, "determination:details": _DETAILS}

    @property
    def properties(self) -> dict[str, type]:
        """The name and type of each property that a feature can have."""
        carried = {
            n: k for n, k in CARRIED.items() if any(isinstance(v, k) for v in self._column(n))
        }
        return {
            "collection": str,
            "metrics:area": float,
            "metrics:perimeter": float,
            "determination:method": str,
            "determination:datetime": date,
            **carried,
        }

    def features(
        self, progress: Progress
    ) -> Iterator[tuple[str, shapely.Geometry, dict[str, Any]]]:
        """Yield the id, outline in degrees and properties of each field that has an area."""
        ids, days, collection = self._ids(), self._column("last_date"), self.id
        carried = {name: self._column(name) for name in CARRIED}
        for batch in batches(len(ids), 2000):
            progress.advance(batch.start / len(ids))
            part = Polygons(self.polygons.geometries[batch], self.polygons.crs)
            metric = part.in_metres()
            measures = shapely.area(metric.geometries), shapely.length(metric.geometries)
            rows = zip(_in_degrees(metric), *(m.round(2).tolist() for m in measures), strict=True)
            for i, (outline, area, perimeter) in enumerate(rows, batch.start):
                if area > 0:
                    own = {
                        "collection": collection,
                        "metrics:area": area,
                        "metrics:perimeter": perimeter,
                    }
                    own["determination:method"] = "auto-imagery"
                    if isinstance(days[i], date):
                        own["determination:datetime"] = f"{days[i]}T00:00:00Z"
                    own |= {
                        n: c[i]
                        for n, c in carried.items()
                        if isinstance(c[i], CARRIED[n]) and c[i] == c[i]
                    }
                    yield ids[i], outline, own
        progress.advance(1)

    def _column(self, name: str) -> Sequence:
        return self.columns.get(name) or [None] * len(self.polygons)

    def _ids(self) -> list[str]:
        """The fields' own numbers, unless some are missing or the same."""
        ids = [str(number) for number in self._column("field_id") if number not in (None, "")]
        count = len(self.polygons)
        return ids if len(set(ids)) == count else [str(number) for number in range(1, count + 1)]


def _in_degrees(polygons: Polygons) -> np.ndarray:
    """Return outlines as GeoJSON wants them: anticlockwise, and cut at the 180th meridian."""
    shapes = reproject(polygons.geometries, polygons.crs, DEGREES)
    west, _, east, _ = shapely.bounds(shapes).T
    for i in np.flatnonzero(east - west > 180):
        (whole,) = near_longitude(shapes[[i]], 180)
        sides = whole & shapely.box(0, -90, 180, 90), whole & shapely.box(180, -90, 360, 90)
        shapes[i] = shapely.MultiPolygon(
            list(polygon_parts(np.array([sides[0], translate(sides[1], -360)]))[0])
        )
    return shapely.reverse(shapely.normalize(repair(shapes)))


def export_fiboa(fields: Polygons, path: str | Path, *, progress: Progress = LOGGED) -> int:
    """Write fields as fiboa's GeoJSON, and return how many there are."""
    columns = fields.attributes() if isinstance(fields, Fields) else {}
    return write_geojson(Collection(Path(path).stem, fields, columns), path, progress)


def write_geojson(collection: Collection, path: str | Path, progress: Progress) -> int:
    head, count = json.dumps({"type": "FeatureCollection", **collection.shared}), 0
    with staged(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.write(f'{head[:-1]}, "features": [')
        for count, (name, outline, properties) in enumerate(collection.features(progress), 1):
            own = json.dumps(
                {"type": "Feature", "id": name, "properties": properties}, ensure_ascii=False
            )
            file.write(
                f'{"," * (count > 1)}\n{own[:-1]}, "geometry": {shapely.to_geojson(outline)}}}'
            )
        file.write("\n]}\n")
    return count
