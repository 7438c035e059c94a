"""The report's map, and its pictures of the worst cases, as inline SVG."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from ..colours import BLUE, SKY, VERMILION, YELLOW, verdicts
from .score import Validation

MOST_SHAPES = 12_000
_WIDTH, _TALLEST, _SQUARES, _CASE = 900, 800, 60, 220
SHADES = ((0.8, BLUE), (0.6, SKY), (0.4, YELLOW), (0, VERMILION))
"""The colour of a square in which at least this share of the parcels is matched."""


class _Frame:
    """Fits some ground into a picture."""

    def __init__(self, bounds: Sequence[float], width: int, tallest: int) -> None:
        west, south, east, north = bounds
        self.corner, self.scale = (
            (west, north),
            min(width / (east - west), tallest / (north - south)),
        )
        self.size = round((east - west) * self.scale), round((north - south) * self.scale)

    def placed(self, points: np.ndarray) -> np.ndarray:
        return (points - self.corner) * (self.scale, -self.scale)

    def path(self, polygons: np.ndarray, fill: str, stroke: str, width: float) -> str:
        simple = shapely.simplify(polygons, 0.4 / self.scale)
        rings = shapely.get_rings(shapely.get_parts(simple))
        pairs = [
            f"{x:.1f} {y:.1f}" for x, y in self.placed(shapely.get_coordinates(rings)).tolist()
        ]
        ends = np.append(0, np.cumsum(shapely.get_num_coordinates(rings))).tolist()
        steps = "".join(f"M{' '.join(pairs[start : stop - 1])}Z" for start, stop in pairwise(ends))
        look = f'fill="{fill}" fill-rule="evenodd" stroke="{stroke}" stroke-width="{width}"'
        return f'<path d="{steps}" {look}/>'

    def svg(self, parts: Sequence[str]) -> str:
        """Return the picture, with a scale bar under it."""
        width, height = self.size
        metres = 10 ** np.floor(np.log10(width / 3 / self.scale))
        label = f"{metres / 1000:g} km" if metres >= 1000 else f"{metres:g} m"
        bar, full = metres * self.scale, max(width, 90)
        return (
            f'<svg viewBox="0 0 {full} {height + 20}" width="{full}" height="{height + 20}">'
            f'<svg width="{width}" height="{height}" style="border:0;height:{height}px">'
            f'{"".join(parts)}</svg><path d="M4 {height + 10}h{bar:.1f}" stroke="#222" '
            'stroke-width="3"/>'
            f'<text x="{bar + 10:.0f}" y="{height + 14}">{label}</text></svg>'
        )


def verdict_map(result: Validation) -> str:
    """Return the parcels in the colours of their verdicts."""
    parcels = result.workings.parcels
    frame, parts = _Frame(shapely.total_bounds(parcels), _WIDTH, _TALLEST), []
    for verdict, (_, colour) in verdicts().items():
        if (own := (result.parcels.verdict == verdict) & ~shapely.is_empty(parcels)).any():
            parts.append(frame.path(parcels[own], colour, "#555", 0.4))
    return frame.svg(parts)


def share_map(result: Validation) -> str:
    """Return squares shaded by the share of their parcels that is matched, for a large area."""
    terms, boxes = result.workings.tally.parcels, shapely.bounds(result.workings.parcels)
    frame = _Frame(shapely.total_bounds(result.workings.parcels), _WIDTH, _TALLEST)
    side, scored = max(frame.size) // _SQUARES, terms["scored"]
    places = frame.placed((boxes[scored, :2] + boxes[scored, 2:]) / 2) // side
    squares, square = np.unique(places @ (1, 1j), return_inverse=True)
    shares = np.bincount(square, terms["hit"][scored]) / np.bincount(square)
    return frame.svg(
        [
            f'<rect x="{at.real * side:g}" y="{at.imag * side:g}" width="{side}" height="{side}" '
            f'fill="{next(colour for least, colour in SHADES if share >= least)}"/>'
            for at, share in zip(squares, shares, strict=True)
        ]
    )


def case_picture(result: Validation, parcel: int) -> str:
    """Return one parcel among its neighbours, under the outlines of the fields."""
    parcels, fields = result.workings.parcels, result.workings.fields
    box = shapely.bounds(parcels[parcel]).reshape(2, 2)
    reach = np.ptp(box, axis=0).max() * 0.8
    bounds = (*(box.mean(0) - reach), *(box.mean(0) + reach))
    frame, view = _Frame(bounds, _CASE, _CASE), shapely.box(*bounds)
    shapely.prepare(view)
    near_parcels, near_fields = (a[shapely.intersects(view, a)] for a in (parcels, fields))
    return frame.svg(
        [
            frame.path(near_parcels, "#e8e8e8", "#fff", 1.5),
            frame.path(parcels[[parcel]], YELLOW, "#fff", 1.5),
            frame.path(near_fields, "none", BLUE, 1.3),
        ]
    )
