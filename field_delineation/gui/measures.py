"""The core's measures and profiles of a few of QGIS's geometries."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry

from .. import dependencies
from ..bridge.crs import crs_text
from ..bridge.rasters import RasterSource
from ..core.errors import InputError
from ..core.progress import LOGGED
from ..core.text import tr
from ..core.work import Work

if TYPE_CHECKING:
    from ..core.polygons import Polygons
    from ..core.segment.profiles import Profiles
    from ..core.segment.series import Series


def as_polygons(outlines: Sequence[QgsGeometry], crs: QgsCoordinateReferenceSystem) -> "Polygons":
    dependencies.require(*dependencies.IMAGERY)
    from ..bridge.reader import flat_wkb, from_wkb
    from ..core.polygons import Polygons

    if (text := crs_text(crs)) is None:
        raise InputError(tr("The layer has no CRS. Give it its true one with Assign Projection."))
    stored = [flat_wkb(QgsGeometry(outline)) for outline in outlines]
    return Polygons(from_wkb(stored, text), text)


def profiles_in(polygons: "Polygons", stack: RasterSource) -> "tuple[Series, Profiles]":
    from ..core.segment.profiles import profiles_of
    from ..core.segment.series import choose_series
    from ..core.stack.file import open_stack

    series = choose_series(open_stack(stack.open()))
    return series, profiles_of(polygons, series, Work.on(None, LOGGED))


def measured(
    outlines: Sequence[QgsGeometry], crs: QgsCoordinateReferenceSystem, stack: RasterSource | None
) -> list[dict[str, object]]:
    """Return each outline's measures, and its dates if a stack shows it."""
    polygons = as_polygons(outlines, crs)
    import numpy as np

    from ..core.fields import Fields

    names, nothing = ["area_ha", "compactness"], np.full(len(polygons), np.nan)
    fields = Fields(
        polygons.geometries, polygons.crs, nothing, (), np.zeros((len(polygons), 1), bool)
    )
    # A stack of another place has nothing to say about the dates.
    with suppress(InputError):
        if stack:
            series, profiles = profiles_in(polygons, stack)
            clear = profiles.clear_days(series)
            fields = Fields(polygons.geometries, polygons.crs, nothing, series.stack.days, clear)
            names += ["first_date", "last_date", "n_dates"]
    columns = fields.attributes()
    return [{name: columns[name][i] for name in names} for i in range(len(polygons))]
